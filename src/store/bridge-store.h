/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "records/bridge-ledger.h"
#include "rounds/bridge-round.h"

/* How many unfinished rounds wait aside. With one more, the one left longest is dropped. */
enum {
  BRIDGE_MAX_ASIDE = 200
};

/*
 * BridgeStore: keeps the rounds, so that each is in one of the two files at every moment. A
 * finished round goes to game.txt, then to history.txt, and only then leaves game.txt. Nothing here
 * waits for the disk once it is made; flush it before letting go.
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
BridgeRound *bridge_store_find (const BridgeStore *self, const BridgeChallenge *asked);

/* Adds a BridgeFinish for each unfinished run that has a score, the current one too. */
void bridge_store_list_waiting_runs (const BridgeStore *self, GArray *runs);

BridgeLedger *bridge_store_get_ledger (const BridgeStore *self);

/* Keeps each BridgeFriend that is new, and not the player's own. The store must have loaded. */
BridgeFilings bridge_store_file_friends (BridgeStore *self, const GArray *friends);

void bridge_store_clear_statistics (BridgeStore *self);

/* Reads the history again if an import has changed it. */
void bridge_store_refresh (BridgeStore *self);

const char *bridge_store_get_directory (const BridgeStore *self);

/* Whether a file is being read or written. */
gboolean bridge_store_is_busy (const BridgeStore *self);

/* Ends when every change has been tried, those that failed before too. One flush at a time. */
void bridge_store_flush_async (BridgeStore *self, GAsyncReadyCallback callback, gpointer data);

/* Gives whether those last tries all went well. */
gboolean bridge_store_flush_finish (BridgeStore *self, GAsyncResult *result);
