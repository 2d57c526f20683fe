/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "reasons/bridge-booklet.h"
#include "riddle/bridge-marks.h"
#include "riddle/bridge-sign-look.h"
#include "rounds/bridge-round.h"

/*
 * BridgeRiddle: a round with signs that settle its path, and the player's pencil marks, hints and
 * time. A lesson is one too, and so is a walkthrough. Once the game is over, nothing changes it.
 */
#define BRIDGE_TYPE_RIDDLE (bridge_riddle_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRiddle, bridge_riddle, BRIDGE, RIDDLE, BridgeRound)

/* Those of a resumed riddle are made when they are first asked for. */
const BridgeSigns *bridge_riddle_get_signs (BridgeRiddle *self);

/* A lesson and a walkthrough are not. */
gboolean bridge_riddle_is_timed (const BridgeRiddle *self);

/* Its time runs exactly while its signs can be read, so nothing may tell their numbers now. */
gboolean bridge_riddle_is_veiled (const BridgeRiddle *self);

BridgeMarks *bridge_riddle_get_marks (const BridgeRiddle *self);

/* In these two, @shown may be some moves behind the riddle's own game. The page is a hint's, a
 * lesson's or a walkthrough's, and lasts until the next change. */
BridgeSignLooks bridge_riddle_find_looks (BridgeRiddle *self, const BridgeGame *shown);
BridgePage bridge_riddle_find_page (const BridgeRiddle *self, const BridgeGame *shown);

/* Opens a hint, or turns to the next page of the one that is open. Each step is paid for once. */
void bridge_riddle_ask_for_hint (BridgeRiddle *self);
void bridge_riddle_close_hint (BridgeRiddle *self);

/* That of the open hint or the walkthrough, or NULL. There must be one to turn its pages. */
const BridgeBooklet *bridge_riddle_get_booklet (const BridgeRiddle *self);
void bridge_riddle_turn_pages (BridgeRiddle *self, int count);

/* The riddle of @finish on an empty bridge, where only pages are turned. No session may have it. */
BridgeRound *bridge_riddle_new_walkthrough (const BridgeFinish *finish);
