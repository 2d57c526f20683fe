/* SPDX-License-Identifier: GPL-3.0-or-later */

/* --export and --import, through the real program. */

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bridge-days.h"
#include "bridge-transfer.h"
#include "plays.h"
#include "program.h"
#include "wait.h"

/* The shelf holds the files that travel, and this computer's folder. */
static Shelf home;
static char *home_setting;

static Outcome
transfer (const Shelf *shelf, const char *option, const char *name)
{
  g_autofree char *path = shelf_path (shelf, name);
  g_autofree char *line = g_strdup_printf ("%s %s '%s'", home_setting, option, path);

  return program_run (line, "");
}

static void
assert_reports (Outcome taken, const char *report)
{
  g_auto (Outcome) outcome = taken;

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpstr (g_strchomp (outcome.out), ==, report);
  g_assert_cmpint (outcome.status, ==, 0);
}

static void
assert_refuses (Outcome taken, const char *cause)
{
  g_auto (Outcome) outcome = taken;

  g_test_message ("%s", outcome.err);
  g_assert_true (g_str_has_prefix (outcome.err, "[ERROR] "));
  g_assert_nonnull (strstr (outcome.err, cause));
  g_assert_cmpstr (outcome.out, ==, "");
  g_assert_cmpint (outcome.status, ==, 1);
}

static Outcome
import_taken (const Shelf *shelf, GString *taken)
{
  g_autoptr (GString) text = taken;

  shelf_write (shelf, "theirs", text);
  return transfer (shelf, "--import", "theirs");
}

static GString *
load_records (void)
{
  GString *text = load_fixture (4, "history.txt");

  g_string_replace (text, "history 4", "records 2", 1);
  return g_string_append (text, "end\n");
}

#define ALL_NEW "Imported 7 new games. Added 2 friends’ scores."

static void
test_there_and_back (Shelf *shelf)
{
  g_autoptr (GString) records = load_records ();
  g_autoptr (GString) history = load_fixture (4, "history.txt");

  assert_reports (transfer (shelf, "--export", "mine"), "Exported 0 games.");
  assert_reports (transfer (shelf, "--import", "mine"), "Imported 0 new games.");
  assert_reports (import_taken (shelf, load_records ()), ALL_NEW);
  assert_reports (import_taken (shelf, load_records ()), "Imported 0 new games.");
  assert_taken_text (shelf_read (&home, "history.txt"), history->str);
  assert_reports (transfer (shelf, "--export", "mine"), "Exported 7 games.");
  assert_taken_text (shelf_read (shelf, "mine"), records->str);
}

static void
test_records_of_version_1 (Shelf *shelf)
{
  g_autoptr (GString) history = load_fixture (3, "history.txt");
  GString *records = g_string_append (load_fixture (3, "history.txt"), "end\n");

  g_string_replace (records, "history 3", "records 1", 1);
  g_string_replace (history, "history 3", "history 4", 1);
  assert_reports (import_taken (shelf, records), ALL_NEW);
  assert_taken_text (shelf_read (&home, "history.txt"), history->str);
}

static void
test_bare_histories (Shelf *shelf)
{
  const char *const reports[] = {
    [1] = "Imported 6 new games.", "Imported 6 new games. Added 1 friend’s score.", ALL_NEW, ALL_NEW
  };

  for (guint version = 1; version < G_N_ELEMENTS (reports); version++) {
    shelf_empty (&home);
    assert_reports (import_taken (shelf, load_fixture (version, "history.txt")), reports[version]);
    shelf_restart (&home);
    g_assert_cmpuint (home.problems->len, ==, 0);
  }
}

/* Plays @day's bridge here on the date @begun, and gives the game's id. */
static guint64
play_day (const char *day, const char *begun)
{
  const GDate dates[] = { date_from_text (day), date_from_text (begun) };

  session_request (home.session,
                   (BridgeRequest){ dates[1], .challenge = bridge_challenge_of_day (dates) });
  shelf_act (&home, "W");
  shelf_settle (&home);
  return bridge_round_get_id (shelf_get_round (&home));
}

static guint
streak_on (const char *today)
{
  const GDate date = date_from_text (today);

  return bridge_ledger_get_streak (bridge_session_get_ledger (home.session), &date);
}

static void
test_two_computers_make_one_streak (Shelf *shelf)
{
  shelf_restart (&home);
  play_day ("2026-12-24", "2026-12-24");
  play_day ("2026-12-27", "2026-12-27");
  shelf_stop (&home);
  assert_reports (import_taken (shelf, load_records ()), ALL_NEW);
  shelf_restart (&home);
  g_assert_cmpuint (streak_on ("2026-12-25"), ==, 2);
  /* The other computer has lost the day between. */
  g_assert_cmpuint (streak_on ("2026-12-27"), ==, 1);
}

/* The other computer began this day's bridge on the day itself. */
static void
test_day_that_both_played (Shelf *shelf)
{
  const GDate day = date_from_text ("2026-12-25");
  const struct {
    const char *begun;
    gboolean ours_counts;
  } cases[] = { { "2026-12-24", TRUE }, { "2026-12-26", FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    shelf_empty (&home);
    shelf_restart (&home);

    const guint64 ours = play_day ("2026-12-25", cases[i].begun);
    assert_reports (import_taken (shelf, load_records ()), ALL_NEW);
    shelf_restart (&home);
    g_assert_cmpint (
        bridge_ledger_find_result (bridge_session_get_ledger (home.session), &day)->id == ours, ==,
        cases[i].ours_counts);
    g_assert_cmpuint (count_solved (&shelf_get_totals (&home)->grades[BRIDGE_GRADE_MEDIUM]), ==, 1);
    g_assert_cmpuint (streak_on ("2026-12-25"), ==, 1);
  }
}

static void
test_bad_files_change_nothing (Shelf *shelf)
{
  const char *const edits[][3] = {
    { "bridge-crossing", "\211PNG", "no Bridge Crossing records" },
    { "records 2", "game 4", "no Bridge Crossing records" },
    { "records 2", "records 3", "newer version" },
    { "records 2", "history 5", "newer version" },
    { "hints=1", "hints=x", "damaged at line 4" },
    { "\nend\n", "\nend\nmore\n", "damaged at line 12" },
    { "\nend\n", "\n", "cut short" },
  };
  g_autofree char *path = shelf_path (shelf, "theirs");
  g_autoptr (GString) history = load_fixture (1, "history.txt");

  shelf_write (&home, "history.txt", history);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    GString *text = load_records ();

    g_string_replace (text, edits[i][0], edits[i][1], 1);
    assert_refuses (import_taken (shelf, text), edits[i][2]);
  }
  assert_refuses (import_taken (shelf, g_string_truncate (load_records (), 120)), "line 3");
  assert_refuses (import_taken (shelf, g_string_new (NULL)), "no Bridge Crossing records");
  g_assert_no_errno (truncate (path, (128 << 20) + 1));
  assert_refuses (transfer (shelf, "--import", "theirs"), "too large");
  assert_refuses (transfer (shelf, "--import", "missing"), "No such file");
  assert_refuses (transfer (shelf, "--import", "."), "not an ordinary file");
  assert_taken_text (shelf_read (&home, "history.txt"), history->str);
}

static void
test_trouble_at_home (Shelf *shelf)
{
  const char *const newer = "bridge-crossing history 5\n";

  assert_refuses (transfer (shelf, "--export", "missing/mine"), "folder does not exist");
  assert_refuses (transfer (&home, "--export", "history.txt"), "outside");
  shelf_write_text (&home, "history.txt", "bridge-crossing history 4\ngarbage\n");
  assert_refuses (transfer (shelf, "--export", "mine"), "damaged");
  shelf_write_text (&home, "history.txt", newer);
  assert_refuses (transfer (shelf, "--export", "mine"), "newer version");
  assert_refuses (import_taken (shelf, load_records ()), "newer version");
  assert_taken_text (shelf_read (&home, "history.txt"), newer);
  g_assert_null (shelf_read (shelf, "mine"));
}

/* As a mail program does, at the last space that fits. */
static void
wrap (GString *text, gsize width)
{
  gsize start = 0;
  gsize space = 0;

  for (gsize at = 0; at < text->len; at++) {
    if (at - start > width && space > start) {
      text->str[space] = '\n';
      start = space + 1;
    }
    start = text->str[at] == '\n' ? at + 1 : start;
    space = text->str[at] == ' ' ? at : space;
  }
}

static void
test_saved_again (Shelf *shelf)
{
  const struct {
    gsize width;
    const char *line_end, *mark, *encoding;
  } forms[] = {
    { 999, "\r\n", "\357\273\277", "UTF-8" },
    { 999, "\r", "", "UTF-8" },
    { 999, "\r\n", "\357\273\277", "UTF-16LE" },
    { 999, "\n\n", "\357\273\277", "UTF-16BE" },
    { 72, "\n", "", "UTF-8" },
    { 76, " \r\n", "", "UTF-8" },
    { 64, "\r\n", "", "UTF-8" },
    { 72, "\r", "", "UTF-8" },
  };
  g_autoptr (GString) history = load_fixture (4, "history.txt");

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autoptr (GString) text = load_records ();
    gsize size = 0;

    wrap (text, forms[i].width);
    g_string_replace (text, " ", i % 2 ? " " : "\302\240", 0);
    g_string_replace (text, "\n", forms[i].line_end, 0);
    g_string_prepend (text, forms[i].mark);

    g_autofree char *bytes =
        g_convert (text->str, -1, forms[i].encoding, "UTF-8", NULL, &size, NULL);
    shelf_empty (&home);
    assert_reports (import_taken (shelf, g_string_new_len (bytes, (gssize) size)), ALL_NEW);
    assert_taken_text (shelf_read (&home, "history.txt"), history->str);
  }
}

static void
test_while_the_game_is_open (Shelf *shelf)
{
  shelf_restart (&home);
  play_day ("2026-12-24", "2026-12-24");
  shelf_start_game (&home, "UUUU", "UU");
  assert_reports (transfer (shelf, "--export", "mine"), "Exported 1 game.");
  assert_reports (import_taken (shelf, load_records ()), ALL_NEW);
  WAIT_UNTIL (streak_on ("2026-12-25") == 2);
  shelf_settle (&home);

  /* This time the game ends before it has noticed. */
  assert_reports (import_taken (shelf, load_fixture (1, "history.txt")), "Imported 3 new games.");
  shelf_act (&home, "W");
  shelf_settle (&home);
  g_assert_cmpuint (bridge_ledger_list_all (bridge_session_get_ledger (home.session))->len, ==, 12);
  g_assert_cmpuint (home.problems->len, ==, 0);
  assert_reports (transfer (shelf, "--export", "mine"), "Exported 12 games.");
}

static void
test_export_has_the_game_that_a_kill_left (Shelf *shelf)
{
  shelf_write_text (
      &home, "game.txt",
      "bridge-crossing game 1\nround 1 2026-12-24 FAC-0WN code unassisted\nmoves UDD\nend\n");
  assert_reports (transfer (shelf, "--export", "mine"), "Exported 1 game.");
  g_assert_null (shelf_read (&home, "history.txt"));
}

static void
test_import_tells_of_damage_at_home (Shelf *shelf)
{
  g_autoptr (GString) damaged = g_string_append (load_fixture (1, "history.txt"), "garbage\n");

  shelf_write (&home, "history.txt", damaged);
  assert_reports (import_taken (shelf, g_string_new ("bridge-crossing history 4\n")),
                  "Imported 0 new games. The records on this computer were damaged. What could be "
                  "read was kept, and the file was set aside.");
  assert_taken_text (shelf_read (&home, "history.txt.damaged-1"), damaged->str);
}

/* Blank lines would go in the rewriting, so it takes real games to fill it. */
static GString *
fill_history (void)
{
  const char *const rest = " 2026-12-25 Q2M-3VA daily unassisted 2 0 won marks=oxoooooooo hints=1 "
                           "seconds=151 day=2026-12-25 kind=riddle grade=medium\n";
  GString *text = g_string_new ("bridge-crossing history 4\n");

  for (guint id = 1; text->len + 16 + strlen (rest) <= 128 << 20; id++)
    g_string_append_printf (text, "%016x%s", id, rest);
  return text;
}

static void
test_limit_is_never_passed (Shelf *shelf)
{
  g_autoptr (GString) full = fill_history ();

  shelf_write (&home, "history.txt", full);
  assert_refuses (import_taken (shelf, load_records ()), "limit of 128 MiB");
  shelf_restart (&home);
  play_day ("2026-12-24", "2026-12-24");
  play_day ("2026-12-23", "2026-12-24");
  assert_told_once (&home, "limit of 128 MiB");
  shelf_stop (&home);

  g_autofree char *history = shelf_read (&home, "history.txt");
  g_autofree char *waiting = shelf_read (&home, "game.txt");
  g_assert_true (g_str_has_prefix (history, full->str) && strlen (history) <= 128 << 20);
  g_assert_nonnull (strstr (waiting, "day=2026-12-23"));
}

/* Without a process for each of the hundreds. */
static char *
import_here (const Shelf *shelf, const char *text, gsize size)
{
  g_autoptr (GString) part = g_string_new_len (text, (gssize) size);
  g_autoptr (GFile) file = g_file_new_build_filename (shelf->directory, "theirs", NULL);

  shelf_write (shelf, "theirs", part);
  return bridge_transfer_import (&(BridgeTransfer){ home.directory, .file = file }, NULL);
}

static void
test_history_cut_anywhere (Shelf *shelf)
{
  g_autoptr (GString) whole = load_fixture (4, "history.txt");

  for (gsize size = strcspn (whole->str, "\n") + 1; size <= whole->len; size++) {
    shelf_empty (&home);

    g_autofree char *report = import_here (shelf, whole->str, size);
    g_autofree char *kept =
        shelf_read (&home, "history.txt") ?: g_strdup ("bridge-crossing history 4\n");

    g_assert_true (g_str_has_prefix (whole->str, kept));
    g_assert_cmpuint (count_in (whole->str + MIN (strlen (kept), size), "\n"), <=,
                      count_in (whole->str + size, "\n"));
    g_assert_cmpint (strstr (report, "last line was left out") != NULL, ==, strlen (kept) < size);
    g_free (import_here (shelf, whole->str, whole->len));
    assert_taken_text (shelf_read (&home, "history.txt"), whole->str);
  }
}

static void
test_whole_last_line_needs_no_break (Shelf *shelf)
{
  g_autoptr (GString) first = load_fixture (1, "history.txt");
  g_autoptr (GString) third = load_fixture (4, "history.txt");

  assert_taken_text (import_here (shelf, first->str, first->len - 1), "Imported 6 new games.");
  shelf_empty (&home);
  assert_taken_text (import_here (shelf, third->str, third->len - 1), ALL_NEW);
}

static void
test_line_that_a_kill_cut_here (Shelf *shelf)
{
  const char *const line =
      "0000000000000001 2026-12-24 FAC-0WN code unassisted 1 0 won marks=ooo\n";

  shelf_write_text (
      &home, "game.txt",
      "bridge-crossing game 4\naside 1 2026-12-24 FAC-0WN code unassisted\nmoves UDD\nend\n");
  shelf_write_text (
      &home, "history.txt",
      "bridge-crossing history 4\n0000000000000001 2026-12-24 FAC-0WN code unassisted 1 0 won");
  assert_reports (transfer (shelf, "--export", "mine"), "Exported 1 game.");
  assert_reports (import_taken (shelf, load_records ()), ALL_NEW);
  shelf_restart (&home);

  g_autofree char *exported = shelf_read (shelf, "mine");
  g_autofree char *history = shelf_read (&home, "history.txt");
  g_assert_true (strstr (exported, line) != NULL && strstr (history, line) != NULL);
}

static void
make_link (const Shelf *shelf, const char *name, const char *target)
{
  g_autofree char *path = shelf_path (shelf, name);

  g_assert_no_errno (symlink (target, path));
}

static guint
count_files (const Shelf *shelf)
{
  g_autoptr (GDir) directory = g_dir_open (shelf->directory, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (directory) != NULL)
    count++;
  return count;
}

/* The program inherits the limit. */
static void
test_failed_export_keeps_the_backup (Shelf *shelf)
{
  g_autoptr (GString) records = load_records ();
  g_autofree char *path = shelf_path (shelf, "theirs");
  GStatBuf status;

  assert_reports (import_taken (shelf, load_records ()), ALL_NEW);
  make_link (shelf, "link", "theirs");
  g_assert_no_errno (g_chmod (path, 0600));

  const guint files = count_files (shelf);
  limit_file_size (100);
  assert_refuses (transfer (shelf, "--export", "theirs"), "no file was changed");
  assert_refuses (transfer (shelf, "--export", "link"), "no file was changed");
  assert_refuses (transfer (shelf, "--export", "new"), "no file was changed");
  limit_file_size (RLIM_INFINITY);
  assert_taken_text (shelf_read (shelf, "theirs"), records->str);
  g_assert_cmpuint (count_files (shelf), ==, files);

  shelf_write_text (shelf, "theirs", "");
  assert_reports (transfer (shelf, "--export", "link"), "Exported 7 games.");
  assert_taken_text (shelf_read (shelf, "theirs"), records->str);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmphex (status.st_mode & 0777, ==, 0600);
}

static void
test_export_takes_only_ordinary_places (Shelf *shelf)
{
  const char *const places[][2] = {
    { "pipe", "not an ordinary file" },
    { "device", "not an ordinary file" },
    { "loop", "not an ordinary file" },
    { ".", "not an ordinary file" },
    { "home/new.txt", "outside" },
    { "saved", "outside" },
    { "synced", "outside" },
  };
  g_autofree char *pipe = shelf_path (shelf, "pipe");

  g_assert_no_errno (mkfifo (pipe, 0600));
  make_link (shelf, "device", "/dev/pts/ptmx"); /* which not even root can replace */
  make_link (shelf, "loop", "loop");
  make_link (shelf, "home", "bridge-crossing");
  make_link (shelf, "saved", "bridge-crossing/game.txt");
  shelf_write_text (shelf, "synced", "bridge-crossing history 4\n");
  make_link (&home, "history.txt", "../synced");
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    assert_refuses (transfer (shelf, "--export", places[i][0]), places[i][1]);
  g_assert_cmpuint (count_files (&home), ==, 1);
}

/* The window has not heard of the second import, and the disk has not had the window's game. */
static void
test_window_exports_all_there_is (Shelf *shelf)
{
  g_autoptr (GFile) file = g_file_new_build_filename (shelf->directory, "mine", NULL);

  shelf_restart (&home);
  assert_reports (import_taken (shelf, load_records ()), ALL_NEW);
  limit_file_size (1);
  play_day ("2026-12-24", "2026-12-24");
  limit_file_size (RLIM_INFINITY);

  g_autoptr (BridgeHistory) in_window =
      bridge_history_new_from_ledger (bridge_session_get_ledger (home.session));
  const BridgeTransfer export = { home.directory, file, in_window };

  assert_reports (import_taken (shelf, load_fixture (1, "history.txt")), "Imported 3 new games.");
  assert_taken_text (bridge_transfer_export (&export, NULL), "Exported 11 games.");
}

static void
assert_export_spares (const Shelf *shelf, GString *taken, const char *advice)
{
  g_autoptr (GString) text = taken;

  shelf_write (shelf, "precious", text);
  assert_refuses (transfer (shelf, "--export", "precious"), advice);
  assert_taken_text (shelf_read (shelf, "precious"), text->str);
}

static void
test_export_replaces_only_what_is_here (Shelf *shelf)
{
  const char *const one_more[] = {
    "1 2026-12-24 FAC-0WN code unassisted 1 0 won\nend\n",
    "friend FAC-0WN friend=3,won,first,xxo,plain,none,0,0,0,unassisted\nend\n",
  };

  assert_export_spares (shelf, g_string_new ("My thesis\n"), "Choose another name");
  assert_export_spares (shelf, load_records (), "Import it first");
  assert_reports (transfer (shelf, "--import", "precious"), ALL_NEW);
  shelf_restart (&home);
  play_day ("2026-12-24", "2026-12-24");
  assert_reports (transfer (shelf, "--export", "precious"), "Exported 8 games.");

  assert_export_spares (shelf, load_fixture (4, "history.txt"), "not an export");
  assert_export_spares (shelf, g_string_truncate (load_records (), 300), "not an export");
  assert_export_spares (shelf, g_string_new ("bridge-crossing records 3\nend\n"), "not an export");
  for (gsize i = 0; i < G_N_ELEMENTS (one_more); i++) {
    GString *more = load_records ();

    g_string_truncate (more, more->len - strlen ("end\n"));
    assert_export_spares (shelf, g_string_append (more, one_more[i]), "Import it first");
  }
}

static void
test_waiting_run_travels (Shelf *shelf)
{
  shelf_restart (&home);
  session_ask_for (home.session, bridge_challenge_of_run ());
  shelf_act (&home, "WWW");
  shelf_start_game (&home, "UDD", "U");
  shelf_settle (&home);
  assert_reports (transfer (shelf, "--export", "early"), "Exported 1 game.");
  assert_reports (transfer (shelf, "--export", "late"), "Exported 1 game.");
  assert_reports (transfer (shelf, "--import", "early"), "Imported 0 new games.");
  session_ask_for (home.session, bridge_challenge_of_run ());
  shelf_act (&home, "WW-Q");
  shelf_settle (&home);
  assert_reports (transfer (shelf, "--import", "early"), "Imported 0 new games.");
  assert_reports (transfer (shelf, "--export", "late"), "Exported 1 game.");

  shelf_empty (&home);
  assert_reports (transfer (shelf, "--import", "early"), "Imported 1 new game.");
  shelf_restart (&home);
  g_assert_cmpuint (shelf_get_totals (&home)->best_run, ==, 5);
  assert_refuses (transfer (shelf, "--export", "late"), "Import it first");
  assert_reports (transfer (shelf, "--import", "late"), "Imported 1 new game.");
  shelf_restart (&home);
  g_assert_cmpuint (shelf_get_totals (&home)->best_run, ==, 7);
  g_assert_null (shelf_get_recent (&home, BRIDGE_KIND_RUN, 1));
}

static void
test_export_spares_scores_past_the_limit (Shelf *shelf)
{
  GString *text = g_string_new ("bridge-crossing records 2\n");

  for (guint attempts = 1; attempts <= BRIDGE_MAX_FRIENDS + 1; attempts++)
    g_string_append_printf (
        text, "friend FAC-0WN friend=%u,won,first,,plain,none,0,0,0,unassisted\n", attempts);
  g_string_append (text, "end\n");
  assert_reports (import_taken (shelf, g_string_new (text->str)),
                  "Imported 0 new games. Added 20 friends’ scores.");
  assert_export_spares (shelf, text, "choose another name");
}

static void
run_in_new_home (gconstpointer test)
{
  g_autofree char *top = g_dir_make_tmp ("bridge-transfer-XXXXXX", NULL);
  g_autofree char *directory = g_build_filename (top, "bridge-crossing", NULL);
  g_autofree char *setting = g_strdup_printf ("'XDG_DATA_HOME=%s'", top);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  Shelf outside = { .directory = top };

  home = (Shelf){ directory, NULL, problems };
  home_setting = setting;
  g_assert_no_errno (g_mkdir (directory, 0700));
  ((ShelfTest) test) (&outside);
  shelf_empty (&home);
  shelf_empty (&outside);
  g_rmdir (top);
}

static void
add (const char *name, ShelfTest test)
{
  g_test_add_data_func (name, test, run_in_new_home);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/transfer/there-and-back", test_there_and_back);
  add ("/transfer/bare-histories", test_bare_histories);
  add ("/transfer/records-of-version-1", test_records_of_version_1);
  add ("/transfer/two-computers-make-one-streak", test_two_computers_make_one_streak);
  add ("/transfer/day-that-both-played", test_day_that_both_played);
  add ("/transfer/bad-files-change-nothing", test_bad_files_change_nothing);
  add ("/transfer/trouble-at-home", test_trouble_at_home);
  add ("/transfer/while-the-game-is-open", test_while_the_game_is_open);
  add ("/transfer/game-that-a-kill-left", test_export_has_the_game_that_a_kill_left);
  add ("/transfer/saved-again", test_saved_again);
  add ("/transfer/import-tells-of-damage-at-home", test_import_tells_of_damage_at_home);
  add ("/transfer/limit-is-never-passed", test_limit_is_never_passed);
  add ("/transfer/history-cut-anywhere", test_history_cut_anywhere);
  add ("/transfer/whole-last-line-needs-no-break", test_whole_last_line_needs_no_break);
  add ("/transfer/line-that-a-kill-cut-here", test_line_that_a_kill_cut_here);
  add ("/transfer/failed-export-keeps-the-backup", test_failed_export_keeps_the_backup);
  add ("/transfer/export-takes-only-ordinary-places", test_export_takes_only_ordinary_places);
  add ("/transfer/window-exports-all-there-is", test_window_exports_all_there_is);
  add ("/transfer/export-replaces-only-what-is-here", test_export_replaces_only_what_is_here);
  add ("/transfer/waiting-run-travels", test_waiting_run_travels);
  add ("/transfer/export-spares-scores-past-the-limit", test_export_spares_scores_past_the_limit);
  return g_test_run ();
}
