/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/*
 * The actions that only a riddle has. While it lives, the window's group "play" also has "mark" and
 * "mark-on", with a step and a side, and "undo", "redo", "clear", "cross" and "hint".
 */

#include "bridge-controls.h"
#include "bridge-riddle-deck.h"

typedef struct {
  BridgeControls *controls;
  BridgeRiddleDeck *deck;
  BridgePresenter *presenter;
  BridgeRiddle *riddle;
  BridgeMarks *marks;
} BridgePencil;

/* For the riddle of @deck, which outlives it. */
BridgePencil *bridge_pencil_new (BridgeControls *controls, BridgeRiddleDeck *deck);
void bridge_pencil_free (BridgePencil *self);

BridgeSides bridge_pencil_get_marks (const BridgePencil *self);

/* Moves the cursor, and the focus if that is on a pane, and brings the step into view. */
void bridge_pencil_go_to (const BridgePencil *self, int step);

/* Gives FALSE, and has said why, if the pane takes no mark. */
gboolean bridge_pencil_toggle (const BridgePencil *self, BridgeCell cell);
