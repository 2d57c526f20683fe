/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that is on the screen only in a riddle, and its input. The play view puts the parts in place.
 */

#include "bridge-deck.h"
#include "bridge-pencil.h"

typedef struct {
  BridgeDeck *deck;
  GtkWidget *note;  /* goes under the board */
  GtkWidget *tools; /* in place of Up and Down */
  BridgePencil *pencil;
} BridgeRiddleView;

/* For the game that @presenter has just notified. NULL unless that is a riddle's. */
BridgeRiddleView *bridge_riddle_view_new (BridgePresenter *presenter, BridgeControls *controls);

/* The tools must have left their row. The deck is its board's. */
void bridge_riddle_view_free (BridgeRiddleView *self);
