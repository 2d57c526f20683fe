/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "shelf.h"

#include <glib/gstdio.h>

#include "formats/bridge-save.h"
#include "games.h"
#include "stepped-clock.h"
#include "wait.h"

static void
note_problem (GPtrArray *problems, const char *message)
{
  g_ptr_array_add (problems, g_strdup (message));
}

BridgeSession *
open_session (const char *directory)
{
  g_autoptr (BridgeClock) clock = stepped_clock_new ("2026-12-25T12:00:00");

  return bridge_session_new (directory, clock);
}

BridgeStore *
shelf_get_store (const Shelf *shelf)
{
  return bridge_session_get_store (shelf->session);
}

static void
note_flush (GObject *store, GAsyncResult *result, gpointer flushed)
{
  *(gboolean *) flushed = TRUE;
}

void
shelf_stop (Shelf *shelf)
{
  gboolean flushed = FALSE;

  if (shelf->session == NULL)
    return;

  g_autoptr (BridgeStore) store = g_object_ref (shelf_get_store (shelf));
  bridge_store_flush_async (store, note_flush, &flushed);
  WAIT_UNTIL (flushed && !bridge_store_is_busy (store));
  g_assert_finalize_object (g_steal_pointer (&shelf->session));
  g_assert_finalize_object (g_steal_pointer (&store));
}

void
shelf_restart (Shelf *shelf)
{
  shelf_stop (shelf);
  g_ptr_array_set_size (shelf->problems, 0);
  shelf->session = open_session (shelf->directory);
  g_signal_connect_swapped (shelf_get_store (shelf), "problem", G_CALLBACK (note_problem),
                            shelf->problems);
  shelf_settle (shelf);
}

void
shelf_settle (Shelf *shelf)
{
  do {
    WAIT_UNTIL (!bridge_store_is_busy (shelf_get_store (shelf)));
  } while (g_main_context_iteration (NULL, FALSE));
}

char *
format_save (BridgeRound *round)
{
  g_autoptr (BridgeSave) save = bridge_save_new ();

  save->current = g_object_ref (round);
  return bridge_save_format (save);
}

void
shelf_empty (Shelf *shelf)
{
  shelf_stop (shelf);

  g_autoptr (GDir) directory = g_dir_open (shelf->directory, 0, NULL);
  for (const char *name = g_dir_read_name (directory); name != NULL;
       name = g_dir_read_name (directory)) {
    g_autofree char *path = shelf_path (shelf, name);

    g_assert_no_errno (g_remove (path));
  }
}

static void
run (gconstpointer test)
{
  g_autofree char *directory = g_dir_make_tmp ("bridge-shelf-XXXXXX", NULL);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  Shelf shelf = { directory, NULL, problems };

  ((ShelfTest) test) (&shelf);
  shelf_empty (&shelf);
  g_rmdir (directory);
}

void
shelf_add_test (const char *name, ShelfTest test)
{
  g_test_add_data_func (name, test, run);
}

void
shelf_start_game (Shelf *shelf, const char *path, const char *script)
{
  g_autoptr (BridgeRound) round = round_from_path (path, BRIDGE_SOURCE_RANDOM);

  bridge_session_start (shelf->session, round);
  play (bridge_round_get_game (round), script);
}

const BridgeTotals *
shelf_get_totals (Shelf *shelf)
{
  return bridge_ledger_get_totals (bridge_session_get_ledger (shelf->session));
}

const BridgeFinish *
shelf_get_recent (Shelf *shelf, BridgeKind family, guint age)
{
  const BridgeLedger *ledger = bridge_session_get_ledger (shelf->session);
  const GPtrArray *list = family == BRIDGE_KIND_RUN ? bridge_ledger_list_runs (ledger)
                                                    : bridge_ledger_list_bridges (ledger);

  return age < list->len ? list->pdata[list->len - 1 - age] : NULL;
}

char *
shelf_path (const Shelf *shelf, const char *name)
{
  return g_build_filename (shelf->directory, name, NULL);
}

char *
shelf_read (const Shelf *shelf, const char *name)
{
  g_autofree char *path = shelf_path (shelf, name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
shelf_write (const Shelf *shelf, const char *name, const GString *text)
{
  g_autofree char *path = shelf_path (shelf, name);

  FILE *file = fopen (path, "wb");

  /* In place and without a sync, as the mutation test writes thousands of files. */
  g_assert_nonnull (file);
  g_assert_cmpuint (fwrite (text->str, 1, text->len, file), ==, text->len);
  g_assert_no_errno (fclose (file));
}

void
shelf_write_text (const Shelf *shelf, const char *name, const char *text)
{
  g_autoptr (GString) string = g_string_new (text);

  shelf_write (shelf, name, string);
}

GString *
load_fixture (guint version, const char *name)
{
  g_autofree char *folder = g_strdup_printf ("version-%u", version);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "store", folder, name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_string_new (text);
}

GString *
load_migrated_history (Shelf *shelf)
{
  g_autoptr (GString) old = load_fixture (1, "history.txt");

  shelf_empty (shelf);
  shelf_write (shelf, "history.txt", old);
  shelf_restart (shelf);
  shelf_stop (shelf);

  g_autofree char *text = shelf_read (shelf, "history.txt");
  return g_string_new (text);
}

void
assert_told_once (Shelf *shelf, const char *words)
{
  shelf_settle (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 1);
  g_assert_nonnull (strstr (shelf->problems->pdata[0], words));
}

void
limit_file_size (rlim_t size)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}
