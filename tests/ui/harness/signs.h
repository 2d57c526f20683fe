/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "habits.h"

/* A riddle on the board. */

/* The first widget of this type in the window. */
GtkWidget *find (GType type);
const BridgeSigns *the_signs (void);
GtkWidget *find_sign (guint index);

/* A letter for each sign: lit, contradicted (x), settled, or a dot. */
void assert_signs (const char *expected);

/* Toggles a pane for each letter, such as "U.D", straight in the model. */
void mark (const char *marks);

/* Within the board's view, and not behind the counter. */
gboolean is_seen (GtkWidget *widget);
