/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-days.h"
#include "bridge-finish-list.h"
#include "games.h"
#include "plays.h"
#include "shelf.h"
#include "stepped-clock.h"

static BridgeGame *
game_of (const Shelf *shelf)
{
  return session_game (shelf->session);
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
  g_autoptr (BridgeRound) round = round_from_path ("UDD", BRIDGE_SOURCE_PRACTICE);

  shelf_restart (shelf);
  bridge_session_start (shelf->session, round);
  shelf_restart (shelf);
  play (game_of (shelf), "UDD");
  g_assert_cmpint (bridge_session_get_finish (shelf->session)->standing, ==,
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
  g_signal_connect_swapped (shelf->session, "put-aside", G_CALLBACK (count), &offers);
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

static BridgeRound *
start_riddle (Shelf *shelf)
{
  session_ask_for (shelf->session, bridge_challenge_of_riddle (8, BRIDGE_GRADE_EASY));
  return bridge_session_get_round (shelf->session);
}

static guint64
id_in_play (const Shelf *shelf)
{
  return bridge_round_get_id (bridge_session_get_round (shelf->session));
}

static guint64
continue_kind (Shelf *shelf, BridgeKind kind)
{
  BridgeRound *round = bridge_waiting_find_of_kind (bridge_session_get_save (shelf->session), kind);

  if (round == NULL)
    return 0;

  bridge_session_start (shelf->session, round);
  return id_in_play (shelf);
}

static void
test_every_begun_game_waits (Shelf *shelf)
{
  guint64 riddles[2] = { 0 };

  shelf_restart (shelf);
  for (gsize i = 0; i < G_N_ELEMENTS (riddles); i++) {
    bridge_marks_toggle (bridge_riddle_get_marks (BRIDGE_RIDDLE (start_riddle (shelf))),
                         (BridgeCell){ 3, BRIDGE_SIDE_UP }, NULL);
    riddles[i] = id_in_play (shelf);
  }
  shelf_start_game (shelf, "UDDU", "DRU");
  g_autofree char *plain = describe_game (game_of (shelf));
  start_riddle (shelf);
  shelf_start_game (shelf, "UUU", "UUU");
  shelf_restart (shelf);

  g_assert_cmpuint (continue_kind (shelf, BRIDGE_KIND_PLAIN), !=, 0);
  assert_taken_text (describe_game (game_of (shelf)), plain);
  for (gsize i = G_N_ELEMENTS (riddles); i > 0; i--) {
    g_assert_cmphex (continue_kind (shelf, BRIDGE_KIND_RIDDLE), ==, riddles[i - 1]);
    g_assert_cmphex (progress_of (shelf_get_round (shelf)).pencil.upper, ==, 1 << 3);
    shelf_act (shelf, "W");
  }
  g_assert_cmpuint (continue_kind (shelf, BRIDGE_KIND_RIDDLE), ==, 0);
  g_assert_cmpuint (continue_kind (shelf, BRIDGE_KIND_PLAIN), !=, 0);
  g_assert_cmpuint (count_solved (&shelf_get_totals (shelf)->grades[BRIDGE_GRADE_EASY]), ==, 2);
}

static void
test_a_look_at_a_riddle_costs_no_undo (Shelf *shelf)
{
  shelf_restart (shelf);
  bridge_session_set_watched (shelf->session, TRUE);
  bridge_marks_toggle (bridge_riddle_get_marks (BRIDGE_RIDDLE (start_riddle (shelf))),
                       (BridgeCell){ 3, BRIDGE_SIDE_UP }, NULL);

  const guint64 marked = id_in_play (shelf);
  start_riddle (shelf);
  stepped_clock_step (bridge_session_get_clock (shelf->session), 5000);
  start_riddle (shelf);
  g_assert_true (bridge_session_undo (shelf->session));
  g_assert_cmphex (id_in_play (shelf), ==, marked);

  start_riddle (shelf);
  shelf_restart (shelf);
  g_assert_true (bridge_session_undo (shelf->session));
  g_assert_cmphex (id_in_play (shelf), ==, marked);
}

static void
test_lesson_leads_back (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDDU", "U");

  const guint64 untouched = bridge_round_get_id (start_riddle (shelf));
  session_ask_for (shelf->session, bridge_challenge_of_lesson (bridge_lessons));
  shelf_act (shelf, "++");
  session_ask_for (shelf->session, bridge_challenge_of_lesson (bridge_lessons));
  shelf_restart (shelf);
  g_assert_cmpuint (bridge_game_get_position (game_of (shelf)), ==, 2);
  shelf_act (shelf, "W");
  session_ask_for (shelf->session, bridge_challenge_of_lesson (bridge_lessons));
  shelf_act (shelf, "W");
  g_assert_true (bridge_session_undo (shelf->session));
  g_assert_cmphex (id_in_play (shelf), ==, untouched);

  shelf_start_game (shelf, "UUU", "UUU");
  session_ask_for (shelf->session, bridge_challenge_of_lesson (bridge_lessons));
  shelf_act (shelf, "W");
  g_assert_false (bridge_session_undo (shelf->session));
}

static void
test_lessons_keep_their_progress_and_no_record (Shelf *shelf)
{
  shelf_restart (shelf);

  const guint64 riddle = bridge_round_get_id (start_riddle (shelf));
  for (guint i = 1; i < BRIDGE_N_LESSONS; i++) {
    session_ask_for (shelf->session, bridge_challenge_of_lesson (&bridge_lessons[i]));
    g_assert_cmpuint (bridge_game_get_length (game_of (shelf)), ==,
                      strlen (bridge_lessons[i].path));
    shelf_act (shelf, i == 2 ? "-Q" : i == 4 ? "+" : "W");
  }
  session_ask_for (shelf->session, bridge_challenge_of_lesson (&bridge_lessons[2]));
  session_ask_for (shelf->session, bridge_challenge_of_lesson (&bridge_lessons[4]));
  shelf_restart (shelf);
  g_assert_true (bridge_session_undo (shelf->session));
  g_assert_cmphex (id_in_play (shelf), ==, riddle);
  g_assert_cmphex (bridge_ledger_get_lessons (bridge_session_get_ledger (shelf->session)), ==,
                   0x1EA);
  g_assert_cmpmem (shelf_get_totals (shelf), sizeof (BridgeTotals), &(BridgeTotals){ 0 },
                   sizeof (BridgeTotals));
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

static void
test_continues_the_very_game (Shelf *shelf)
{
  g_autoptr (BridgeRound) friends = round_from_path ("UDD", BRIDGE_SOURCE_CODE);

  shelf_restart (shelf);
  bridge_session_start (shelf->session, friends);
  play (game_of (shelf), "U");
  shelf_start_game (shelf, "UDD", "UD");
  bridge_session_start (shelf->session, friends);
  g_assert_true (shelf_get_round (shelf) == friends);
}

static void
test_oldest_game_is_dropped (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDDU", "U");

  const guint64 oldest = id_in_play (shelf);
  for (guint i = 0; i < BRIDGE_MAX_ASIDE; i++)
    shelf_start_game (shelf, "UDD", "U");
  g_assert_null (bridge_ledger_find (bridge_session_get_ledger (shelf->session), oldest));
  shelf_start_game (shelf, "UDD", "U");
  shelf_restart (shelf);
  g_assert_true (bridge_ledger_find (bridge_session_get_ledger (shelf->session), oldest)->dropped);
  g_assert_cmpuint (bridge_session_get_save (shelf->session)->aside->len, ==, BRIDGE_MAX_ASIDE);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 0);
}

static void
test_random_bridge_is_no_daily (Shelf *shelf)
{
  const GDate today = date_from_text ("2026-12-25");
  g_autoptr (Bridge) bridge = bridge_new_from_number (bridge_challenge_of_day (&today).seed, NULL);
  g_autofree char *path = path_of_bridge (bridge);

  shelf_restart (shelf);
  shelf_start_game (shelf, path, "");
  shelf_act (shelf, "+");
  g_assert_cmpint (bridge_day_get_state (shelf->session, &today), ==, BRIDGE_DAY_NEW);
  shelf_ask_for_day (shelf, "2026-12-25");
  g_assert_true (BRIDGE_IS_RIDDLE (shelf_get_round (shelf)));
  g_assert_cmpuint (bridge_game_get_position (game_of (shelf)), ==, 0);
}

static void
test_same_code_keeps_the_falls (Shelf *shelf)
{
  g_autoptr (BridgeRound) first = round_from_path ("UDD", BRIDGE_SOURCE_CODE);
  g_autoptr (BridgeRound) again = round_from_path ("UDD", BRIDGE_SOURCE_CODE);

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
  g_autoptr (BridgeRound) round = round_from_path ("UDD", BRIDGE_SOURCE_RANDOM);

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
  g_autoptr (BridgeRound) round = round_from_path ("UDD", BRIDGE_SOURCE_RANDOM);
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

static void
test_finishing_is_signalled (Shelf *shelf)
{
  guint finished = 0;

  shelf_restart (shelf);
  g_signal_connect_swapped (bridge_session_get_ledger (shelf->session), "entered",
                            G_CALLBACK (count), &finished);
  shelf_start_game (shelf, "UDD", "UU");
  g_assert_cmpuint (finished, ==, 0);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_start_game (shelf, "UDD", "DQ");
  g_assert_cmpuint (finished, ==, 2);
}

static void
start_run (Shelf *shelf)
{
  g_autoptr (BridgeRound) run = round_of_run ();

  bridge_session_start (shelf->session, run);
}

static void
test_restart_gives_a_run_nothing (Shelf *shelf)
{
  shelf_restart (shelf);
  start_run (shelf);
  fall_in_run (game_of (shelf));
  play (game_of (shelf), "R");
  cross_run_up_to (shelf->session, 4);
  skip_showing (game_of (shelf));
  shelf_restart (shelf);
  g_assert_false (bridge_game_is_showing (game_of (shelf)));
  bridge_game_move (game_of (shelf),
                    bridge_get_safe_side (bridge_game_get_bridge (game_of (shelf)), 0), NULL);
  shelf_restart (shelf);
  g_assert_false (bridge_game_is_showing (game_of (shelf)));
  fall_in_run (game_of (shelf));
  shelf_start_game (shelf, "UDD", "");
  bridge_session_undo (shelf->session);
  shelf_restart (shelf);
  g_assert_cmpuint (falls_left_in (session_run (shelf->session)), ==, 1);
  play (game_of (shelf), "R");
  fall_in_run (game_of (shelf));

  g_autofree char *ended = format_save (bridge_session_get_round (shelf->session));
  shelf_stop (shelf);
  shelf_write_text (shelf, "game.txt", ended); /* as if killed before it was removed */
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
  g_assert_null (game_of (shelf));
  g_assert_cmpuint (bridge_ledger_list_runs (bridge_session_get_ledger (shelf->session))->len, ==,
                    1);
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 4);
}

static void
test_marked_showing_is_assistance (Shelf *shelf)
{
  shelf_restart (shelf);
  g_object_set (shelf->session, "assist", TRUE, NULL);
  start_run (shelf);
  skip_showing (game_of (shelf));
  g_object_set (shelf->session, "assist", FALSE, NULL);
  g_assert_true (bridge_round_is_assisted (bridge_session_get_round (shelf->session)));
}

static void
note_change (GListModel *list, guint position, guint removed, guint added, GString *log)
{
  g_string_append_printf (log, "%u-%u+%u ", position, removed, added);
}

static void
test_list_follows_the_store (Shelf *shelf)
{
  g_autoptr (GString) log = g_string_new (NULL);

  shelf_restart (shelf);
  g_autoptr (GListModel) list = bridge_finish_list_new (bridge_session_get_ledger (shelf->session),
                                                        bridge_ledger_list_bridges);
  g_signal_connect (list, "items-changed", G_CALLBACK (note_change), log);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_start_game (shelf, "UDDU", "DQ");

  g_autoptr (BridgeFinishItem) latest = g_list_model_get_item (list, 0);
  g_assert_cmpuint (bridge_finish_get_length (bridge_finish_item_get (latest)), ==, 4);
  g_assert_null (g_list_model_get_item (list, 2));
  bridge_session_clear_statistics (shelf->session);
  g_assert_cmpstr (log->str, ==, "0-0+1 0-0+1 0-2+0 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/session/resumes-every-moment", test_resumes_every_moment);
  shelf_add_test ("/session/practice-stays-practice", test_practice_stays_practice);
  shelf_add_test ("/session/finished-games-are-recorded", test_finished_games_are_recorded);
  shelf_add_test ("/session/clearing-keeps-the-game", test_clearing_keeps_the_game);
  shelf_add_test ("/session/finishing-is-signalled", test_finishing_is_signalled);
  shelf_add_test ("/session/restart-gives-a-run-nothing", test_restart_gives_a_run_nothing);
  shelf_add_test ("/session/marked-showing-is-assistance", test_marked_showing_is_assistance);
  shelf_add_test ("/session/list-follows-the-store", test_list_follows_the_store);
  shelf_add_test ("/session/undo", test_undo);
  shelf_add_test ("/session/undo-can-be-undone", test_undo_can_be_undone);
  shelf_add_test ("/session/same-code-keeps-the-falls", test_same_code_keeps_the_falls);
  shelf_add_test ("/session/a-glance-is-assistance", test_a_glance_at_known_panes_is_assistance);
  shelf_add_test ("/session/interrupted-finish-counts-once", test_interrupted_finish_counts_once);
  shelf_add_test ("/session/stale-save-counts-once", test_stale_save_counts_once);
  shelf_add_test ("/session/every-begun-game-waits", test_every_begun_game_waits);
  shelf_add_test ("/session/a-look-at-a-riddle-costs-no-undo",
                  test_a_look_at_a_riddle_costs_no_undo);
  shelf_add_test ("/session/continues-the-very-game", test_continues_the_very_game);
  shelf_add_test ("/session/lesson-leads-back", test_lesson_leads_back);
  shelf_add_test ("/session/lessons-keep-their-progress",
                  test_lessons_keep_their_progress_and_no_record);
  shelf_add_test ("/session/oldest-game-is-dropped", test_oldest_game_is_dropped);
  shelf_add_test ("/session/random-bridge-is-no-daily", test_random_bridge_is_no_daily);
  return g_test_run ();
}
