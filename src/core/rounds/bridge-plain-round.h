/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rounds/bridge-round.h"

/* BridgePlainRound: one bridge, crossed by luck and memory. */
#define BRIDGE_TYPE_PLAIN_ROUND (bridge_plain_round_get_type ())
G_DECLARE_FINAL_TYPE (BridgePlainRound, bridge_plain_round, BRIDGE, PLAIN_ROUND, BridgeRound)
