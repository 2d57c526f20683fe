/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The week's marks, as the Today card and a daily's result show them. */

#include <gtk/gtk.h>

#include "bridge-session.h"

/* The last seven days, today last, each with the mark of its bridge as it is now. */
GtkWidget *bridge_week_new (const BridgeSession *session);
