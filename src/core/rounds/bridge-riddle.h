/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "riddle/bridge-hint.h"
#include "rules/bridge-clock.h"
#include "rules/bridge-game.h"

/* What a riddle adds to its game, and what is saved of it. */
typedef struct {
  BridgeSides pencil;
  guint attempt;  /* the latest whose falls have had their say on the pencil marks */
  guint32 hinted; /* a bit for each hint that was paid for */
  guint milliseconds;
} BridgeRiddleProgress;

/*
 * BridgeRiddle: a game with signs, and the player's pencil marks, hints and time. Moves go to its
 * game. It emits "changed" when there is something to save or to show. Once the game is over,
 * nothing changes it.
 */
#define BRIDGE_TYPE_RIDDLE (bridge_riddle_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRiddle, bridge_riddle, BRIDGE, RIDDLE, GObject)

/* @bridge has at least 6 steps. The signs are made when they are first asked for. */
BridgeRiddle *bridge_riddle_new (Bridge *bridge, BridgeGrade grade);

/* For signs that were not made by the maker. */
BridgeRiddle *bridge_riddle_new_with_signs (Bridge *bridge, const BridgeSigns *signs);

BridgeGame *bridge_riddle_get_game (const BridgeRiddle *self);
const BridgeSigns *bridge_riddle_get_signs (BridgeRiddle *self);

BridgeRiddleProgress bridge_riddle_get_progress (const BridgeRiddle *self);
void bridge_riddle_restore (BridgeRiddle *self, const BridgeRiddleProgress *progress);

/* Marks @cell in place of its fellow, or takes its mark away. */
void bridge_riddle_toggle_mark (BridgeRiddle *self, BridgeCell cell);
gboolean bridge_riddle_is_marked (const BridgeRiddle *self, BridgeCell cell);

/* Gives a hint, or the second half of the one that is open. Each step is paid for once. */
void bridge_riddle_ask_for_hint (BridgeRiddle *self);
const BridgeHint *bridge_riddle_get_hint (const BridgeRiddle *self);

/* Its time runs on @clock from now on, or stands still for NULL. */
void bridge_riddle_watch (BridgeRiddle *self, BridgeClock *clock);
