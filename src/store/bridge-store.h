/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-problems.h"
#include "bridge-statistics.h"

/* Keeps games on disk. Writes go, in order, to a thread, so that no frame waits for them. */
typedef struct _BridgeStore BridgeStore;

BridgeStore *bridge_store_new (const char *directory, BridgeProblemFunc tell, gpointer data);
/* Waits for the last write. */
void bridge_store_free (BridgeStore *self);

/* Gives the game in progress, if any, and starts reading the history. Call it once, first. */
BridgeRound *bridge_store_load (BridgeStore *self);

void bridge_store_save (BridgeStore *self, const BridgeRound *round);
BridgeStanding bridge_store_finish (BridgeStore *self, const BridgeRound *round);

/* Waits for the history in the moment after start-up when it is still being read. */
const BridgeStatistics *bridge_store_get_statistics (BridgeStore *self);
void bridge_store_clear_statistics (BridgeStore *self);
