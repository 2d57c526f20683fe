/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What a key means, whatever the keyboard layout. */

/*
 * The keyval that a key press stands for. That is what it types, unless the layout lacks the Latin
 * letter that the key has in another of the player's layouts, or else on a US keyboard.
 */
guint bridge_keys_get_latin_keyval (GdkEvent *event);

/*
 * The same as a capital, whatever Shift and Caps Lock say, with the arrows as U and D. Gives 0 for
 * a key that prints nothing, and for a shortcut with Ctrl, Alt or Super.
 */
gunichar bridge_keys_get_letter (GdkEvent *event);

/* Has the Ctrl shortcuts of @widget and all within it go by those keyvals. */
void bridge_keys_translate_shortcuts (GtkWidget *widget);
