/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"

/* BridgeCounter: the status line over the bridge. Its texts are bound in its template. */
#define BRIDGE_TYPE_COUNTER (bridge_counter_get_type ())
G_DECLARE_FINAL_TYPE (BridgeCounter, bridge_counter, BRIDGE, COUNTER, BridgeFollower)
