/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/bridge-clock.h"

/*
 * BridgeInputGuard: drops input that the player did not mean: a held key's repeats, the second half
 * of a double click, and what was already on its way when they fell. A press can begin in one
 * window and end in another, so one guard watches a window and all its dialogs.
 */
#define BRIDGE_TYPE_INPUT_GUARD (bridge_input_guard_get_type ())
G_DECLARE_FINAL_TYPE (BridgeInputGuard, bridge_input_guard, BRIDGE, INPUT_GUARD, GObject)

BridgeInputGuard *bridge_input_guard_new (BridgeClock *clock);

/* @window has the style class "keyboard" while keys are in use. */
void bridge_input_guard_watch (BridgeInputGuard *self, GtkWidget *window);

/* The click just made changed what is under the pointer, so its second half is to be dropped. */
void bridge_input_guard_end_click (BridgeInputGuard *self);

/* For a moment, clicks, Enter and Space do not reach shielded widgets. */
void bridge_input_guard_pause (BridgeInputGuard *self);
void bridge_input_guard_resume (BridgeInputGuard *self);
gboolean bridge_input_guard_is_paused (const BridgeInputGuard *self);
void bridge_input_guard_shield (BridgeInputGuard *self, GtkWidget *widget);

/* The click that brings its window forward does not reach @widget, nor any while that is waking. */
void bridge_input_guard_mind_focus (BridgeInputGuard *self, GtkWidget *widget);
void bridge_input_guard_set_in_front (BridgeInputGuard *self, gboolean in_front);
gboolean bridge_input_guard_is_waking (const BridgeInputGuard *self);

/* Whether the key press being handled comes from auto-repeat. */
gboolean bridge_input_guard_key_repeats (const BridgeInputGuard *self);
