/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-store.h"

#include "disk/bridge-turn.h"
#include "rules/bridge-signal.h"

/*
 * There is one queue of writes. Whatever comes while a thread has its turn joins the next, and so
 * does what fails. Only the first reading of the history runs beside it, so no save waits for that.
 */
struct _BridgeStore {
  GObject parent_instance;

  char *directory;
  BridgeLedger *ledger;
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

  gboolean told[BRIDGE_N_PROBLEMS];
  gboolean failed; /* since the last flush began */
  GTask *flush;
};

G_DEFINE_FINAL_TYPE (BridgeStore, bridge_store, G_TYPE_OBJECT)

static guint recorded_signal;
static guint problem_signal;

static void go_on (BridgeStore *self);

static gboolean
has_changes (const BridgeStore *self)
{
  return self->must_visit || self->must_clear || !bridge_history_is_empty (self->news);
}

static void
tell (BridgeStore *self, BridgeProblem problem)
{
  self->failed |= problem == BRIDGE_PROBLEM_CANNOT_SAVE || problem == BRIDGE_PROBLEM_NEWER_FILE ||
                  problem == BRIDGE_PROBLEM_HISTORY_FULL;
  if (problem != BRIDGE_PROBLEM_NONE && !self->told[problem])
    g_signal_emit (self, problem_signal, 0, bridge_problem_get_message (problem));
  self->told[problem] = TRUE;
}

static void
put_back (BridgeStore *self, BridgeHistoryVisit *visit)
{
  g_autoptr (BridgeHistory) later = self->news;

  self->must_clear = visit->clear;
  self->news = g_steal_pointer (&visit->news);
  bridge_history_extend (self->news, later);
}

/* A clearing that came meanwhile makes all of it void. */
static void
end_visit (BridgeStore *self, BridgeHistoryVisit *visit)
{
  if (self->must_clear)
    return;
  if (visit->problem != BRIDGE_PROBLEM_NONE)
    put_back (self, visit);
  if (visit->ledger != NULL && !visit->clear) {
    bridge_history_enter (self->news, visit->ledger, NULL);
    bridge_ledger_load (self->ledger, visit->ledger);
  }
  if (!has_changes (self))
    g_signal_emit (self, recorded_signal, 0);
}

static void
end_turn (BridgeStore *self, BridgeTurn *turn)
{
  tell (self, turn->game_problem);
  tell (self, turn->visit.was_damaged ? BRIDGE_PROBLEM_DAMAGED_HISTORY : BRIDGE_PROBLEM_NONE);
  tell (self, turn->visit.problem);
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
follow_rename (BridgeStore *self)
{
  if (!self->renamed || self->history_busy)
    return;

  self->renamed = FALSE;
  if (!bridge_history_file_is_as_left (&self->history_file))
    bridge_store_refresh (self);
}

static void
end_flush_if_drained (BridgeStore *self)
{
  g_autoptr (GTask) flush = bridge_store_is_busy (self) ? NULL : g_steal_pointer (&self->flush);

  if (flush != NULL)
    g_task_return_boolean (flush, !self->failed);
}

static void
on_turn_done (gpointer self, BridgeTurn *turn)
{
  end_turn (self, turn);
  follow_rename (self);
  go_on (self);
  end_flush_if_drained (self);
}

static void
add_visit (BridgeStore *self, BridgeTurn *turn)
{
  turn->history_file = &self->history_file;
  turn->visit = (BridgeHistoryVisit){ self->must_clear, .news = self->news };
  self->history_busy = TRUE;
  self->must_visit = self->must_clear = FALSE;
  self->news = bridge_history_new ();
}

static void
go_on (BridgeStore *self)
{
  if (!self->due || self->game_busy)
    return;

  BridgeTurn turn = { self->game_file, g_strdup (self->game_text), .owner = self, on_turn_done };

  self->due = FALSE;
  self->game_busy = TRUE;
  if (!self->history_busy && has_changes (self))
    add_visit (self, &turn);
  bridge_turn_start (&turn);
}

static void
write_soon (BridgeStore *self)
{
  self->due = TRUE;
  go_on (self);
}

void
bridge_store_save (BridgeStore *self, const BridgeSave *save)
{
  g_free (self->game_text);
  self->game_text = bridge_save_format (save);
  write_soon (self);
}

void
bridge_store_refresh (BridgeStore *self)
{
  BridgeTurn turn = { .owner = self, on_turn_done };

  if (bridge_store_is_busy (self)) {
    self->must_visit = self->due = TRUE;
    return;
  }
  add_visit (self, &turn);
  bridge_turn_start (&turn);
}

/* A saved game that could not be removed comes back, though the history has it. */
void
bridge_store_record (BridgeStore *self, const BridgeFinish *finish)
{
  if (bridge_ledger_enter (self->ledger, finish) != NULL)
    g_array_append_vals (self->news->finishes, finish, 1);
  self->must_visit = TRUE;
}

void
bridge_store_clear_history (BridgeStore *self, const BridgeSave *save)
{
  g_autoptr (BridgeLedger) fresh = bridge_ledger_new ();

  self->must_clear = self->must_visit = TRUE;
  bridge_history_free (self->news);
  self->news = bridge_history_new ();
  bridge_save_list_news (save, self->news);
  bridge_history_enter (self->news, fresh, NULL);
  bridge_store_save (self, save);
  bridge_ledger_load (self->ledger, fresh);
}

BridgeFilings
bridge_store_file_friends (BridgeStore *self, const GArray *friends)
{
  const BridgeFilings filings =
      bridge_ledger_file_friends (self->ledger, friends, self->news->friends);

  self->must_visit = TRUE;
  write_soon (self);
  return filings;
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
  return self->game_busy || self->history_busy;
}

void
bridge_store_flush_async (BridgeStore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (self->flush == NULL);

  self->flush = g_task_new (self, NULL, callback, data);
  if (self->failed)
    write_soon (self);
  self->failed = FALSE;
  end_flush_if_drained (self);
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

  g_clear_object (&self->history_monitor);
  bridge_game_file_free (self->game_file);
  g_free (self->history_file.path);
  g_free (self->game_text);
  bridge_history_free (self->news);
  g_clear_object (&self->ledger);
  g_free (self->directory);
  G_OBJECT_CLASS (bridge_store_parent_class)->finalize (object);
}

static void
bridge_store_class_init (BridgeStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_store_finalize;
  recorded_signal = bridge_signal_new ("recorded", BRIDGE_TYPE_STORE, G_TYPE_NONE);
  problem_signal = bridge_signal_new ("problem", BRIDGE_TYPE_STORE, G_TYPE_STRING);
}

static void
bridge_store_init (BridgeStore *self)
{
  self->ledger = bridge_ledger_new ();
  self->news = bridge_history_new ();
}

/*
 * Signature dictated by GFileMonitor::changed. An import renames a whole file into place, from the
 * name that g_file_set_contents () gives its draft. Any other event may be of a write that is under
 * way, or of one of ours that failed and would fail again.
 */
static void
on_history_event (GFileMonitor *monitor, GFile *file, GFile *new_file, GFileMonitorEvent event,
                  BridgeStore *self)
{
  self->renamed |= event == G_FILE_MONITOR_EVENT_RENAMED &&
                   g_pattern_match_simple ("*.??????", g_file_peek_path (file));
  follow_rename (self);
}

static void
watch_history (BridgeStore *self)
{
  g_autofree char *path = bridge_file_follow_links (self->history_file.path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  self->history_monitor = g_file_monitor_file (file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (self->history_monitor != NULL)
    g_signal_connect_object (self->history_monitor, "changed", G_CALLBACK (on_history_event), self,
                             0);
}

/* The game may have been killed before, while or after a round reached the history. */
static void
resume (BridgeStore *self, BridgeSave *save)
{
  const BridgeProblem problem = bridge_game_file_read (self->game_file, save);

  self->game_text = bridge_save_format (save);
  bridge_save_list_news (save, self->news);
  watch_history (self); /* now that reading has made the folder, which GLib is slow to notice */
  bridge_store_refresh (self);
  /* The player hears of it from the main loop, when there is a window to tell them in. */
  if (problem != BRIDGE_PROBLEM_NONE)
    write_soon (self);
}

BridgeStore *
bridge_store_new (const char *directory, BridgeSave *save)
{
  BridgeStore *self = g_object_new (BRIDGE_TYPE_STORE, NULL);

  self->directory = g_strdup (directory);
  self->game_file = bridge_game_file_new (directory);
  self->history_file.path = g_build_filename (directory, "history.txt", NULL);
  resume (self, save);
  return self;
}
