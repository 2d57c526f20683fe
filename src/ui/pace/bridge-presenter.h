/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-phase.h"
#include "bridge-session.h"
#include "rounds/bridge-round-words.h"

/*
 * BridgePresenter: what the player is shown now, and the one way that widgets, sound and dialogs
 * follow the game, which it never moves. Its own game is given each move of the real one, and a
 * guess only after a wait, so no follower can tell an outcome early.
 *
 * Each change is told in stages, so that no follower depends on when it was connected:
 *
 *   1. the properties that changed, in this order: "round", "game", "phase", and the captions
 *      "title", "heading", "progress" and "stakes", which are never NULL;
 *   2. "changed", for whatever is drawn from the game;
 *   3. "happened", with a BridgeEvent if there was one, for motion, sound, focus and speech.
 */
#define BRIDGE_TYPE_PRESENTER (bridge_presenter_get_type ())
G_DECLARE_FINAL_TYPE (BridgePresenter, bridge_presenter, BRIDGE, PRESENTER, GObject)

BridgePresenter *bridge_presenter_new (BridgeSession *session);

/* For when its followers are connected: presents the session's round, and each one after it. */
void bridge_presenter_begin (BridgePresenter *self);

/* Takes over @walkthrough, and shows it until it is given NULL or the session has a round to show.
 */
void bridge_presenter_walk_through (BridgePresenter *self, BridgeRound *walkthrough);

BridgeSession *bridge_presenter_get_session (const BridgePresenter *self);
BridgePhase bridge_presenter_get_phase (const BridgePresenter *self);

/* Both are NULL until there is a round. */
BridgeRound *bridge_presenter_get_round (const BridgePresenter *self);
const BridgeGame *bridge_presenter_get_game (const BridgePresenter *self);

/* The pane of the latest BRIDGE_EVENT_LEAPT. */
BridgeCell bridge_presenter_get_guess (const BridgePresenter *self);

/* The moves between these two calls are shown one after the other, as a walk to position @goal. */
void bridge_presenter_begin_walk (BridgePresenter *self, guint goal);
void bridge_presenter_end_walk (BridgePresenter *self);

/* For input, which ends a walk or a wait. The second also cuts short a fall or a celebration. */
void bridge_presenter_reveal (BridgePresenter *self);
void bridge_presenter_settle (BridgePresenter *self);
