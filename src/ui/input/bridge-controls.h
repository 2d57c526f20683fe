/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-input-guard.h"
#include "bridge-presenter.h"

/*
 * BridgeControls: the one owner of a window's input, where every click and key becomes a call on
 * the game. It gives the window these actions:
 *
 *   "play.move", with "U" or "D"; "play.choose" and "play.sweep", with a step and a side;
 *   "play.retry" and "play.quit";
 *   for a run "play.show-again".
 *
 * It emits "refused", with a message for the player, when the game does not accept one, and "told"
 * when one has done something that is no move. "key" first offers a key press to whoever has a use
 * for it, who returns TRUE.
 */
#define BRIDGE_TYPE_CONTROLS (bridge_controls_get_type ())
G_DECLARE_FINAL_TYPE (BridgeControls, bridge_controls, BRIDGE, CONTROLS, GObject)

BridgeControls *bridge_controls_new (BridgePresenter *presenter, GtkWidget *window);

/* For each dialog whose events the window does not see. */
void bridge_controls_watch (BridgeControls *self, GtkWidget *dialog);
BridgeInputGuard *bridge_controls_get_guard (const BridgeControls *self);

/* Gives whether the key press was for the game. */
gboolean bridge_controls_press_key (BridgeControls *self, GdkEvent *event);

/* The rest is for whoever adds actions to the group. */
GActionMap *bridge_controls_get_actions (const BridgeControls *self);
BridgeCell bridge_controls_read_pane (GVariant *pane);

/*
 * Any input first ends a wait, so that the player sees the game that it is made in. Gives NULL
 * when input is to be passed over.
 */
BridgeGame *bridge_controls_take_turn (BridgeControls *self);

/* These emit "refused" and "told". The second takes over @news, for a screen reader. */
void bridge_controls_refuse (BridgeControls *self, const char *message);
void bridge_controls_tell (BridgeControls *self, char *news);
