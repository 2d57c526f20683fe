/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-store.h"

#include "disk/bridge-queue.h"
#include "rules/bridge-signal.h"

struct _BridgeStore {
  GObject parent_instance;

  char *directory;
  BridgeSave *save;
  BridgeLedger *ledger;
  BridgeQueue *queue;
  gboolean told[BRIDGE_N_PROBLEMS];
  gboolean failed; /* since the last flush began */
  GTask *flush;
};

G_DEFINE_FINAL_TYPE (BridgeStore, bridge_store, G_TYPE_OBJECT)

enum {
  PROBLEM,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
save (BridgeStore *self)
{
  bridge_queue_save (self->queue, self->save);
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
static void
record (BridgeStore *self, const BridgeRound *round)
{
  const BridgeFinish finish = bridge_round_get_finish (round);
  g_autoptr (BridgeHistory) given = bridge_history_new ();
  g_autoptr (BridgeHistory) news = bridge_history_new ();

  g_array_append_val (given->finishes, finish);
  bridge_history_enter (given, self->ledger, news);
  bridge_queue_add (self->queue, news);
}

/* Gives whether there were any. */
static gboolean
remove_finished (BridgeStore *self)
{
  GPtrArray *aside = self->save->aside;
  const guint before = aside->len;

  for (guint i = aside->len; i > 0; i--)
    if (bridge_round_is_over (aside->pdata[i - 1]))
      g_ptr_array_remove_index (aside, i - 1);
  return aside->len < before;
}

static void
forget_recorded (BridgeStore *self)
{
  if (remove_finished (self))
    save (self);
}

static void
drop_beyond_limit (BridgeStore *self)
{
  guint waiting = 0;

  for (guint i = self->save->aside->len; i > 0; i--) {
    BridgeRound *round = self->save->aside->pdata[i - 1];

    if (!bridge_round_is_over (round) && ++waiting > BRIDGE_MAX_ASIDE) {
      bridge_round_drop (round);
      record (self, round);
    }
  }
}

static gboolean
must_be_kept (const BridgeRound *round)
{
  const BridgeChallenge *challenge = bridge_round_get_challenge (round);

  return !bridge_round_is_over (round) && bridge_round_is_begun (round) &&
         (bridge_challenge_is_shared (challenge) || challenge->kind == BRIDGE_KIND_RUN);
}

static void
make_current (BridgeStore *self, BridgeRound *round)
{
  g_autoptr (BridgeRound) earlier = self->save->current;

  self->save->current = g_object_ref (round);
  g_ptr_array_remove (self->save->aside, round);
  if (earlier != NULL && must_be_kept (earlier))
    g_ptr_array_add (self->save->aside, g_steal_pointer (&earlier));
  drop_beyond_limit (self);
}

void
bridge_store_keep (BridgeStore *self, BridgeRound *round)
{
  if (round != self->save->current)
    make_current (self, round);
  if (bridge_round_is_over (round)) {
    g_ptr_array_add (self->save->aside, g_steal_pointer (&self->save->current));
    record (self, round);
  }
  save (self);
}

BridgeRound *
bridge_store_find (const BridgeStore *self, const BridgeChallenge *asked)
{
  if (self->save->current != NULL && bridge_round_is_for (self->save->current, asked))
    return self->save->current;

  for (guint i = self->save->aside->len; i > 0; i--)
    if (bridge_round_is_for (self->save->aside->pdata[i - 1], asked))
      return self->save->aside->pdata[i - 1];

  return NULL;
}

/* The games that go on keep the friends' scores that they were begun with. */
void
bridge_store_clear_statistics (BridgeStore *self)
{
  g_autoptr (BridgeLedger) fresh = bridge_ledger_new ();
  g_autoptr (BridgeHistory) left = bridge_history_new ();

  remove_finished (self);
  bridge_save_list_news (self->save, left);
  bridge_history_enter (left, fresh, NULL);
  bridge_queue_clear_history (self->queue);
  bridge_queue_add (self->queue, left);
  save (self);
  bridge_ledger_load (self->ledger, fresh);
}

BridgeFilings
bridge_store_file_friends (BridgeStore *self, const GArray *friends)
{
  g_autoptr (BridgeHistory) news = bridge_history_new ();
  const BridgeFilings filings = bridge_ledger_file_friends (self->ledger, friends, news->friends);

  bridge_queue_add (self->queue, news);
  save (self);
  return filings;
}

void
bridge_store_refresh (BridgeStore *self)
{
  bridge_queue_read_history (self->queue);
}

void
bridge_store_list_waiting_runs (const BridgeStore *self, GArray *runs)
{
  bridge_save_list_runs (self->save, runs);
}

const char *
bridge_store_get_directory (const BridgeStore *self)
{
  return self->directory;
}

BridgeRound *
bridge_store_get_current (const BridgeStore *self)
{
  return self->save->current;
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
    save (self);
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
  bridge_save_free (self->save);
  g_free (self->directory);
  G_OBJECT_CLASS (bridge_store_parent_class)->finalize (object);
}

static void
bridge_store_class_init (BridgeStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_store_finalize;
  signals[PROBLEM] = bridge_signal_new ("problem", BRIDGE_TYPE_STORE, G_TYPE_STRING);
}

static void
bridge_store_init (BridgeStore *self)
{
  self->save = bridge_save_new ();
  self->ledger = bridge_ledger_new ();
}

static void
follow_queue (BridgeStore *self)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (self->queue, "read", G_CALLBACK (bridge_ledger_load), self->ledger,
                           swap);
  g_signal_connect_object (self->queue, "recorded", G_CALLBACK (forget_recorded), self, swap);
  g_signal_connect_object (self->queue, "problem", G_CALLBACK (tell), self, swap);
  g_signal_connect_object (self->queue, "drained", G_CALLBACK (end_flush), self, swap);
}

/* The game may have been killed before, while or after a round reached the history. */
static void
resume (BridgeStore *self)
{
  g_autoptr (BridgeHistory) news = bridge_history_new ();

  if (self->save->current != NULL && bridge_round_is_over (self->save->current))
    g_ptr_array_add (self->save->aside, g_steal_pointer (&self->save->current));
  bridge_save_list_news (self->save, news);
  follow_queue (self);
  bridge_queue_add (self->queue, news);
  bridge_queue_read_history (self->queue);
}

/* The player hears of a problem from the main loop, when there is a window to tell them in. */
BridgeStore *
bridge_store_new (const char *directory)
{
  BridgeStore *self = g_object_new (BRIDGE_TYPE_STORE, NULL);
  BridgeProblem problem = BRIDGE_PROBLEM_NONE;

  self->directory = g_strdup (directory);
  self->queue = bridge_queue_new (directory, self->save, &problem);
  resume (self);
  if (problem != BRIDGE_PROBLEM_NONE)
    save (self);
  return self;
}
