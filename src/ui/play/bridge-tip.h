/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"

/* BridgeTip: a word for a new player by the first panes. Most are given until heeded. */
#define BRIDGE_TYPE_TIP (bridge_tip_get_type ())
G_DECLARE_FINAL_TYPE (BridgeTip, bridge_tip, BRIDGE, TIP, BridgeFollower)
