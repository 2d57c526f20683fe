/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-deck.h"

/* BridgeBoard: the view onto a deck, which follows the walker where the bridge does not fit. */
#define BRIDGE_TYPE_BOARD (bridge_board_get_type ())
G_DECLARE_FINAL_TYPE (BridgeBoard, bridge_board, BRIDGE, BOARD, GtkWidget)

/* Gives the new deck, which the board owns. */
BridgeDeck *bridge_board_show_game (BridgeBoard *self, BridgeGame *game);

/* The height above the panes. */
int bridge_board_get_headroom (const BridgeBoard *self);
