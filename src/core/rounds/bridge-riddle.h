/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "reasons/bridge-hint.h"
#include "reasons/bridge-lesson.h"
#include "riddle/bridge-marks.h"
#include "riddle/bridge-sign-look.h"
#include "rounds/bridge-round.h"

/*
 * BridgeRiddle: a round with signs that settle its path, and the player's pencil marks, hints and
 * time. The lesson is one too. Once the game is over, nothing changes it.
 */
#define BRIDGE_TYPE_RIDDLE (bridge_riddle_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRiddle, bridge_riddle, BRIDGE, RIDDLE, BridgeRound)

/* Those of a resumed riddle are made when they are first asked for. */
const BridgeSigns *bridge_riddle_get_signs (BridgeRiddle *self);

/* Its time runs exactly while its signs can be read, so nothing may tell their numbers now. */
gboolean bridge_riddle_is_veiled (const BridgeRiddle *self);

BridgeMarks *bridge_riddle_get_marks (const BridgeRiddle *self);

/* In these two, @shown may be some moves behind the riddle's own game. */
BridgeSignLooks bridge_riddle_find_looks (BridgeRiddle *self, const BridgeGame *shown);

/* NULL unless it is the lesson, and it is crossing. */
const BridgeTeaching *bridge_riddle_find_teaching (const BridgeRiddle *self,
                                                   const BridgeGame *shown);

/* Gives a hint, or the second half of the one that is open. Each step is paid for once. */
void bridge_riddle_ask_for_hint (BridgeRiddle *self);
const BridgeHint *bridge_riddle_get_hint (const BridgeRiddle *self);
