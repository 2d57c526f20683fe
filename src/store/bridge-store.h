/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-recorder.h"

/* How many unfinished rounds wait aside. With one more, the one left longest is dropped. */
enum {
  BRIDGE_MAX_ASIDE = 200
};

/*
 * BridgeStore: keeps the rounds on disk, so that each is in one of the two files at every moment.
 * A finished round goes to game.txt, then to history.txt, and only then leaves game.txt. A change
 * that fails is tried again with the next one, and at the end. Only disposing waits for the disk.
 *
 * It emits "problem", with a message for the player, once for each kind.
 */
#define BRIDGE_TYPE_STORE (bridge_store_get_type ())
G_DECLARE_FINAL_TYPE (BridgeStore, bridge_store, BRIDGE, STORE, GObject)

/* Reads the saved game, and starts on the history. */
BridgeStore *bridge_store_new (const char *directory);

/* The round in progress, or NULL. */
BridgeRound *bridge_store_get_current (const BridgeStore *self);
/* Saves @round as the current one, or records it if it is over. What must be kept goes aside. */
void bridge_store_keep (BridgeStore *self, BridgeRound *round);
/* The round, current or aside, that asking for @asked goes on with. NULL if there is none. */
BridgeRound *bridge_store_find (const BridgeStore *self, const BridgeRound *asked);

BridgeRecorder *bridge_store_get_recorder (const BridgeStore *self);
void bridge_store_clear_statistics (BridgeStore *self);
gboolean bridge_store_is_busy (const BridgeStore *self);
