/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-controls.h"
#include "bridge-follower.h"

/* BridgePlayView: the board and all that goes with it, or the start page while there is no game. */
#define BRIDGE_TYPE_PLAY_VIEW (bridge_play_view_get_type ())
G_DECLARE_FINAL_TYPE (BridgePlayView, bridge_play_view, BRIDGE, PLAY_VIEW, BridgeFollower)

/* Once, before @presenter begins. @controls last as long as it presents new games. */
void bridge_play_view_set_up (BridgePlayView *self, BridgePresenter *presenter,
                              BridgeControls *controls);

/* Where the fall dialog goes. */
AdwBin *bridge_play_view_get_fall_slot (const BridgePlayView *self);

void bridge_play_view_show_error (BridgePlayView *self, const char *message);
void bridge_play_view_show_notice (BridgePlayView *self, const char *message);
void bridge_play_view_dismiss_toast (BridgePlayView *self);
