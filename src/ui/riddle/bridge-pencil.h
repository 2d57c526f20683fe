/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Input for a riddle's marks: "mark" and "mark-on", with a step and a side, and "undo", "redo",
 * "clear" and "cross". */

#include "bridge-controls.h"
#include "bridge-riddle-deck.h"

typedef struct {
  BridgeControls *controls;
  BridgeRiddleDeck *deck;
  BridgePresenter *presenter;
  BridgeRiddle *riddle;
  BridgeMarks *marks;
} BridgePencil;

/* Ends with one that has no name. Their data is a BridgePencil, and they must be in "play". */
extern const GActionEntry bridge_pencil_actions[];

/* For the riddle of @deck, which outlives it. */
BridgePencil *bridge_pencil_new (BridgeControls *controls, BridgeRiddleDeck *deck);
void bridge_pencil_free (BridgePencil *self);

BridgeSides bridge_pencil_get_marks (const BridgePencil *self);

/* A double click is one mark, one crossing or one half of a hint. NULL in a walkthrough. */
const BridgeGame *bridge_pencil_take_click (const BridgePencil *self);

/* Moves the cursor, and the focus if that is on a pane, and brings the step into view. */
void bridge_pencil_go_to (const BridgePencil *self, int step);

/* Gives FALSE, and has said why, if the pane takes no mark. */
gboolean bridge_pencil_toggle (const BridgePencil *self, BridgeCell cell);
