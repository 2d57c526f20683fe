/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-game.h"

/*
 * BridgeDeck: one game's grid of panes and step numbers, in its scenery, with the walker on it.
 * It emits "settled" when it has finished showing a change.
 */
#define BRIDGE_TYPE_DECK (bridge_deck_get_type ())
G_DECLARE_FINAL_TYPE (BridgeDeck, bridge_deck, BRIDGE, DECK, GtkWidget)

BridgeDeck *bridge_deck_new (BridgeGame *game);

void bridge_deck_set_show_known (BridgeDeck *self, gboolean show_known);
GtkWidget *bridge_deck_get_pane (const BridgeDeck *self, BridgeCell cell);
