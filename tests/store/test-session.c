/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "shelf.h"

static BridgeGame *
game_of (const Shelf *shelf)
{
  return bridge_session_get_game (shelf->session);
}

static void
test_resumes_every_moment (Shelf *shelf)
{
  shelf_restart (shelf);
  g_assert_null (game_of (shelf));
  shelf_start_game (shelf, "UDDU", "");
  for (const char *letter = "UURDRUDURUDD"; *letter != '\0'; letter++) {
    g_assert_true (try_letter (game_of (shelf), *letter, NULL));
    g_autofree char *before = describe_game (game_of (shelf));

    shelf_restart (shelf);
    assert_taken_text (describe_game (game_of (shelf)), before);
    g_assert_cmpuint (shelf->problems->len, ==, 0);
  }
}

static void
test_practice_stays_practice (Shelf *shelf)
{
  g_autoptr (BridgeRound) round = round_from_path ("UDD", BRIDGE_ORIGIN_PRACTICE);

  shelf_restart (shelf);
  bridge_session_start (shelf->session, round);
  shelf_restart (shelf);
  play (game_of (shelf), "UDD");
  g_assert_cmpint (bridge_session_get_entry (shelf->session)->standing, ==,
                   BRIDGE_STANDING_PRACTICE);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 0);
}

static void
test_finished_games_are_recorded (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "UURUDD");
  shelf_start_game (shelf, "UDDU", "DQ");
  shelf_restart (shelf);
  g_assert_null (game_of (shelf));
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 2);
  g_assert_cmpuint (shelf_get_totals (shelf)->wins, ==, 1);
}

static void
test_clearing_keeps_the_game (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_start_game (shelf, "UDD", "U");
  bridge_session_clear_statistics (shelf->session);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 0);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 0);
  g_assert_cmpuint (bridge_game_get_position (game_of (shelf)), ==, 1);
}

static void
count (guint *times)
{
  (*times)++;
}

static void
test_undo (Shelf *shelf)
{
  guint offers = 0;

  shelf_restart (shelf);
  g_signal_connect_swapped (shelf->session, "replaced", G_CALLBACK (count), &offers);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_start_game (shelf, "UDDU", "DRUU");
  g_assert_cmpuint (offers, ==, 0);

  g_autofree char *before = describe_game (game_of (shelf));
  shelf_start_game (shelf, "DDD", "");
  shelf_start_game (shelf, "UUU", "");
  g_assert_cmpuint (offers, ==, 2);
  bridge_session_undo (shelf->session);
  shelf_restart (shelf);
  assert_taken_text (describe_game (game_of (shelf)), before);
}

static void
test_undo_can_be_undone (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDDU", "U");
  shelf_start_game (shelf, "DDD", "DD");
  bridge_session_undo (shelf->session);
  g_assert_cmpuint (bridge_game_get_length (game_of (shelf)), ==, 4);
  bridge_session_undo (shelf->session);
  g_assert_cmpuint (bridge_game_get_position (game_of (shelf)), ==, 2);
}

static void
test_same_code_keeps_the_falls (Shelf *shelf)
{
  g_autoptr (BridgeRound) first = round_from_path ("UDD", BRIDGE_ORIGIN_CODE);
  g_autoptr (BridgeRound) again = round_from_path ("UDD", BRIDGE_ORIGIN_CODE);

  shelf_restart (shelf);
  bridge_session_start (shelf->session, first);
  play (game_of (shelf), "DR");
  bridge_session_start (shelf->session, again);
  g_assert_true (bridge_session_get_round (shelf->session) == first);
  shelf_start_game (shelf, "DDD", "");
  bridge_session_start (shelf->session, again);
  g_assert_true (bridge_session_get_round (shelf->session) == first);
}

static void
test_a_glance_at_known_panes_is_assistance (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "");
  g_object_set (shelf->session, "assist", TRUE, "assist", FALSE, NULL);
  play (game_of (shelf), "UDD");
  g_assert_cmpuint (shelf_get_totals (shelf)->flawless, ==, 1);

  shelf_start_game (shelf, "UDD", "UUR");
  g_object_set (shelf->session, "assist", TRUE, "assist", FALSE, NULL);
  shelf_restart (shelf);
  play (game_of (shelf), "UDD");
  g_assert_cmpuint (shelf_get_totals (shelf)->wins, ==, 2);
  g_assert_cmpuint (shelf_get_totals (shelf)->flawless, ==, 1);
}

/* A kill can leave a finished game in game.txt, before or after it reached the history. */
static void
test_interrupted_finish_counts_once (Shelf *shelf)
{
  g_autoptr (BridgeRound) round = round_from_path ("UDD", BRIDGE_ORIGIN_RANDOM);

  play (bridge_round_get_game (round), "UDD");
  g_autofree char *finished = format_save (round);
  for (int run = 0; run < 2; run++) {
    shelf_write_text (shelf, "game.txt", finished);
    shelf_restart (shelf);
    shelf_restart (shelf);
    g_assert_null (game_of (shelf));
    g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
  }
}

static void
test_stale_save_counts_once (Shelf *shelf)
{
  g_autoptr (BridgeRound) round = round_from_path ("UDD", BRIDGE_ORIGIN_RANDOM);
  g_autofree char *begun = format_save (round);

  for (int run = 0; run < 2; run++) {
    shelf_stop (shelf);
    shelf_write_text (shelf, "game.txt", begun);
    shelf_restart (shelf);
    play (game_of (shelf), "UDD");
    g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
  }
  shelf_restart (shelf);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/session/resumes-every-moment", test_resumes_every_moment);
  shelf_add_test ("/session/practice-stays-practice", test_practice_stays_practice);
  shelf_add_test ("/session/finished-games-are-recorded", test_finished_games_are_recorded);
  shelf_add_test ("/session/clearing-keeps-the-game", test_clearing_keeps_the_game);
  shelf_add_test ("/session/undo", test_undo);
  shelf_add_test ("/session/undo-can-be-undone", test_undo_can_be_undone);
  shelf_add_test ("/session/same-code-keeps-the-falls", test_same_code_keeps_the_falls);
  shelf_add_test ("/session/a-glance-is-assistance", test_a_glance_at_known_panes_is_assistance);
  shelf_add_test ("/session/interrupted-finish-counts-once", test_interrupted_finish_counts_once);
  shelf_add_test ("/session/stale-save-counts-once", test_stale_save_counts_once);
  return g_test_run ();
}
