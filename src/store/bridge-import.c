/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-transfer.h"

#include <glib/gi18n.h>

#include "disk/bridge-game-file.h"
#include "disk/bridge-history-file.h"
#include "disk/bridge-sandbox.h"
#include "formats/bridge-records.h"
#include "rules/bridge-error.h"
#include "typed/bridge-words.h"

/* A single file can be lent too, so only one that is missing may be hidden. */
static gboolean
check_reach (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL || g_file_test (path, G_FILE_TEST_EXISTS) || !bridge_sandbox_hides (path))
    return TRUE;
  return bridge_refuse_argument (
      error,
      _ ("The Flatpak cannot see that folder. Import from Statistics, or run it with --filesystem."));
}

static gboolean
check_source (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, error);

  if (info == NULL)
    return FALSE;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return bridge_refuse_argument (error,
                                   _ ("That is not an ordinary file. Nothing was imported."));
  return g_file_info_get_size (info) <= BRIDGE_MAX_HISTORY_BYTES ||
         bridge_refuse_argument (error, _ ("That file is over 128 MiB, too large to import."));
}

static gboolean
read_records (GFile *file, BridgeRecords *records, GError **error)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (!check_reach (file, error) || !check_source (file, error) ||
      !g_file_load_contents (file, NULL, &contents, &size, NULL, error))
    return FALSE;

  g_autoptr (GString) text = g_string_new_len (contents, (gssize) size);

  return bridge_records_parse (records, text, error);
}

static gboolean
is_behind (const BridgeFinish *finish, const GArray *runs)
{
  for (guint i = 0; i < runs->len; i++) {
    const BridgeFinish *run = &g_array_index (runs, BridgeFinish, i);

    if (run->id == finish->id)
      return bridge_finish_get_longest (finish) <= bridge_finish_get_longest (run);
  }
  return FALSE;
}

/* An export tells of the runs that wait. Brought back, that would end them where they stood. */
static void
leave_out_waiting_runs (GArray *finishes, const char *directory)
{
  g_autoptr (BridgeSave) save = bridge_game_file_peek (directory);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));

  bridge_save_list_runs (save, runs);
  for (guint i = finishes->len; i > 0; i--)
    if (is_behind (&g_array_index (finishes, BridgeFinish, i - 1), runs))
      g_array_remove_index (finishes, i - 1);
}

static char *
report_merge (const BridgeHistoryVisit *visit)
{
  const guint games = visit->gain.games;
  const guint scores = visit->gain.friends;

  return bridge_join_phrases (
      g_strdup_printf (ngettext ("Imported %u new game.", "Imported %u new games.", games), games),
      " ",
      scores > 0
          ? g_strdup_printf (
                ngettext ("Added %u friend’s score.", "Added %u friends’ scores.", scores), scores)
          : NULL);
}

static const char *
explain_failed_merge (BridgeProblem problem)
{
  if (problem == BRIDGE_PROBLEM_NEWER_FILE)
    return _ ("The records on this computer are from a newer version. Update the game.");
  if (problem == BRIDGE_PROBLEM_HISTORY_FULL)
    return _ (
        "With that file the records would pass their limit of 128 MiB. Nothing was imported.");
  return _ ("The disk is full, or access is denied. Nothing was imported.");
}

/* The player's own history is mended first, whether or not the import then succeeds. */
static char *
report_visit (const BridgeHistoryVisit *visit)
{
  return bridge_join_phrases (
      visit->problem == BRIDGE_PROBLEM_NONE ? report_merge (visit)
                                            : g_strdup (explain_failed_merge (visit->problem)),
      " ",
      visit->was_damaged
          ? g_strdup (_ (
                "The records on this computer were damaged. What could be read was kept, and the file was set aside."))
          : NULL);
}

static char *
merge (const char *directory, BridgeHistory *theirs, GError **error)
{
  g_autofree char *path = g_build_filename (directory, "history.txt", NULL);
  BridgeHistoryVisit visit = { .merge = TRUE, .news = theirs };

  leave_out_waiting_runs (theirs->finishes, directory);
  g_mkdir_with_parents (directory, 0700);
  bridge_history_file_visit (&(BridgeHistoryFile){ .path = path }, &visit);
  g_object_unref (visit.ledger);

  g_autofree char *report = report_visit (&visit);

  if (visit.problem != BRIDGE_PROBLEM_NONE)
    bridge_refuse_argument (error, report);
  return visit.problem == BRIDGE_PROBLEM_NONE ? g_steal_pointer (&report) : NULL;
}

char *
bridge_transfer_import (const BridgeTransfer *self, GError **error)
{
  g_auto (BridgeRecords) theirs = { 0 };
  char *report = read_records (self->file, &theirs, error)
                     ? merge (self->directory, theirs.history, error)
                     : NULL;

  if (report == NULL || !theirs.lacks_last_line)
    return report;
  return bridge_join_phrases (
      report, " ",
      g_strdup (_ ("The last line was left out: it has no line break, so it may be cut short.")));
}
