/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-store.h"

#include "bridge-disk.h"
#include "bridge-save.h"

enum {
  START_UP_MS = 700
};

struct _BridgeStore {
  BridgeProblems *problems;
  BridgeDisk *disk; /* the worker's, once the saved game is loaded */
  GThreadPool *worker;
  int latest_save;     /* atomic */
  GAsyncQueue *loaded; /* hands the statistics over from the worker */
  BridgeStatistics *statistics;
  guint start_timeout;

  /* A saved game that could not be removed comes back, though the history has it. */
  guint64 resumed_id;
  gboolean resumed_is_recorded; /* the worker's, until it hands over the statistics */
};

typedef struct Job Job;
struct Job {
  void (*run) (BridgeStore *self, const Job *job);
  char *text;
  int serial;
  BridgeRecord *record;
};

static void
run_job (gpointer data, gpointer store)
{
  Job *job = data;

  job->run (store, job);
  g_free (job->text);
  g_free (job->record);
  g_free (job);
}

static gboolean
start_worker (gpointer data)
{
  BridgeStore *self = data;

  g_clear_handle_id (&self->start_timeout, g_source_remove);
  g_thread_pool_set_max_threads (self->worker, 1, NULL);
  return G_SOURCE_REMOVE;
}

static void
push_job (BridgeStore *self, Job job)
{
  g_thread_pool_push (self->worker, g_memdup2 (&job, sizeof job), NULL);
}

static void
queue (BridgeStore *self, Job job)
{
  push_job (self, job);
  start_worker (self);
}

static BridgeRecord *
new_record (const BridgeRound *round)
{
  const BridgeRecord record = bridge_record_of_round (round);

  return g_memdup2 (&record, sizeof record);
}

BridgeStore *
bridge_store_new (const char *directory, BridgeProblemFunc tell, gpointer data)
{
  BridgeStore *self = g_new0 (BridgeStore, 1);

  self->problems = bridge_problems_new (tell, data);
  self->disk = bridge_disk_new (directory, self->problems);
  self->worker = g_thread_pool_new (run_job, self, 0, TRUE, NULL);
  self->loaded = g_async_queue_new_full ((GDestroyNotify) bridge_statistics_free);
  return self;
}

void
bridge_store_free (BridgeStore *self)
{
  start_worker (self);
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_async_queue_unref (self->loaded);
  g_clear_pointer (&self->statistics, bridge_statistics_free);
  bridge_disk_free (self->disk);
  bridge_problems_free (self->problems);
  g_free (self);
}

static gboolean
has_record (const GArray *records, guint64 id)
{
  for (guint i = records->len; i > 0; i--)
    if (g_array_index (records, BridgeRecord, i - 1).info.id == id)
      return TRUE;
  return FALSE;
}

/* The last run was killed in run_finish (), before, while or after the game reached the history. */
static void
complete_finish (BridgeStore *self, GArray *records, const BridgeRecord *record)
{
  if (!self->resumed_is_recorded)
    g_array_append_vals (records, record, 1);
  bridge_disk_retire_game (self->disk, self->resumed_is_recorded ? NULL : record);
}

static void
run_load (BridgeStore *self, const Job *job)
{
  g_autoptr (GArray) records = bridge_disk_load_history (self->disk, job->record);
  BridgeStatistics *statistics = bridge_statistics_new ();

  self->resumed_is_recorded = has_record (records, self->resumed_id);
  if (job->record != NULL)
    complete_finish (self, records, job->record);
  for (guint i = 0; i < records->len; i++)
    bridge_statistics_add (statistics, &g_array_index (records, BridgeRecord, i));
  g_async_queue_push (self->loaded, statistics);
}

/* Unless something needs it sooner, a long history is not read while the window is starting. */
static void
queue_load (BridgeStore *self, BridgeRecord *unfinished)
{
  push_job (self, (Job){ .run = run_load, .record = unfinished });
  self->start_timeout = g_timeout_add (START_UP_MS, start_worker, self);
}

BridgeRound *
bridge_store_load (BridgeStore *self)
{
  g_autoptr (BridgeRound) round = bridge_disk_load_game (self->disk);
  const gboolean over = round != NULL && bridge_game_is_over (bridge_round_get_game (round));

  self->resumed_id = round != NULL ? bridge_round_get_info (round)->id : 0;
  queue_load (self, over ? new_record (round) : NULL);
  return over ? NULL : g_steal_pointer (&round);
}

/* On a slow disk, a save that has been overtaken is not worth its wait. */
static void
run_save (BridgeStore *self, const Job *job)
{
  if (job->serial == g_atomic_int_get (&self->latest_save))
    bridge_disk_save_game (self->disk, job->text);
}

void
bridge_store_save (BridgeStore *self, const BridgeRound *round)
{
  const int serial = g_atomic_int_add (&self->latest_save, 1) + 1;

  queue (self, (Job){ .run = run_save, .text = bridge_save_format (round), .serial = serial });
}

/* In this order, the game is in at least one of the files at every moment. */
static void
run_finish (BridgeStore *self, const Job *job)
{
  bridge_disk_save_game (self->disk, job->text);
  bridge_disk_retire_game (self->disk, job->record);
}

static BridgeStatistics *
await_statistics (BridgeStore *self)
{
  start_worker (self);
  if (self->statistics == NULL)
    self->statistics = g_async_queue_pop (self->loaded);
  return self->statistics;
}

BridgeStanding
bridge_store_finish (BridgeStore *self, const BridgeRound *round)
{
  const BridgeRecord record = bridge_record_of_round (round);
  BridgeStatistics *statistics = await_statistics (self);
  const gboolean recorded = self->resumed_is_recorded && record.info.id == self->resumed_id;

  g_atomic_int_inc (&self->latest_save);
  queue (self, (Job){ .run = run_finish,
                      .text = bridge_save_format (round),
                      .record = recorded ? NULL : new_record (round) });
  return recorded ? BRIDGE_STANDING_REPLAY : bridge_statistics_add (statistics, &record);
}

const BridgeStatistics *
bridge_store_get_statistics (BridgeStore *self)
{
  return await_statistics (self);
}

static void
run_clear (BridgeStore *self, const Job *job)
{
  bridge_disk_clear_history (self->disk);
}

void
bridge_store_clear_statistics (BridgeStore *self)
{
  bridge_statistics_free (await_statistics (self));
  self->statistics = bridge_statistics_new ();
  queue (self, (Job){ .run = run_clear });
}
