/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-session.h"

/* One month of the calendar. */

/*
 * The days of the month that @first begins, each marked with the state of its bridge. A day up to
 * @today is a button for the action "calendar.open", with its Julian day.
 */
GtkWidget *bridge_month_new (const BridgeSession *session, const GDate *first, const GDate *today);
GtkWidget *bridge_month_get_latest_day (GtkWidget *month);
