/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A riddle in play: pencil marks, hints, time, and how its signs look. */

#include "notation.h"
#include "plays.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-look.h"
#include "stepped-clock.h"

/* The worked example of docs/signs.md. Its first deduction is that step 8 is upper. */
#define PATH "DUUDDUDUDUD"
#define SIGNS "u1-2:1 u1-5:2 u8-11:2 u9-11:1 t1-3:1 t4-5:0 t6-10:4"

static BridgeRiddle *
riddle_on (const char *path)
{
  g_autoptr (BridgeClock) clock = stepped_clock_new ("2026-12-25T12:00:00");
  const GDate today = date_from_text ("2026-12-25");
  BridgeChallenge challenge =
      bridge_challenge_of_bridge (bridge_from_path (path), BRIDGE_SOURCE_PRACTICE);

  challenge.kind = BRIDGE_KIND_RIDDLE;
  challenge.grade = BRIDGE_GRADE_MEDIUM;

  BridgeRiddle *riddle = BRIDGE_RIDDLE (bridge_round_begin (challenge, &today));
  *(BridgeSigns *) bridge_riddle_get_signs (riddle) = signs_from_text (strlen (path), SIGNS);
  ((BridgeSigns *) bridge_riddle_get_signs (riddle))->grade = BRIDGE_GRADE_HARD;
  bridge_round_watch (BRIDGE_ROUND (riddle), clock);
  return riddle;
}

static BridgeGame *
game_of (const BridgeRiddle *riddle)
{
  return bridge_round_get_game ((const BridgeRound *) riddle);
}

/* Toggles a pane for each letter of @marks, such as "U.D". */
static void
mark (BridgeRiddle *riddle, const char *marks)
{
  for (guint step = 0; marks[step] != '\0'; step++)
    if (marks[step] != '.')
      bridge_marks_toggle (bridge_riddle_get_marks (riddle),
                           (BridgeCell){ step, marks[step] == 'U' }, NULL);
}

static void
assert_marks (const BridgeRiddle *riddle, const char *marks)
{
  const BridgeSides pencil =
      bridge_marks_get_all (bridge_riddle_get_marks (riddle), game_of (riddle));

  g_assert_cmphex (pencil.steps, ==, sides_from_text (marks).steps);
  g_assert_cmphex (pencil.upper, ==, sides_from_text (marks).upper);
}

static const char *
page_of (const BridgeRiddle *riddle)
{
  const BridgeBooklet *booklet = bridge_riddle_get_booklet (riddle);

  return booklet != NULL ? bridge_booklet_get_page (booklet, booklet->at)->text : NULL;
}

static void
assert_hint (BridgeRiddle *riddle, const char *beginning, guint cost)
{
  bridge_riddle_ask_for_hint (riddle);
  assert_taken_text (g_strndup (page_of (riddle), strlen (beginning)), beginning);
  g_assert_cmpuint (bridge_bits_count (progress_of ((BridgeRound *) riddle).hinted), ==, cost);
}

static void
test_marks (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  mark (riddle, "U.DU.......U");
  assert_marks (riddle, "U.DU");
  mark (riddle, "D.D");
  assert_marks (riddle, "D..U");
  play (game_of (riddle), "UQ");
  mark (riddle, "DU");
  assert_marks (riddle, "D..U");
  bridge_riddle_ask_for_hint (riddle);
  g_assert_null (bridge_riddle_get_booklet (riddle));
  g_assert_cmphex (progress_of ((BridgeRound *) riddle).hinted, ==, 0);
}

/* A mark that changed at the fall would tell of it while the outcome is still held back. */
static void
test_proved_steps_stay_marked (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);
  g_autoptr (GError) error = NULL;

  mark (riddle, ".DD.U");
  play (game_of (riddle), "D");

  g_autoptr (BridgeGame) shown = bridge_game_copy (game_of (riddle));
  play (game_of (riddle), "D");
  g_assert_cmphex (bridge_marks_get_all (bridge_riddle_get_marks (riddle), shown).upper, ==,
                   sides_from_text ("....U").upper);
  play (game_of (riddle), "R");
  assert_marks (riddle, "DUD.U");
  mark (riddle, "UU");
  g_assert_false (bridge_marks_toggle (bridge_riddle_get_marks (riddle),
                                       (BridgeCell){ 1, BRIDGE_SIDE_DOWN }, &error));
  g_assert_cmpstr (error->message, ==, "Step 2 is proved, and keeps its mark.");
  assert_marks (riddle, "DUD.U");
}

static void
assert_retraces (BridgeRiddle *riddle, BridgeWay way, const char *marks)
{
  g_assert_true (bridge_marks_can_retrace (bridge_riddle_get_marks (riddle), way));
  bridge_marks_retrace (bridge_riddle_get_marks (riddle), way);
  assert_marks (riddle, marks);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  g_assert_false (bridge_marks_can_clear (bridge_riddle_get_marks (riddle)));
  mark (riddle, "U.D");
  bridge_marks_draw_on (bridge_riddle_get_marks (riddle), (BridgeCell){ 3, BRIDGE_SIDE_UP });
  bridge_marks_replace (bridge_riddle_get_marks (riddle), (BridgeSides){ 0 });
  bridge_marks_replace (bridge_riddle_get_marks (riddle), (BridgeSides){ 0 });
  assert_marks (riddle, "");
  assert_retraces (riddle, BRIDGE_UNDO, "U.DU");
  assert_retraces (riddle, BRIDGE_UNDO, "U");
  assert_retraces (riddle, BRIDGE_UNDO, "");
  g_assert_false (bridge_marks_can_retrace (bridge_riddle_get_marks (riddle), BRIDGE_UNDO));
  assert_retraces (riddle, BRIDGE_REDO, "U");
  mark (riddle, "D");
  g_assert_false (bridge_marks_can_retrace (bridge_riddle_get_marks (riddle), BRIDGE_REDO));
  assert_retraces (riddle, BRIDGE_UNDO, "U");
  bridge_marks_draw_on (bridge_riddle_get_marks (riddle), (BridgeCell){ 1, BRIDGE_SIDE_UP });
  assert_retraces (riddle, BRIDGE_UNDO, "U");
}

static void
test_undo_has_no_limit (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  for (guint i = 0; i < 10000; i++)
    mark (riddle, "U");
  for (guint i = 0; i < 10000; i++)
    assert_retraces (riddle, BRIDGE_UNDO, i % 2 == 0 ? "U" : "");
}

static void
test_undo_takes_back_no_move_or_cost (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  act (BRIDGE_ROUND (riddle), "HHHH");
  mark (riddle, "DD");
  play (game_of (riddle), "DD");
  g_assert_false (bridge_marks_can_retrace (bridge_riddle_get_marks (riddle), BRIDGE_UNDO));
  play (game_of (riddle), "RD");
  assert_retraces (riddle, BRIDGE_UNDO, "DU");
  g_assert_cmpuint (bridge_game_get_position (game_of (riddle)), ==, 1);
  g_assert_cmpuint (bridge_game_get_attempts (game_of (riddle)), ==, 2);
  g_assert_cmpuint (bridge_round_get_finish (BRIDGE_ROUND (riddle)).hints, ==, 1);
  assert_retraces (riddle, BRIDGE_REDO, "DU.....U");
  g_assert_false (bridge_marks_can_retrace (bridge_riddle_get_marks (riddle), BRIDGE_REDO));
}

static void
assert_crosses_to (BridgeRiddle *riddle, BridgeState state, guint position)
{
  g_assert_true (bridge_marks_cross (bridge_riddle_get_marks (riddle), NULL));
  g_assert_cmpint (bridge_game_get_state (game_of (riddle)), ==, state);
  g_assert_cmpuint (bridge_game_get_position (game_of (riddle)), ==, position);
}

static void
assert_cannot_cross (BridgeRiddle *riddle, const char *advice)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (bridge_marks_cross (bridge_riddle_get_marks (riddle), &error));
  g_assert_true (g_str_has_prefix (error->message, advice));
}

static void
test_cross (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  mark (riddle, ".U.UD");
  assert_cannot_cross (riddle, "Mark a pane of step 1 first.");
  mark (riddle, "D");
  assert_crosses_to (riddle, BRIDGE_STATE_CROSSING, 2);
  assert_cannot_cross (riddle, "Mark a pane of step 3 first.");
  mark (riddle, "..U");
  assert_crosses_to (riddle, BRIDGE_STATE_FALLEN, 3);
  assert_cannot_cross (riddle, "You have fallen.");
  play (game_of (riddle), "R");
  assert_crosses_to (riddle, BRIDGE_STATE_CROSSING, 5);
  mark (riddle, ".....UDUDUD");
  assert_crosses_to (riddle, BRIDGE_STATE_WON, 11);
  assert_cannot_cross (riddle, "This game is over.");
  g_assert_cmpuint (bridge_game_get_n_falls (game_of (riddle)), ==, 1);
}

static void
assert_lit (BridgeRiddle *riddle, const char *signs)
{
  assert_taken_text (text_of_signs (bridge_riddle_get_signs (riddle),
                                    bridge_riddle_find_looks (riddle, game_of (riddle)).lit),
                     signs);
}

static void
test_all_pages_are_one_hint (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  assert_hint (riddle, "Subtract: ", 1);
  assert_lit (riddle, "u8-11:2 u9-11:1");
  assert_hint (riddle, "Steps 9 to 11 have 1 upper", 1);
  assert_lit (riddle, "u8-11:2 u9-11:1");
  bridge_riddle_turn_pages (riddle, -5);
  assert_hint (riddle, "Steps 9 to 11 have 1 upper", 1);
  bridge_riddle_close_hint (riddle);
  assert_lit (riddle, "");
  act (BRIDGE_ROUND (riddle), "HHH");
  assert_lit (riddle, "u8-11:2");
  assert_marks (riddle, "");
  assert_hint (riddle, "Marked: step 8 is upper.", 1);
  assert_marks (riddle, ".......U");
  assert_retraces (riddle, BRIDGE_UNDO, "");
  assert_hint (riddle, "Subtract: ", 1);
  mark (riddle, ".......U");
  g_assert_null (page_of (riddle));
  assert_hint (riddle, "Zigzag: ", 2);
  act (BRIDGE_ROUND (riddle), "HH");
  assert_marks (riddle, ".....UDUDU");
}

/* It has promised its answer at no further cost. */
static void
test_open_hint_outlasts_other_marks (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  mark (riddle, ".......U");
  assert_hint (riddle, "Zigzag: ", 1);
  mark (riddle, "U....UU");
  assert_hint (riddle, "Steps 6 to 10 reach 4 turns", 1);
  assert_hint (riddle, "Marked: ", 1);
  assert_marks (riddle, "U....UDUDU");
}

/* The next reason supposes that step 4 is upper. */
static void
test_trial_marks_cost_nothing (void)
{
  const char *const trials[] = { "...D", "D..UU" };

  for (gsize i = 0; i < G_N_ELEMENTS (trials); i++) {
    g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

    mark (riddle, ".....UDUDUD");
    assert_hint (riddle, "Suppose: ", 1);
    mark (riddle, trials[i]);
    assert_hint (riddle, "In steps 4 to 5, one mark", 1);
    assert_marks (riddle, ".....UDUDUD");
    bridge_riddle_turn_pages (riddle, BRIDGE_MAX_LINKS);
    assert_marks (riddle, "...D.UDUDUD");
  }
}

static void
test_hint_goes_with_its_grounds (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  mark (riddle, ".......U");
  act (BRIDGE_ROUND (riddle), "HH");
  mark (riddle, ".......D");
  g_assert_null (page_of (riddle));
  mark (riddle, ".......U");
  act (BRIDGE_ROUND (riddle), "HH+");
  g_assert_null (page_of (riddle));
}

static void
test_wrong_mark_comes_first (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  mark (riddle, "D.D.U");
  assert_hint (riddle, "A mark is wrong.", 1);
  assert_marks (riddle, "D.D.U");
  g_assert_cmphex (bridge_riddle_find_looks (riddle, game_of (riddle)).lit, ==, 0);
  assert_hint (riddle, "The mark on step 3 was", 1);
  assert_marks (riddle, "D.U.U");
  assert_hint (riddle, "A mark is wrong.", 2);
  assert_hint (riddle, "The mark on step 5 was", 2);
  assert_hint (riddle, "Count: ", 3);
}

/* The player thought better of it, and crossed on the other pane. */
static void
test_mark_left_behind_costs_no_hint (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);

  mark (riddle, "U");
  play (game_of (riddle), "D");
  assert_hint (riddle, "Count: ", 1);
}

/* Gives how many it took. */
static guint
take_hints_to_the_end (BridgeRiddle *riddle)
{
  const guint length = bridge_game_get_length (game_of (riddle));
  guint cost = 0;

  while (progress_of ((BridgeRound *) riddle).pencil.steps != bridge_bits_below (length)) {
    assert_hint (riddle, "", ++cost);
    while (!g_str_has_prefix (page_of (riddle), "Marked: ")) {
      g_assert_true (g_regex_match_simple ("^[A-Z][^{}%]*[^ ]\\.$", page_of (riddle), 0, 0));
      assert_hint (riddle, "", cost);
    }
  }
  return cost;
}

static void
test_hints_alone_solve_the_dailies (void)
{
  GDate day = date_from_text ("2026-12-28");

  for (guint i = 0; i < 365; i++, g_date_add_days (&day, 1)) {
    g_autoptr (BridgeRound) round = bridge_round_begin (bridge_challenge_of_day (&day), &day);
    BridgeRiddle *riddle = BRIDGE_RIDDLE (round);
    const guint cost = take_hints_to_the_end (riddle);

    assert_hint (riddle, "Every step is settled", cost + 1);
    assert_hint (riddle, "Every step is settled", cost + 1);
    bridge_marks_cross (bridge_riddle_get_marks (riddle), NULL);

    const BridgeFinish finish = bridge_round_get_finish (round);
    g_assert_true (finish.won && bridge_finish_is_possible (&finish));
  }
}

static void
test_stopwatch (void)
{
  g_autoptr (BridgeClock) clock = stepped_clock_new ("2026-12-25T12:00:00");
  g_autoptr (BridgeRound) round = round_from_text (TODAYS_CODE, BRIDGE_KIND_PLAIN);

  stepped_clock_step (clock, 5000);
  bridge_round_watch (round, clock);
  stepped_clock_step (clock, 999);
  g_assert_false (bridge_round_is_begun (round));
  bridge_round_watch (round, clock);
  stepped_clock_step (clock, 1001);
  g_assert_true (bridge_round_is_begun (round));
  bridge_round_watch (round, NULL);
  stepped_clock_step (clock, 60000);
  bridge_round_watch (round, clock);
  act (round, "-R");
  stepped_clock_step (clock, 1);
  act (round, "W");
  bridge_round_watch (round, clock);
  stepped_clock_step (clock, 60000);
  g_assert_cmpuint (bridge_round_get_finish (round).seconds, ==, 3);
}

static void
test_stopwatch_has_an_end (void)
{
  g_autoptr (BridgeClock) clock = stepped_clock_new ("2026-12-25T12:00:00");
  g_autoptr (BridgeRound) round = round_from_text (TODAYS_CODE, BRIDGE_KIND_PLAIN);

  bridge_round_watch (round, clock);
  stepped_clock_step (clock, 101 * 3600 * 1000);
  act (round, "W");
  g_assert_cmpuint (bridge_round_get_finish (round).seconds, ==, BRIDGE_MAX_SECONDS);
}

/* The signs are true of only one of the paths, so a look that went by the path would differ. */
static void
test_looks_go_by_the_board (void)
{
  const char *const paths[] = { PATH, "DUDUUDUDUDU" };
  const struct {
    const char *marks, *moves, *settled, *contradicted;
  } cases[] = {
    { "", "", "", "" },
    { "UD", "", "u1-2:1", "" },
    { "...UD", "", "", "t4-5:0" },
    { "UUU", "", "", "u1-2:1 u1-5:2 t1-3:1" },
    { ".....U.D", "", "", "t6-10:4" },
    { "UUU", "DU", "u1-2:1 t1-3:1", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases) * 2; i++) {
    g_autoptr (BridgeRiddle) riddle = riddle_on (paths[i % 2]);
    const BridgeSigns *signs = bridge_riddle_get_signs (riddle);

    mark (riddle, cases[i / 2].marks);
    play (game_of (riddle), cases[i / 2].moves);

    const BridgeSignLooks looks = bridge_riddle_find_looks (riddle, game_of (riddle));
    assert_taken_text (text_of_signs (signs, looks.settled), cases[i / 2].settled);
    assert_taken_text (text_of_signs (signs, looks.contradicted), cases[i / 2].contradicted);
    g_assert_cmphex (looks.lit, ==, 0);
  }
}

static void
test_fall_lights_signs_once_it_is_shown (void)
{
  g_autoptr (BridgeRiddle) riddle = riddle_on (PATH);
  BridgeGame *game = game_of (riddle);

  play (game, "D");
  g_autoptr (BridgeGame) shown = bridge_game_copy (game);
  play (game, "D");
  g_assert_cmphex (bridge_riddle_find_looks (riddle, shown).lit, ==, 0);
  assert_taken_text (
      text_of_signs (bridge_riddle_get_signs (riddle), bridge_riddle_find_looks (riddle, game).lit),
      "u1-2:1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/riddle/marks", test_marks);
  g_test_add_func ("/riddle/proved-steps-stay-marked", test_proved_steps_stay_marked);
  g_test_add_func ("/riddle/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/riddle/undo-has-no-limit", test_undo_has_no_limit);
  g_test_add_func ("/riddle/undo-takes-back-no-move-or-cost", test_undo_takes_back_no_move_or_cost);
  g_test_add_func ("/riddle/cross", test_cross);
  g_test_add_func ("/riddle/all-pages-are-one-hint", test_all_pages_are_one_hint);
  g_test_add_func ("/riddle/open-hint-outlasts-other-marks", test_open_hint_outlasts_other_marks);
  g_test_add_func ("/riddle/trial-marks-cost-nothing", test_trial_marks_cost_nothing);
  g_test_add_func ("/riddle/hint-goes-with-its-grounds", test_hint_goes_with_its_grounds);
  g_test_add_func ("/riddle/wrong-mark-comes-first", test_wrong_mark_comes_first);
  g_test_add_func ("/riddle/hints-alone-solve-the-dailies", test_hints_alone_solve_the_dailies);
  g_test_add_func ("/riddle/stopwatch", test_stopwatch);
  g_test_add_func ("/riddle/stopwatch-has-an-end", test_stopwatch_has_an_end);
  g_test_add_func ("/riddle/looks-go-by-the-board", test_looks_go_by_the_board);
  g_test_add_func ("/riddle/fall-lights-signs", test_fall_lights_signs_once_it_is_shown);
  g_test_add_func ("/riddle/mark-left-behind-costs-no-hint", test_mark_left_behind_costs_no_hint);
  return g_test_run ();
}
