/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The date on the player's own calendar. */
GDate bridge_date_today (void);

/* To and from YYYY-MM-DD, whatever the locale. */
char *bridge_date_format (const GDate *date);
gboolean bridge_date_parse (const char *text, GDate *date);
