/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-game.h"

/*
 * BridgeControls: where every click and key becomes a call on the game. Its actions are "move"
 * (with "U" or "D"), "choose" (with a step and a side), "retry" and "quit". It emits "refused",
 * with a message for the player, when the game does not accept one.
 */
#define BRIDGE_TYPE_CONTROLS (bridge_controls_get_type ())
G_DECLARE_FINAL_TYPE (BridgeControls, bridge_controls, BRIDGE, CONTROLS, GObject)

BridgeControls *bridge_controls_new (void);
void bridge_controls_set_game (BridgeControls *self, BridgeGame *game);
GActionGroup *bridge_controls_get_actions (BridgeControls *self);

/* Gives whether the key press was for the game. */
gboolean bridge_controls_press_key (BridgeControls *self, GdkEvent *event);
void bridge_controls_press_letter (BridgeControls *self, gunichar letter);
