/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/*
 * The input guard drops input that the player did not mean: a held key's repeats, the second half
 * of a double click, and what was already on its way when they fell. A press can begin in one
 * window and end in another, so there is one guard for the process, as there is one keyboard.
 */

/* Call this for every window. It has the style class "keyboard" while keys are in use. */
void bridge_input_guard_watch (GtkWidget *window);

/* The click just made changed what is under the pointer, so its second half is to be dropped. */
void bridge_input_guard_end_click (void);

/* For a moment, clicks, Enter and Space do not reach shielded widgets. */
void bridge_input_guard_pause (void);
gboolean bridge_input_guard_is_paused (void);
void bridge_input_guard_resume (void);
void bridge_input_guard_shield (GtkWidget *widget);

/* Whether the key press being handled comes from auto-repeat. */
gboolean bridge_input_guard_key_repeats (void);
