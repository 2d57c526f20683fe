/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-session.h"

/*
 * BridgeSuspense: the game as the player has been shown it. That is a BridgeGame of its own, which
 * is given each move of the session's game, and a guess only after a wait. Panes, counter, buttons,
 * sound, speech and dialogs all follow this one, so its "held" or "fell" is the one moment of the
 * outcome, and none of them is able to tell it early.
 *
 * Signals: "replaced", when there is another game to follow; "leapt", with a BridgeCell, as a wait
 * begins; "settled", when the end of an attempt has had its time on the screen.
 */
#define BRIDGE_TYPE_SUSPENSE (bridge_suspense_get_type ())
G_DECLARE_FINAL_TYPE (BridgeSuspense, bridge_suspense, BRIDGE, SUSPENSE, GObject)

BridgeSuspense *bridge_suspense_new (BridgeSession *session);
/* For when its followers are connected: emits "replaced" for the first time. */
void bridge_suspense_begin (BridgeSuspense *self);

BridgeSession *bridge_suspense_get_session (const BridgeSuspense *self);
/* NULL while there is no round. It is there to be watched; moves go to the session's. */
BridgeGame *bridge_suspense_get_game (const BridgeSuspense *self);

/* Whether that game is over, and the whole round with it. */
gboolean bridge_suspense_shows_end (const BridgeSuspense *self);
/* For when that game is won. */
BridgeTriumph bridge_suspense_get_triumph (const BridgeSuspense *self);

/* Gives a signal group whose target is always that game. */
GSignalGroup *bridge_suspense_follow (BridgeSuspense *self);

gboolean bridge_suspense_is_waiting (const BridgeSuspense *self);
/* Ends the wait, if there is one, and shows the outcome. */
void bridge_suspense_reveal (BridgeSuspense *self);
