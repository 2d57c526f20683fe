/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "riddle/bridge-sign.h"
#include "rules/bridge-game.h"

typedef enum {
  BRIDGE_UNDO = -1,
  BRIDGE_REDO = 1,
} BridgeWay;

/*
 * BridgeMarks: the pencil marks on a game, with every state that they have had since it was made.
 * It emits "changed". They change only while the game is crossing, and only on steps not yet tried.
 */
#define BRIDGE_TYPE_MARKS (bridge_marks_get_type ())
G_DECLARE_FINAL_TYPE (BridgeMarks, bridge_marks, BRIDGE, MARKS, GObject)

/* @game outlives it. */
BridgeMarks *bridge_marks_new (BridgeGame *game, BridgeSides pencil);

BridgeSides bridge_marks_get_pencil (const BridgeMarks *self);

/* Those, and in place of them the side that holds on each step that @shown has tried. */
BridgeSides bridge_marks_get_all (const BridgeMarks *self, const BridgeGame *shown);

/* Marks @cell in place of its fellow, or takes its mark away. */
gboolean bridge_marks_toggle (BridgeMarks *self, BridgeCell cell, GError **error);

/* Marks one more pane in the same stroke, which is undone as one. */
gboolean bridge_marks_draw_on (BridgeMarks *self, BridgeCell cell);

/* Puts @pencil in place of all the marks, unless that would change none. */
void bridge_marks_replace (BridgeMarks *self, BridgeSides pencil);

gboolean bridge_marks_can_clear (const BridgeMarks *self);

/* Undo and Redo, which pass over changes to steps that have since been proved. */
gboolean bridge_marks_can_retrace (const BridgeMarks *self, BridgeWay way);
void bridge_marks_retrace (BridgeMarks *self, BridgeWay way);

/* Moves onto each marked pane in turn, as far as a step with no mark. It refuses if that is next.
 */
gboolean bridge_marks_cross (BridgeMarks *self, GError **error);
