/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-turn.h"

#include <gio/gio.h>

/* Signature dictated by GTaskThreadFunc. */
static void
take_turn (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BridgeTurn *turn = data;

  if (turn->game_file != NULL)
    turn->game_problem = bridge_game_file_write (turn->game_file, turn->game_text);
  turn->visit.never_append = turn->game_problem == BRIDGE_PROBLEM_OPEN_ELSEWHERE;
  if (turn->history_file != NULL)
    bridge_history_file_visit (turn->history_file, &turn->visit);
  g_task_return_boolean (task, TRUE);
}

static void
on_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  BridgeTurn *turn = data;

  turn->done (turn->owner, turn);
  g_clear_pointer (&turn->visit.news, bridge_history_free);
  g_clear_object (&turn->visit.ledger);
  g_object_unref (turn->owner);
  g_free (turn->game_text);
  g_free (turn);
}

/* The owner is not the task's source, so that no thread is the last to let go of its lock. */
void
bridge_turn_start (const BridgeTurn *turn)
{
  BridgeTurn *own = g_memdup2 (turn, sizeof *turn);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_taken, own);

  g_object_ref (own->owner);
  g_task_set_task_data (task, own, NULL);
  g_task_run_in_thread (task, take_turn);
}
