/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"
#include "bridge-geometry.h"
#include "rounds/bridge-riddle.h"

/*
 * BridgeSignboard: the signs of a riddle, with their cords and posts, laid over a whole deck.
 * It emits "pointed" with the sign that the player is attending to, or NULL.
 */
#define BRIDGE_TYPE_SIGNBOARD (bridge_signboard_get_type ())
G_DECLARE_FINAL_TYPE (BridgeSignboard, bridge_signboard, BRIDGE, SIGNBOARD, BridgeFollower)

/* For the riddle that @presenter has now. @geometry is the deck's, and outlives it. */
GtkWidget *bridge_signboard_new (BridgePresenter *presenter, const BridgeGeometry *geometry);

void bridge_signboard_point (BridgeSignboard *self, const BridgeSign *sign);
