/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-deck.h"

/* BridgeBoard: the view onto a deck, which takes drags. "board.reveal" shows the step in play. */
#define BRIDGE_TYPE_BOARD (bridge_board_get_type ())
G_DECLARE_FINAL_TYPE (BridgeBoard, bridge_board, BRIDGE, BOARD, BridgeFollower)

/* For each game that its presenter notifies. It disposes of the one before. */
void bridge_board_set_deck (BridgeBoard *self, BridgeDeck *deck);

/* Of the step that the keys are for. */
GtkWidget *bridge_board_get_pane_in_play (const BridgeBoard *self, BridgeSide side);

/* While it is being studied, the whole attempt is in view. */
void bridge_board_set_studied (BridgeBoard *self, gboolean studied);

/* How much of the top of the view has only sky in it, which changes with the adjustment. */
int bridge_board_get_headroom (const BridgeBoard *self);
GtkAdjustment *bridge_board_get_vadjustment (const BridgeBoard *self);

/* For the parent to call as it allocates the board. Fills in the last field. */
BridgeGeometry bridge_board_fit (BridgeBoard *self, BridgeRoom *room);
