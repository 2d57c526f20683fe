/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Sets a round against the player's records and friends. */

#include "bridge-store.h"

BridgeStakes bridge_stakes_weigh (const BridgeStore *store, const BridgeRound *round);
