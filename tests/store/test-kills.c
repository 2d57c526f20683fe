/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "formats/bridge-history.h"
#include "plays.h"

enum {
  KILLS = 200
};

static gboolean
has_text (const char *directory, const char *name, const char *part)
{
  g_autofree char *text = shelf_read (&(Shelf){ .directory = (char *) directory }, name);

  return text != NULL && strstr (text, part) != NULL;
}

static void
run_for (gulong microseconds)
{
  const gint64 end = g_get_monotonic_time () + (gint64) microseconds;

  while (g_get_monotonic_time () < end)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (20);
}

/* A write trails its move by a moment, so a game is finished once either file shows it won. */
static void
await_first_write (const char *directory, BridgeRound *round)
{
  g_autofree char *saved = format_save (round);
  const char *words_and_moves = strstr (saved, "round ") + strlen ("round ");
  const BridgeFinish finish = bridge_round_get_finish (round);
  g_autofree char *line = bridge_history_format_finish (&finish);

  while (!has_text (directory, "game.txt", words_and_moves) &&
         !has_text (directory, "history.txt", line))
    run_for (100);
}

/*
 * The victim plays games numbered 1, 2, 3 and so on, and prints each number when it has finished.
 * The history must hold those numbers in order, with no gap and none twice.
 */
G_GNUC_NORETURN static void
play_until_killed (const char *directory)
{
  BridgeSession *session = open_session (directory);

  while (bridge_store_is_busy (bridge_session_get_store (session)))
    run_for (100);

  guint64 id = bridge_ledger_get_totals (bridge_session_get_ledger (session))->games;

  for (;;) {
    g_autoptr (BridgeRound) round = round_with_id ("UDD", ++id);

    bridge_session_start (session, round);
    for (const char *letter = "UURUDD"; *letter != '\0'; letter++) {
      run_for (g_random_int_range (0, 1500));
      try_letter (bridge_round_get_game (round), *letter, NULL);
    }
    await_first_write (directory, round);
    g_print ("%" G_GUINT64_FORMAT "\n", id);
  }
}

/* Gives the number of the last game that the victim won. */
static guint
kill_at_some_moment (const Shelf *shelf, GRand *dice)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autoptr (GSubprocess) victim = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, self,
                                                     "--victim", shelf->directory, NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);
  guint last = 0;

  g_usleep (g_rand_int_range (dice, 0, 20000));
  g_subprocess_force_exit (victim);
  g_subprocess_wait (victim, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
  for (; line != NULL; line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) {
    last = (guint) g_ascii_strtoull (line, NULL, 10);
    g_free (line);
  }
  return last;
}

static guint
count_numbered_games (const Shelf *shelf)
{
  g_autofree char *stored = shelf_read (shelf, "history.txt");
  g_autoptr (GString) text = g_string_new (stored);
  g_autoptr (BridgeHistory) history = bridge_history_new ();
  const GArray *records = history->finishes;

  bridge_history_parse (history, text);
  for (guint i = 0; i < records->len; i++)
    g_assert_cmpuint (g_array_index (records, BridgeFinish, i).id, ==, i + 1);
  return records->len;
}

static void
assert_starts_without_complaint (Shelf *shelf)
{
  shelf_restart (shelf);
  g_assert_cmpstr (shelf->problems->len > 0 ? shelf->problems->pdata[0] : NULL, ==, NULL);
}

/* Gives its attempts so far, and adds one. */
static guint
stumble_on_shared_bridge (Shelf *shelf)
{
  g_autoptr (BridgeRound) round = round_from_path ("UUUU", BRIDGE_SOURCE_CODE);

  bridge_session_start (shelf->session, round);
  play (session_game (shelf->session), "DR");
  return bridge_game_get_attempts (session_game (shelf->session)) - 1;
}

/* A riddle with a hint and a friend's score, and a run. Both are begun, or found as they were. */
static void
visit_riddle_and_run (Shelf *shelf, gboolean begin)
{
  shelf_paste (shelf, begin ? "🧩⭐⭐ 👣 1 💡 0 ⏱️ 0:40 " TODAYS_CODE : TODAYS_CODE);
  shelf_act (shelf, begin ? "HH" : "");
  g_assert_cmpuint (bridge_round_get_finish (shelf_get_round (shelf)).hints, ==, 1);
  g_assert_cmpuint (bridge_round_get_stakes (shelf_get_round (shelf))->friends.count, ==, 1);
  session_ask_for (shelf->session, bridge_challenge_of_run ());
  shelf_act (shelf, begin ? "WW" : "");
  g_assert_cmpuint (bridge_game_get_length (session_game (shelf->session)), ==, 5);
}

/* The victim also puts a shared bridge aside each time, which must come through with its falls. */
static void
test_kills (Shelf *shelf)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  shelf_restart (shelf);
  visit_riddle_and_run (shelf, TRUE);
  stumble_on_shared_bridge (shelf);
  shelf_stop (shelf);
  for (int kill = 0; kill < KILLS; kill++) {
    const guint won = kill_at_some_moment (shelf, dice);

    assert_starts_without_complaint (shelf);
    visit_riddle_and_run (shelf, FALSE);
    g_assert_cmpuint (stumble_on_shared_bridge (shelf), ==, kill + 2);
    shelf_stop (shelf);
    /* It may have died between a win and its word of it. */
    g_assert_cmpuint (count_numbered_games (shelf), <=, won + 1);
    g_assert_cmpuint (count_numbered_games (shelf), >=, won);
  }
}

#define FINISHED_GAME                                                                     \
  "bridge-crossing game 1\nround 00000000000000a7 2026-12-28 FAC-0WN random unassisted\n" \
  "moves UU\nretry\nmoves UDD\nend\n"
#define ITS_LINE "00000000000000a7 2026-12-28 FAC-0WN random unassisted 2 0 won marks=oxo\n"

static void
leave_unfinished_append (Shelf *shelf, const char *tail, gsize size)
{
  g_autoptr (GString) history = load_migrated_history (shelf);

  shelf_write_text (shelf, "game.txt", FINISHED_GAME);
  shelf_write (shelf, "history.txt", g_string_append_len (history, tail, (gssize) size));
}

/* Random kills seldom land inside a write, so here is every place where one can end. */
static void
test_append_cut_short (Shelf *shelf)
{
  g_autoptr (GString) whole = g_string_append (load_migrated_history (shelf), ITS_LINE);

  for (gsize size = 0; size <= strlen (ITS_LINE); size++) {
    leave_unfinished_append (shelf, ITS_LINE, size);
    assert_starts_without_complaint (shelf);
    g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 5);
    assert_taken_text (shelf_read (shelf, "history.txt"), whole->str);
    g_assert_null (shelf_read (shelf, "history.txt.damaged-1"));
    g_assert_null (shelf_read (shelf, "game.txt"));
  }
}

static void
test_riddle_and_run_cut_short (Shelf *shelf)
{
  const char *const header = "bridge-crossing history 4\n";
  const char *const plays[][2] = { { "🧩⭐⭐ " TODAYS_CODE, "H-RW" },
                                   { "🧩⭐⭐ " TODAYS_CODE, "-R-R-RW" },
                                   { "🧩⭐⭐⭐⭐ 6Z1-4AM", "HW" },
                                   { "🧠 1 AAF-KN8", "W-Q" } };

  for (gsize i = 0; i < G_N_ELEMENTS (plays); i++) {
    g_autoptr (BridgeRound) round = round_from_text (plays[i][0], BRIDGE_KIND_PLAIN);

    act (round, plays[i][1]);
    bridge_round_judge_day (round);

    const BridgeFinish finish = bridge_round_get_finish (round);
    g_autofree char *saved = format_save (round);
    g_autofree char *line = bridge_history_format_finish (&finish);
    g_autofree char *whole = g_strconcat (header, line, NULL);

    g_assert_cmpint (strstr (line, " lost=1 ") != NULL, ==, i == 1);
    for (gsize size = strlen (header); size <= strlen (whole); size++) {
      g_autoptr (GString) cut = g_string_new_len (whole, (gssize) size);

      shelf_empty (shelf);
      shelf_write_text (shelf, "game.txt", saved);
      shelf_write (shelf, "history.txt", cut);
      assert_starts_without_complaint (shelf);
      assert_taken_text (shelf_read (shelf, "history.txt"), whole);
    }
  }
}

/* No saved game has this line. The score is there whole, or not at all. */
static void
test_friend_cut_short (Shelf *shelf)
{
  const char *const header = "bridge-crossing history 4\n";
  g_autofree char *whole = g_strconcat (
      header, "friend AAF-KN8 friend=2,won,first,xooooooo,riddle,easy,1,151,0,unassisted\n", NULL);

  for (gsize size = strlen (header); size <= strlen (whole); size++) {
    g_autoptr (GString) cut = g_string_new_len (whole, (gssize) size);

    shelf_empty (shelf);
    shelf_write (shelf, "history.txt", cut);
    assert_starts_without_complaint (shelf);
    assert_taken_text (shelf_read (shelf, "history.txt"),
                       size + 1 >= strlen (whole) ? whole : header);
  }
}

static void
test_append_of_version_1_cut_short (Shelf *shelf)
{
  g_autoptr (GString) whole = g_string_append (load_migrated_history (shelf), ITS_LINE);

  for (gsize size = 0; size <= strlen (ITS_LINE) - strlen (" marks=oxo\n"); size++) {
    g_autoptr (GString) old =
        g_string_append_len (load_fixture (1, "history.txt"), ITS_LINE, (gssize) size);

    shelf_empty (shelf);
    shelf_write_text (shelf, "game.txt", FINISHED_GAME);
    shelf_write (shelf, "history.txt", old);
    assert_starts_without_complaint (shelf);
    assert_taken_text (shelf_read (shelf, "history.txt"), whole->str);
  }
}

/* The file is mended in place, as a disk may have no room for a second history. */
static void
test_mending_needs_no_room (Shelf *shelf)
{
  g_autoptr (GString) whole = g_string_append (load_migrated_history (shelf), ITS_LINE);
  g_autofree char *history = shelf_path (shelf, "history.txt");
  g_autofree char *same_file = shelf_path (shelf, "second-name");

  leave_unfinished_append (shelf, ITS_LINE, strlen (ITS_LINE) / 2);
  g_assert_no_errno (link (history, same_file));
  assert_starts_without_complaint (shelf);
  assert_taken_text (shelf_read (shelf, "history.txt"), whole->str);
  assert_taken_text (shelf_read (shelf, "second-name"), whole->str);
}

static void
test_only_our_own_file_is_mended (Shelf *shelf)
{
  const char *const newer = "bridge-crossing history 5\n0000";
  const char *const damaged = "bridge-crossing history 1\ngarbage\n0000";

  shelf_write_text (shelf, "game.txt", FINISHED_GAME);
  shelf_write_text (shelf, "history.txt", newer);
  shelf_restart (shelf);
  shelf_stop (shelf);
  assert_taken_text (shelf_read (shelf, "history.txt"), newer);
  shelf_write_text (shelf, "history.txt", damaged);
  shelf_restart (shelf);
  assert_taken_text (shelf_read (shelf, "history.txt.damaged-1"), damaged);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
}

static void
assert_is_damage (Shelf *shelf, const GString *tail, guint games)
{
  leave_unfinished_append (shelf, tail->str, tail->len);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 1);
  g_assert_nonnull (strstr (shelf->problems->pdata[0], "statistics were damaged"));
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, games);
}

static void
test_other_ends_are_damage (Shelf *shelf)
{
  g_autoptr (GString) tail = g_string_new ("00000000000000a6 2026-12-28 FA");

  assert_is_damage (shelf, tail, 5);
  g_string_append_c (g_string_assign (tail, "0000"), '\0');
  assert_is_damage (shelf, tail, 5);
  g_string_append (tail, "\n00000000000000a6 2026-12-28 6FB-JSJ random unassisted 1 0 won\n");
  assert_is_damage (shelf, tail, 6);
}

static gboolean
name_went_away (int watcher, const char *name)
{
  _Alignas(struct inotify_event) char events[4096];
  const gssize size = read (watcher, events, sizeof events);
  const struct inotify_event *event = NULL;

  g_assert_cmpint (size, >, 0);
  for (gssize at = 0; at < size; at += (gssize) (sizeof *event + event->len)) {
    event = (const struct inotify_event *) (events + at);
    if (g_str_equal (event->name, name))
      return TRUE;
  }
  return FALSE;
}

/* A kill at a moment with no file would bring the next start up empty, without a word. */
static void
test_repair_leaves_no_gap (Shelf *shelf)
{
  const char *const names[] = { "game.txt", "history.txt" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GString) text = g_string_append (load_fixture (1, names[i]), "garbage\n");
    const int watcher = inotify_init1 (IN_NONBLOCK);

    shelf_empty (shelf);
    shelf_write (shelf, names[i], text);
    g_assert_no_errno (inotify_add_watch (watcher, shelf->directory, IN_MOVED_FROM | IN_DELETE));
    shelf_restart (shelf);
    g_assert_cmpuint (shelf->problems->len, ==, 1);
    g_assert_false (name_went_away (watcher, names[i]));
    close (watcher);
  }
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--victim"))
    play_until_killed (argv[2]);
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/kills/nothing-lost-or-counted-twice", test_kills);
  shelf_add_test ("/kills/append-cut-short", test_append_cut_short);
  shelf_add_test ("/kills/append-of-version-1-cut-short", test_append_of_version_1_cut_short);
  shelf_add_test ("/kills/riddle-and-run-cut-short", test_riddle_and_run_cut_short);
  shelf_add_test ("/kills/friend-cut-short", test_friend_cut_short);
  shelf_add_test ("/kills/mending-needs-no-room", test_mending_needs_no_room);
  shelf_add_test ("/kills/only-our-own-file-is-mended", test_only_our_own_file_is_mended);
  shelf_add_test ("/kills/other-ends-are-damage", test_other_ends_are_damage);
  shelf_add_test ("/kills/repair-leaves-no-gap", test_repair_leaves_no_gap);
  return g_test_run ();
}
