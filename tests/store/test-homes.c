/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Homes that are shared, linked, full for a while, or changed while the game runs. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "games.h"
#include "shelf.h"

#define NEWER_GAME "bridge-crossing game 99\nwho knows\n"

static void
test_second_copy_adds_to_the_history (Shelf *shelf)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  Shelf second = { shelf->directory, NULL, problems };

  shelf_restart (shelf);
  shelf_start_game (shelf, "DDD", "DDD");
  shelf_start_game (shelf, "UDD", "U");
  shelf_settle (shelf);
  shelf_restart (&second);
  assert_told_once (&second, "another session");
  g_assert_null (session_game (second.session));
  g_assert_cmpuint (shelf_get_totals (&second)->games, ==, 1);
  for (guint game = 0; game < 20; game++) {
    shelf_start_game (&second, "UUU", "UUU");
    shelf_start_game (shelf, "DDD", "DDD");
    g_main_context_iteration (NULL, FALSE);
  }
  shelf_start_game (shelf, "UDD", "U");
  shelf_stop (shelf);
  shelf_start_game (&second, "UUU", "UUU");
  shelf_start_game (&second, "UUUU", "U");
  shelf_stop (&second);

  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 42);
  g_assert_cmpuint (bridge_game_get_length (session_game (shelf->session)), ==, 3);
}

static void
fail_and_get_room (Shelf *shelf, void (*change) (Shelf *shelf))
{
  shelf_empty (shelf);
  shelf_restart (shelf);
  shelf_start_game (shelf, "DDD", "DDD");
  shelf_start_game (shelf, "UDD", "U");
  shelf_settle (shelf);
  limit_file_size (1);
  change (shelf);
  assert_told_once (shelf, "cannot be saved");
  limit_file_size (RLIM_INFINITY);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

static void
move (Shelf *shelf)
{
  play (session_game (shelf->session), "D");
}

static void
finish (Shelf *shelf)
{
  play (session_game (shelf->session), "DD");
}

static void
clear (Shelf *shelf)
{
  bridge_session_clear_statistics (shelf->session);
}

static void
put_aside_for_a_run (Shelf *shelf)
{
  g_autoptr (BridgeRound) shared = round_from_path ("UUUU", BRIDGE_SOURCE_CODE);
  g_autoptr (BridgeRound) run = round_of_run ();

  bridge_session_start (shelf->session, shared);
  play (bridge_round_get_game (shared), "DR");
  bridge_session_start (shelf->session, run);
  cross_run_up_to (shelf->session, 4);
}

static void
test_every_change_is_tried_again (Shelf *shelf)
{
  g_autoptr (BridgeRound) again = round_from_path ("UUUU", BRIDGE_SOURCE_CODE);

  fail_and_get_room (shelf, move);
  g_assert_cmpuint (bridge_game_get_position (session_game (shelf->session)), ==, 2);
  fail_and_get_room (shelf, finish);
  g_assert_null (shelf_read (shelf, "game.txt"));
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 2);
  fail_and_get_room (shelf, clear);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 0);
  fail_and_get_room (shelf, put_aside_for_a_run);
  g_assert_cmpuint (bridge_game_get_length (session_game (shelf->session)), ==, 5);
  bridge_session_start (shelf->session, again);
  g_assert_cmpuint (bridge_game_get_attempts (session_game (shelf->session)), ==, 2);
}

static void
test_links_stay_links (Shelf *shelf)
{
  g_autofree char *game = shelf_path (shelf, "game.txt");
  g_autofree char *history = shelf_path (shelf, "history.txt");
  g_autofree char *absolute = shelf_path (shelf, "real-history");

  g_assert_no_errno (symlink ("real-game", game));
  g_assert_no_errno (symlink (absolute, history));
  shelf_write_text (shelf, "real-game", "garbage");
  shelf_write_text (shelf, "real-history", "garbage");
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_restart (shelf);
  clear (shelf);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_start_game (shelf, "UDD", "U");
  shelf_restart (shelf);
  g_assert_true (g_file_test (game, G_FILE_TEST_IS_SYMLINK) &&
                 g_file_test (history, G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
  g_assert_nonnull (session_game (shelf->session));
  assert_taken_text (shelf_read (shelf, "real-game.damaged-1"), "garbage");
}

/* Gives the problems that were told. */
static guint
edit_history_while_running (Shelf *shelf, const char *old_part, const char *new_part)
{
  shelf_empty (shelf);
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_settle (shelf);

  g_autofree char *stored = shelf_read (shelf, "history.txt");
  g_autoptr (GString) text = g_string_new (stored);
  g_assert_cmpuint (g_string_replace (text, old_part, new_part, 1), ==, 1);
  shelf_write (shelf, "history.txt", text);
  shelf_start_game (shelf, "UUU", "UUU");
  shelf_settle (shelf);

  const guint told = shelf->problems->len;
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 2);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 2);
  return told;
}

static void
test_history_changes_meanwhile (Shelf *shelf)
{
  g_assert_cmpuint (edit_history_while_running (shelf, "ooo\n", "ooo"), ==, 0);
  g_assert_cmpuint (edit_history_while_running (shelf, "history 4", "history 1"), ==, 0);
  g_assert_cmpuint (edit_history_while_running (shelf, "ooo\n", "ooo mood=fine\n"), ==, 0);
  g_assert_cmpuint (edit_history_while_running (shelf, "ooo\n", "ooo\ngarbage"), ==, 1);
}

static void
test_newer_files_arrive_meanwhile (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "U");
  shelf_settle (shelf);
  shelf_write_text (shelf, "game.txt", NEWER_GAME);
  shelf_write_text (shelf, "history.txt", "bridge-crossing history 99\n");
  finish (shelf);
  clear (shelf);
  assert_told_once (shelf, "newer");
  shelf_stop (shelf);
  assert_taken_text (shelf_read (shelf, "game.txt"), NEWER_GAME);
  assert_taken_text (shelf_read (shelf, "history.txt"), "bridge-crossing history 99\n");
}

static void
test_another_save_arrives_meanwhile (Shelf *shelf)
{
  g_autoptr (GString) other = load_fixture (1, "game.txt");

  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "U");
  shelf_settle (shelf);
  shelf_write (shelf, "game.txt", other);
  move (shelf);
  assert_told_once (shelf, "Another program");
  assert_taken_text (shelf_read (shelf, "game.txt.damaged-1"), other->str);
}

static void
test_damage_spares_the_other_rounds (Shelf *shelf)
{
  g_autoptr (GString) text = load_fixture (2, "game.txt");
  g_autoptr (BridgeRound) last = round_from_path ("UDDUUDUD", BRIDGE_SOURCE_CODE);

  g_string_replace (text, "falls=1", "falls=3", 1);
  g_string_replace (text, "moves DUU", "moves D?U", 1);
  shelf_write (shelf, "game.txt", text);
  shelf_restart (shelf);
  assert_told_once (shelf, "damaged");
  g_assert_null (session_game (shelf->session));
  bridge_session_start (shelf->session, last);
  g_assert_cmpint (bridge_game_get_state (session_game (shelf->session)), ==, BRIDGE_STATE_FALLEN);
}

/* Without the main loop the history never arrives, so nothing here can be waiting for it. */
static void
test_nothing_waits_for_the_history (Shelf *shelf)
{
  g_autofree char *saved = shelf_path (shelf, "game.txt");

  shelf->session = open_session (shelf->directory);
  shelf_start_game (shelf, "UDD", "UDD");
  while (!g_file_test (saved, G_FILE_TEST_EXISTS))
    g_usleep (1000);
  g_assert_false (has_history (shelf->session));
  shelf_settle (shelf);
  g_assert_cmpint (bridge_session_get_finish (shelf->session)->standing, ==,
                   BRIDGE_STANDING_NEW_BEST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/homes/second-copy-adds-to-the-history", test_second_copy_adds_to_the_history);
  shelf_add_test ("/homes/every-change-is-tried-again", test_every_change_is_tried_again);
  shelf_add_test ("/homes/links-stay-links", test_links_stay_links);
  shelf_add_test ("/homes/history-changes-meanwhile", test_history_changes_meanwhile);
  shelf_add_test ("/homes/newer-files-arrive-meanwhile", test_newer_files_arrive_meanwhile);
  shelf_add_test ("/homes/another-save-arrives-meanwhile", test_another_save_arrives_meanwhile);
  shelf_add_test ("/homes/damage-spares-the-other-rounds", test_damage_spares_the_other_rounds);
  shelf_add_test ("/homes/nothing-waits-for-the-history", test_nothing_waits_for_the_history);
  return g_test_run ();
}
