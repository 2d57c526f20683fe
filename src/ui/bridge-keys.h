/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/*
 * The capital that a key press stands for, whatever the layout, Shift and Caps Lock. Gives 0 for
 * a key that prints nothing, and for a shortcut with Ctrl, Alt or Super.
 */
gunichar bridge_keys_get_letter (GdkEvent *event);

gboolean bridge_keys_has_shortcut_modifier (GdkEvent *event);
