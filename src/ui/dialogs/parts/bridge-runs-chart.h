/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-session.h"

/* The Memory Runs, as Statistics shows them. */

/* A column for each recent run, oldest first, as tall as its score. NULL if there is none. */
GtkWidget *bridge_runs_chart_new (const BridgeSession *session);

/* The longest bridge crossed in any run that counts, or 0. */
guint bridge_runs_find_best (const BridgeSession *session);
