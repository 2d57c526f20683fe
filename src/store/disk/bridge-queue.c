/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-queue.h"

#include "rules/bridge-signal.h"

/* What one thread is given, and what it brings back. */
typedef struct {
  BridgeGameFile *game_file; /* NULL if that is left alone */
  char *game_text;
  BridgeProblem game_problem;

  BridgeHistoryFile *history_file; /* NULL if that is left alone */
  BridgeHistoryVisit visit;
} Turn;

struct _BridgeQueue {
  GObject parent_instance;

  BridgeGameFile *game_file;
  BridgeHistoryFile history_file;
  GFileMonitor *history_monitor;
  gboolean game_busy; /* a thread has the file */
  gboolean history_busy;

  /* What waits for the next turn. */
  gboolean due;
  char *game_text;
  gboolean must_visit; /* even with no changes, for the sake of "recorded" */
  gboolean must_clear;
  gboolean renamed; /* something has taken the place of history.txt */
  BridgeHistory *news;
};

G_DEFINE_FINAL_TYPE (BridgeQueue, bridge_queue, G_TYPE_OBJECT)

enum {
  READ,
  RECORDED,
  PROBLEM,
  DRAINED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void go_on (BridgeQueue *self);

static gboolean
has_changes (const BridgeQueue *self)
{
  return self->must_visit || self->must_clear || !bridge_history_is_empty (self->news);
}

static void
report (BridgeQueue *self, BridgeProblem problem)
{
  if (problem != BRIDGE_PROBLEM_NONE)
    g_signal_emit (self, signals[PROBLEM], 0, problem);
}

static void
put_back (BridgeQueue *self, BridgeHistoryVisit *visit)
{
  g_autoptr (BridgeHistory) later = self->news;

  self->must_clear = visit->clear;
  self->news = g_steal_pointer (&visit->news);
  bridge_history_extend (self->news, later);
}

/* A clearing that came meanwhile makes all of it void. */
static void
end_visit (BridgeQueue *self, BridgeHistoryVisit *visit)
{
  if (self->must_clear)
    return;
  if (visit->problem != BRIDGE_PROBLEM_NONE)
    put_back (self, visit);
  if (visit->ledger != NULL && !visit->clear) {
    bridge_history_enter (self->news, visit->ledger, NULL);
    g_signal_emit (self, signals[READ], 0, visit->ledger);
  }
  if (!has_changes (self))
    g_signal_emit (self, signals[RECORDED], 0);
}

static void
free_turn (Turn *turn)
{
  g_clear_pointer (&turn->visit.news, bridge_history_free);
  g_clear_object (&turn->visit.ledger);
  g_free (turn->game_text);
  g_free (turn);
}

static void
end_turn (BridgeQueue *self, Turn *turn)
{
  report (self, turn->game_problem);
  report (self, turn->visit.was_damaged ? BRIDGE_PROBLEM_DAMAGED_HISTORY : BRIDGE_PROBLEM_NONE);
  report (self, turn->visit.problem);
  if (turn->history_file != NULL) {
    self->due |= turn->game_file == NULL && has_changes (self);
    end_visit (self, &turn->visit);
    self->history_busy = FALSE;
  }
  if (turn->game_file != NULL)
    self->game_busy = FALSE;
}

/* Our own renames are reported too, perhaps before their turn has ended. */
static void
follow_rename (BridgeQueue *self)
{
  if (!self->renamed || self->history_busy)
    return;

  self->renamed = FALSE;
  if (!bridge_history_file_is_as_left (&self->history_file))
    bridge_queue_read_history (self);
}

static void
on_turn_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BridgeQueue) self = data;
  Turn *turn = g_task_get_task_data (G_TASK (result));

  end_turn (self, turn);
  free_turn (turn);
  follow_rename (self);
  go_on (self);
  if (!bridge_queue_is_busy (self))
    g_signal_emit (self, signals[DRAINED], 0);
}

/* Signature dictated by GTaskThreadFunc. */
static void
take_turn (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Turn *turn = data;

  if (turn->game_file != NULL)
    turn->game_problem = bridge_game_file_write (turn->game_file, turn->game_text);
  turn->visit.never_append = turn->game_problem == BRIDGE_PROBLEM_OPEN_ELSEWHERE;
  if (turn->history_file != NULL)
    bridge_history_file_visit (turn->history_file, &turn->visit);
  g_task_return_boolean (task, TRUE);
}

/* The queue is not the task's source, so that no thread is the last to let go of it and its lock.
 */
static void
start (BridgeQueue *self, const Turn *turn)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_turn_done, g_object_ref (self));

  g_task_set_task_data (task, g_memdup2 (turn, sizeof *turn), NULL);
  g_task_run_in_thread (task, take_turn);
}

static void
add_visit (BridgeQueue *self, Turn *turn)
{
  turn->history_file = &self->history_file;
  turn->visit = (BridgeHistoryVisit){ self->must_clear, .news = self->news };
  self->history_busy = TRUE;
  self->must_visit = self->must_clear = FALSE;
  self->news = bridge_history_new ();
}

static void
go_on (BridgeQueue *self)
{
  if (!self->due || self->game_busy)
    return;

  Turn turn = { self->game_file, .game_text = g_strdup (self->game_text) };

  self->due = FALSE;
  self->game_busy = TRUE;
  if (!self->history_busy && has_changes (self))
    add_visit (self, &turn);
  start (self, &turn);
}

void
bridge_queue_write (BridgeQueue *self)
{
  self->due = TRUE;
  go_on (self);
}

void
bridge_queue_save (BridgeQueue *self, const BridgeSave *save)
{
  g_free (self->game_text);
  self->game_text = bridge_save_format (save);
  bridge_queue_write (self);
}

void
bridge_queue_read_history (BridgeQueue *self)
{
  Turn turn = { 0 };

  if (bridge_queue_is_busy (self)) {
    self->must_visit = self->due = TRUE;
    return;
  }
  add_visit (self, &turn);
  start (self, &turn);
}

void
bridge_queue_add (BridgeQueue *self, const BridgeHistory *news)
{
  self->must_visit = TRUE;
  bridge_history_extend (self->news, news);
}

void
bridge_queue_clear_history (BridgeQueue *self)
{
  self->must_clear = TRUE;
  bridge_history_free (self->news);
  self->news = bridge_history_new ();
}

gboolean
bridge_queue_is_busy (const BridgeQueue *self)
{
  return self->game_busy || self->history_busy;
}

static void
bridge_queue_finalize (GObject *object)
{
  BridgeQueue *self = BRIDGE_QUEUE (object);

  g_clear_object (&self->history_monitor);
  bridge_game_file_free (self->game_file);
  g_free (self->history_file.path);
  g_free (self->game_text);
  bridge_history_free (self->news);
  G_OBJECT_CLASS (bridge_queue_parent_class)->finalize (object);
}

static void
bridge_queue_class_init (BridgeQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_queue_finalize;
  signals[READ] = bridge_signal_new ("read", BRIDGE_TYPE_QUEUE, G_TYPE_POINTER);
  signals[RECORDED] = bridge_signal_new ("recorded", BRIDGE_TYPE_QUEUE, G_TYPE_NONE);
  signals[PROBLEM] = bridge_signal_new ("problem", BRIDGE_TYPE_QUEUE, G_TYPE_UINT);
  signals[DRAINED] = bridge_signal_new ("drained", BRIDGE_TYPE_QUEUE, G_TYPE_NONE);
}

static void
bridge_queue_init (BridgeQueue *self)
{
  self->news = bridge_history_new ();
}

/*
 * Signature dictated by GFileMonitor::changed. An import renames a whole file into place, from the
 * name that g_file_set_contents () gives its draft. Any other event may be of a write that is under
 * way, or of one of ours that failed and would fail again.
 */
static void
on_history_event (GFileMonitor *monitor, GFile *file, GFile *new_file, GFileMonitorEvent event,
                  BridgeQueue *self)
{
  self->renamed |= event == G_FILE_MONITOR_EVENT_RENAMED &&
                   g_pattern_match_simple ("*.??????", g_file_peek_path (file));
  follow_rename (self);
}

static void
watch_history (BridgeQueue *self)
{
  g_autofree char *path = bridge_file_follow_links (self->history_file.path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  self->history_monitor = g_file_monitor_file (file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (self->history_monitor != NULL)
    g_signal_connect_object (self->history_monitor, "changed", G_CALLBACK (on_history_event), self,
                             0);
}

BridgeQueue *
bridge_queue_new (const char *directory, BridgeSave *save, BridgeProblem *problem)
{
  BridgeQueue *self = g_object_new (BRIDGE_TYPE_QUEUE, NULL);

  self->game_file = bridge_game_file_new (directory);
  *problem = bridge_game_file_read (self->game_file, save);
  self->game_text = bridge_save_format (save);
  self->history_file.path = g_build_filename (directory, "history.txt", NULL);
  watch_history (self);
  return self;
}
