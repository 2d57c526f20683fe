/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-deck.h"
#include "bridge-signboard.h"

/*
 * BridgeRiddleDeck: a deck between a riddle's signs, whose panes take marks and never a step. The
 * step that glows is its cursor, which stays where it is wherever the focus goes.
 */
#define BRIDGE_TYPE_RIDDLE_DECK (bridge_riddle_deck_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRiddleDeck, bridge_riddle_deck, BRIDGE, RIDDLE_DECK, BridgeDeck)

BridgeSignboard *bridge_riddle_deck_get_signboard (const BridgeRiddleDeck *self);

/* It keeps between the walker and the far bank. */
void bridge_riddle_deck_set_cursor (BridgeRiddleDeck *self, int step);
