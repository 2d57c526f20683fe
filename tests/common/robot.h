/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/*
 * A mouse and a keyboard on the X server, which has seen each event when its function returns.
 * Keys have their X names: "u", "Escape".
 */

typedef struct {
  int x;
  int y;
} Spot;

void robot_move (Spot spot);
void robot_click (void);
void robot_set_button (gboolean down);
void robot_scroll (gboolean forward);

void robot_set_key (const char *name, gboolean down);
/* Takes a chord too: "Control_L+n". */
void robot_press (const char *chord);
void robot_press_code (guint keycode);

/* For a window that has gone these give zeros, or do nothing. */
Spot robot_locate (gulong window, Spot within);
Spot robot_get_size (gulong window);
void robot_resize (gulong window, Spot size);
gulong robot_get_active_window (void);
void robot_lock_layout (guint group);
