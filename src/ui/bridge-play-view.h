/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-game.h"

/*
 * BridgePlayView: the board, the counter and the buttons for one game at a time. Every input route
 * ends in one of its "play." actions. It emits "settled" when the board has shown a change.
 */
#define BRIDGE_TYPE_PLAY_VIEW (bridge_play_view_get_type ())
G_DECLARE_FINAL_TYPE (BridgePlayView, bridge_play_view, BRIDGE, PLAY_VIEW, AdwBin)

void bridge_play_view_set_game (BridgePlayView *self, BridgeGame *game);
void bridge_play_view_set_show_known (BridgePlayView *self, gboolean show_known);

/* Gives whether the key press was for the game. */
gboolean bridge_play_view_press_key (BridgePlayView *self, GdkEvent *event);
