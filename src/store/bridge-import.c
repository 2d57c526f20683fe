/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-transfer.h"

#include <glib/gi18n.h>

#include "disk/bridge-history-file.h"
#include "formats/bridge-records.h"
#include "rules/bridge-error.h"
#include "typed/bridge-words.h"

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

static BridgeHistory *
read_records (GFile *file, GError **error)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (!check_source (file, error) ||
      !g_file_load_contents (file, NULL, &contents, &size, NULL, error))
    return NULL;

  g_autoptr (GString) text = g_string_new_len (contents, (gssize) size);

  return bridge_records_parse (text, error);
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
  return _ ("The disk is full, or access is denied. Nothing was imported.");
}

static char *
merge (const char *directory, BridgeHistory *theirs, GError **error)
{
  g_autofree char *path = g_build_filename (directory, "history.txt", NULL);
  BridgeHistoryVisit visit = { .merge = TRUE, .news = theirs };

  g_mkdir_with_parents (directory, 0700);
  bridge_history_file_visit (&(BridgeHistoryFile){ .path = path }, &visit);
  bridge_ledger_unref (visit.ledger);
  if (!visit.written)
    bridge_refuse_argument (error, explain_failed_merge (visit.problem));
  return visit.written ? report_merge (&visit) : NULL;
}

char *
bridge_transfer_import (const BridgeTransfer *self, GError **error)
{
  g_autoptr (BridgeHistory) theirs = read_records (self->file, error);

  return theirs != NULL ? merge (self->directory, theirs, error) : NULL;
}
