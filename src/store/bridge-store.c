/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-store.h"

#include "disk/bridge-queue.h"
#include "rules/bridge-signal.h"

struct _BridgeStore {
  GObject parent_instance;

  char *directory;
  BridgeLedger *ledger;
  BridgeQueue *queue;
  gboolean told[BRIDGE_N_PROBLEMS];
  gboolean failed; /* since the last flush began */
  GTask *flush;
};

G_DEFINE_FINAL_TYPE (BridgeStore, bridge_store, G_TYPE_OBJECT)

enum {
  RECORDED,
  PROBLEM,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

void
bridge_store_save (BridgeStore *self, const BridgeSave *save)
{
  bridge_queue_save (self->queue, save);
}

static void
tell (BridgeStore *self, BridgeProblem problem)
{
  self->failed |= problem == BRIDGE_PROBLEM_CANNOT_SAVE || problem == BRIDGE_PROBLEM_NEWER_FILE ||
                  problem == BRIDGE_PROBLEM_HISTORY_FULL;
  if (!self->told[problem])
    g_signal_emit (self, signals[PROBLEM], 0, bridge_problem_get_message (problem));
  self->told[problem] = TRUE;
}

/* A saved game that could not be removed comes back, though the history has it. */
void
bridge_store_record (BridgeStore *self, const BridgeFinish *finish)
{
  g_autoptr (BridgeHistory) given = bridge_history_new ();
  g_autoptr (BridgeHistory) news = bridge_history_new ();

  g_array_append_vals (given->finishes, finish, 1);
  bridge_history_enter (given, self->ledger, news);
  bridge_queue_add (self->queue, news);
}

static void
tell_recorded (BridgeStore *self)
{
  g_signal_emit (self, signals[RECORDED], 0);
}

void
bridge_store_clear_history (BridgeStore *self, const BridgeSave *save)
{
  g_autoptr (BridgeLedger) fresh = bridge_ledger_new ();
  g_autoptr (BridgeHistory) left = bridge_history_new ();

  bridge_save_list_news (save, left);
  bridge_history_enter (left, fresh, NULL);
  bridge_queue_clear_history (self->queue);
  bridge_queue_add (self->queue, left);
  bridge_queue_save (self->queue, save);
  bridge_ledger_load (self->ledger, fresh);
}

BridgeFilings
bridge_store_file_friends (BridgeStore *self, const GArray *friends)
{
  g_autoptr (BridgeHistory) news = bridge_history_new ();
  const BridgeFilings filings = bridge_ledger_file_friends (self->ledger, friends, news->friends);

  bridge_queue_add (self->queue, news);
  bridge_queue_write (self->queue);
  return filings;
}

void
bridge_store_refresh (BridgeStore *self)
{
  bridge_queue_read_history (self->queue);
}

const char *
bridge_store_get_directory (const BridgeStore *self)
{
  return self->directory;
}

BridgeLedger *
bridge_store_get_ledger (const BridgeStore *self)
{
  return self->ledger;
}

gboolean
bridge_store_is_busy (const BridgeStore *self)
{
  return bridge_queue_is_busy (self->queue);
}

static void
end_flush (BridgeStore *self)
{
  g_autoptr (GTask) flush = g_steal_pointer (&self->flush);

  if (flush != NULL)
    g_task_return_boolean (flush, !self->failed);
}

void
bridge_store_flush_async (BridgeStore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (self->flush == NULL);

  self->flush = g_task_new (self, NULL, callback, data);
  if (self->failed)
    bridge_queue_write (self->queue);
  self->failed = FALSE;
  if (!bridge_store_is_busy (self))
    end_flush (self);
}

gboolean
bridge_store_flush_finish (BridgeStore *self, GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
bridge_store_finalize (GObject *object)
{
  BridgeStore *self = BRIDGE_STORE (object);

  g_clear_object (&self->queue);
  g_clear_object (&self->ledger);
  g_free (self->directory);
  G_OBJECT_CLASS (bridge_store_parent_class)->finalize (object);
}

static void
bridge_store_class_init (BridgeStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_store_finalize;
  signals[RECORDED] = bridge_signal_new ("recorded", BRIDGE_TYPE_STORE, G_TYPE_NONE);
  signals[PROBLEM] = bridge_signal_new ("problem", BRIDGE_TYPE_STORE, G_TYPE_STRING);
}

static void
bridge_store_init (BridgeStore *self)
{
  self->ledger = bridge_ledger_new ();
}

static void
follow_queue (BridgeStore *self)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (self->queue, "read", G_CALLBACK (bridge_ledger_load), self->ledger,
                           swap);
  g_signal_connect_object (self->queue, "recorded", G_CALLBACK (tell_recorded), self, swap);
  g_signal_connect_object (self->queue, "problem", G_CALLBACK (tell), self, swap);
  g_signal_connect_object (self->queue, "drained", G_CALLBACK (end_flush), self, swap);
}

/* The game may have been killed before, while or after a round reached the history. */
static void
resume (BridgeStore *self, const BridgeSave *save)
{
  g_autoptr (BridgeHistory) news = bridge_history_new ();

  bridge_save_list_news (save, news);
  follow_queue (self);
  bridge_queue_add (self->queue, news);
  bridge_queue_read_history (self->queue);
}

/* The player hears of a problem from the main loop, when there is a window to tell them in. */
BridgeStore *
bridge_store_new (const char *directory, BridgeSave *save)
{
  BridgeStore *self = g_object_new (BRIDGE_TYPE_STORE, NULL);
  BridgeProblem problem = BRIDGE_PROBLEM_NONE;

  self->directory = g_strdup (directory);
  self->queue = bridge_queue_new (directory, save, &problem);
  resume (self, save);
  if (problem != BRIDGE_PROBLEM_NONE)
    bridge_queue_write (self->queue);
  return self;
}
