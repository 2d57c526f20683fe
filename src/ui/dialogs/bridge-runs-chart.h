/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-runs.h"

/* The Memory Runs, as Statistics shows them. */

/* A column for each recent run, oldest first, as tall as its score. NULL if there is none. */
GtkWidget *bridge_runs_chart_new (const BridgeStore *store);

/* Or says that no run has set one. */
char *bridge_runs_describe_best (const BridgeStore *store);
