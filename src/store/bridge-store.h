/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "formats/bridge-save.h"
#include "records/bridge-ledger.h"

/*
 * BridgeStore: writes the values that it is given to the player's two files, and keeps the ledger
 * in step with the history. Nothing here waits for the disk once it is made; flush it before
 * letting go.
 *
 * Signals: "recorded", when the history has every finish that it was given; "problem", with a
 * message for the player, once for each kind.
 */
#define BRIDGE_TYPE_STORE (bridge_store_get_type ())
G_DECLARE_FINAL_TYPE (BridgeStore, bridge_store, BRIDGE, STORE, GObject)

/* Fills the empty @save from the saved game, and starts on the history. */
BridgeStore *bridge_store_new (const char *directory, BridgeSave *save);

void bridge_store_save (BridgeStore *self, const BridgeSave *save);

/* The ledger has it at once. It is written after the next save, which is to hold its round. */
void bridge_store_record (BridgeStore *self, const BridgeFinish *finish);

/* Keeps each BridgeFriend that is new, and not the player's own. The ledger must be loaded. */
BridgeFilings bridge_store_file_friends (BridgeStore *self, const GArray *friends);

/* Leaves the history only the friends' scores in @save, which has no finished round. */
void bridge_store_clear_history (BridgeStore *self, const BridgeSave *save);

/* Reads the history again if an import has changed it. Not every disk tells of that by itself. */
void bridge_store_refresh (BridgeStore *self);

BridgeLedger *bridge_store_get_ledger (const BridgeStore *self);
const char *bridge_store_get_directory (const BridgeStore *self);

/* Whether a file is being read or written. */
gboolean bridge_store_is_busy (const BridgeStore *self);

/* Ends when every change has been tried, those that failed before too. One flush at a time. */
void bridge_store_flush_async (BridgeStore *self, GAsyncReadyCallback callback, gpointer data);

/* Gives whether those last tries all went well. */
gboolean bridge_store_flush_finish (BridgeStore *self, GAsyncResult *result);
