/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "disk/bridge-game-file.h"
#include "disk/bridge-history-file.h"

/*
 * BridgeQueue: the one queue of writes. A thread writes game.txt and then makes the changes to
 * history.txt, and whatever comes meanwhile joins the next turn. What fails stays in the queue for
 * the next turn. Only the first reading of the history runs beside it, so no save waits for that.
 *
 * Signals: "read", with the BridgeLedger of a history that it had to read and the changes that are
 * waiting; "recorded", when the history has all that was added; "problem", with a BridgeProblem;
 * "drained", when nothing is left to try.
 */
#define BRIDGE_TYPE_QUEUE (bridge_queue_get_type ())
G_DECLARE_FINAL_TYPE (BridgeQueue, bridge_queue, BRIDGE, QUEUE, GObject)

/* Fills @save from game.txt, which blocks. @problem is what that found. */
BridgeQueue *bridge_queue_new (const char *directory, BridgeSave *save, BridgeProblem *problem);

/* These two wait for the next call of the three below. */
void bridge_queue_add (BridgeQueue *self, const BridgeHistory *news);
void bridge_queue_clear_history (BridgeQueue *self);

/* Call this first. It follows an import by itself, where the disk tells of changes. */
void bridge_queue_read_history (BridgeQueue *self);
void bridge_queue_save (BridgeQueue *self, const BridgeSave *save);

/* The same with the last save that it was given. */
void bridge_queue_write (BridgeQueue *self);

gboolean bridge_queue_is_busy (const BridgeQueue *self);
