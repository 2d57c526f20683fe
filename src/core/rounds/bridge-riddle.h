/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "riddle/bridge-hint.h"
#include "riddle/bridge-lesson.h"
#include "riddle/bridge-mark-log.h"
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

/*
 * The pencil marks, and in place of them the side that holds on each step that has been tried. In
 * these three, @shown may be some moves behind the riddle's own game.
 */
BridgeSides bridge_riddle_get_marks (const BridgeRiddle *self, const BridgeGame *shown);
BridgeSignLooks bridge_riddle_find_looks (BridgeRiddle *self, const BridgeGame *shown);

/* NULL unless it is the lesson, with a step to take. */
const BridgeTeaching *bridge_riddle_find_teaching (const BridgeRiddle *self,
                                                   const BridgeGame *shown);

/* Marks @cell in place of its fellow, or takes its mark away. A proved step is refused. */
gboolean bridge_riddle_toggle_mark (BridgeRiddle *self, BridgeCell cell, GError **error);

/* Marks one more pane in the same stroke, which is undone as one. */
gboolean bridge_riddle_mark_on (BridgeRiddle *self, BridgeCell cell);

gboolean bridge_riddle_can_clear_marks (const BridgeRiddle *self);
void bridge_riddle_clear_marks (BridgeRiddle *self);

/* Undo and Redo. They touch only marks, and pass over those on steps that have since been proved.
 */
gboolean bridge_riddle_can_retrace (const BridgeRiddle *self, BridgeWay way);
void bridge_riddle_retrace (BridgeRiddle *self, BridgeWay way);

/* Moves onto each marked pane in turn, as far as a step with no mark. It refuses if that is next.
 */
gboolean bridge_riddle_cross (BridgeRiddle *self, GError **error);

/* Gives a hint, or the second half of the one that is open. Each step is paid for once. */
void bridge_riddle_ask_for_hint (BridgeRiddle *self);
const BridgeHint *bridge_riddle_get_hint (const BridgeRiddle *self);
