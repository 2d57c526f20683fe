/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Riddles and runs as they are stored, put aside and counted. */

#include "bridge-days.h"
#include "bridge-standings.h"
#include "formats/bridge-save.h"
#include "plays.h"
#include "stepped-clock.h"

#define XMAS "2026-12-25"

static const BridgeLedger *
ledger_of (const Shelf *shelf)
{
  return bridge_session_get_ledger (shelf->session);
}

static BridgeRun *
run_of (const Shelf *shelf)
{
  return BRIDGE_RUN (shelf_get_round (shelf));
}

static void
ask_for_run (Shelf *shelf, const char *code)
{
  session_request (shelf->session, request_from_text (code, BRIDGE_KIND_RUN));
}

static void
open_version (Shelf *shelf, guint version)
{
  g_autoptr (GString) game = load_fixture (version, "game.txt");
  g_autoptr (GString) history = load_fixture (version, "history.txt");

  shelf_empty (shelf);
  shelf_write (shelf, "game.txt", game);
  shelf_write (shelf, "history.txt", history);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

/* Never change the fixture: every release must open it. */
static void
test_version_3 (Shelf *shelf)
{
  open_version (shelf, 3);

  const BridgeProgress progress = progress_of (shelf_get_round (shelf));
  g_assert_cmphex (progress.pencil.steps, ==, 0x83);
  g_assert_cmphex (progress.pencil.upper, ==, 0x80);
  g_assert_cmpuint (progress.milliseconds, ==, 41500);
  g_assert_cmpuint (bridge_round_get_stakes (shelf_get_round (shelf))->friends.scores[0].seconds,
                    ==, 151);
  g_assert_cmpuint (bridge_friend_book_list (bridge_ledger_get_friends (ledger_of (shelf)))->len,
                    ==, 3);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 11);
  g_assert_cmpuint (count_solved (&shelf_get_totals (shelf)->grades[BRIDGE_GRADE_MEDIUM]), ==, 1);
  g_assert_cmpuint (shelf_get_totals (shelf)->grades[BRIDGE_GRADE_MEDIUM].best_seconds[10], ==, 0);
  g_assert_cmpuint (shelf_get_recent (shelf, BRIDGE_KIND_PLAIN, 1)->seconds, ==, 151);
  ask_for_run (shelf, "FAC-0WN");
  g_assert_cmpuint (falls_left_in (run_of (shelf)), ==, 2);
  g_assert_true (note_of (shelf_get_round (shelf), "reshown"));
}

static void
test_version_4_is_written_as_it_is_read (void)
{
  g_autoptr (BridgeSave) save = bridge_save_new ();
  g_autoptr (BridgeHistory) history = bridge_history_new ();
  g_autoptr (GString) game = load_fixture (4, "game.txt");
  g_autoptr (GString) lines = load_fixture (4, "history.txt");
  g_autofree char *game_before = g_strdup (game->str);
  g_autofree char *lines_before = g_strdup (lines->str);

  bridge_save_parse (save, game);
  bridge_history_parse (history, lines);
  assert_taken_text (bridge_save_format (save), game_before);
  assert_taken_text (bridge_history_format (history), lines_before);
}

static void
test_version_2_keeps_its_friends_and_its_run (Shelf *shelf)
{
  open_version (shelf, 2);
  shelf_act (shelf, "W");
  shelf_restart (shelf);
  g_assert_cmpuint (bridge_friend_book_list (bridge_ledger_get_friends (ledger_of (shelf)))->len,
                    ==, 2);
  g_assert_cmpuint (longest_in (run_of (shelf)), ==, 4);
  shelf_paste (shelf, "AAF-KN8");
  g_assert_cmpstr (bridge_round_get_stakes (shelf_get_round (shelf))->friends.scores[0].trail.steps,
                   ==, "xxoooooo");
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

static void
test_daily_without_signs_stays_so (Shelf *shelf)
{
  const GDate begun = date_from_text ("2027-01-01");
  const GDate finished = date_from_text (XMAS);
  const GDate untouched = date_from_text ("2026-12-24");

  open_version (shelf, 2);
  g_assert_cmpint (bridge_day_get_grade (shelf->session, &begun), ==, BRIDGE_GRADE_NONE);
  g_assert_cmpint (bridge_day_get_grade (shelf->session, &finished), ==, BRIDGE_GRADE_NONE);
  g_assert_cmpint (bridge_day_get_grade (shelf->session, &untouched), ==, BRIDGE_GRADE_MEDIUM);
  shelf_ask_for_day (shelf, "2027-01-01");
  shelf_restart (shelf);
  g_assert_true (bridge_round_get_challenge (shelf_get_round (shelf))->kind == BRIDGE_KIND_PLAIN);
  g_assert_cmpuint (bridge_game_get_attempts (session_game (shelf->session)), ==, 2);
}

static void
test_damaged_notes (Shelf *shelf)
{
  const char *const edits[][3] = {
    { "game.txt", "pencil=DD", "pencil=DX" },
    { "game.txt", "pencil=DD", "pencil=DDDDDD" },
    { "game.txt", "hinted=128", "hinted=4096" },
    { "game.txt", "ms=41500", "ms=-1" },
    { "game.txt", "grade=medium", "grade=mild" },
    { "game.txt", "falls=1", "falls=3" },
    { "game.txt", "reshown=1", "seen=x" },
    { "game.txt", "seed=FAC-0WN", "seed=FAC-0WM" },
    { "history.txt", "kind=riddle", "kind=puzzle" },
    { "history.txt", " kind=riddle", "" },
    { "history.txt", " grade=hard", "" },
    { "history.txt", "hints=1", "hints=12" },
    { "history.txt", "hinted=16", "hinted=17" },
    { "history.txt", "hinted=16", "hinted=2048" },
    { "history.txt", "seconds=151", "seconds=360000" },
    { "history.txt", "practice unassisted", "random unassisted" },
    { "history.txt", "friend Q2M-3VA", "friend Q2M-3VB" },
    { "history.txt", ",14,assisted", ",21,assisted" },
    { "history.txt", ",run,none", ",lesson,none" },
    { "history.txt", ",riddle,medium,0,95,0,unassisted", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GString) text = load_fixture (4, edits[i][0]);

    g_test_message ("%s", edits[i][1]);
    g_assert_cmpuint (g_string_replace (text, edits[i][1], edits[i][2], 1), ==, 1);
    shelf_empty (shelf);
    shelf_write (shelf, edits[i][0], text);
    shelf_restart (shelf);
    assert_told_once (shelf, "damaged");
    shelf_restart (shelf);
    g_assert_cmpuint (shelf->problems->len, ==, 0);
    g_assert_cmpuint (bridge_ledger_list_all (ledger_of (shelf))->len, >=,
                      edits[i][0][0] == 'h' ? 6 : 0);
  }
}

static void
test_line_that_stands_twice (Shelf *shelf)
{
  g_autoptr (GString) text = load_fixture (3, "history.txt");
  g_autofree char *lines = g_strdup (strchr (text->str, '\n') + 1);

  shelf_write (shelf, "history.txt", g_string_append (text, lines));
  shelf_restart (shelf);
  g_assert_cmpuint (bridge_ledger_list_all (ledger_of (shelf))->len, ==, 7);
  g_assert_cmpuint (bridge_friend_book_list (bridge_ledger_get_friends (ledger_of (shelf)))->len,
                    ==, 2);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
}

static void
test_riddle_resumes_every_moment (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_ask_for_day (shelf, XMAS);
  for (const char *letter = "mHH+-RmH+-R+"; *letter != '\0'; letter++) {
    BridgeRiddle *riddle = BRIDGE_RIDDLE (shelf_get_round (shelf));

    bridge_round_watch (BRIDGE_ROUND (riddle), bridge_session_get_clock (shelf->session));
    stepped_clock_step (bridge_session_get_clock (shelf->session), 1000);
    if (*letter == 'm')
      bridge_marks_toggle (bridge_riddle_get_marks (riddle), (BridgeCell){ 7, BRIDGE_SIDE_UP },
                           NULL);
    else
      shelf_act (shelf, (char[]){ *letter, '\0' });

    const BridgeProgress before = progress_of ((BridgeRound *) riddle);
    shelf_restart (shelf);

    const BridgeProgress after = progress_of (shelf_get_round (shelf));
    g_assert_cmpmem (&after, sizeof after, &before, sizeof before);
  }
  shelf_act (shelf, "W");
  g_assert_cmpuint (bridge_session_get_finish (shelf->session)->seconds, ==, 12);
}

/* What is on the disk at any moment is what a kill would leave. */
static void
test_time_is_kept_unasked (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_paste (shelf, TODAYS_CODE);
  bridge_session_set_watched (shelf->session, TRUE);
  for (guint seconds = 1; seconds <= 40; seconds++) {
    stepped_clock_step (bridge_session_get_clock (shelf->session), 1000);
    shelf_settle (shelf);

    g_autofree char *saved = shelf_read (shelf, "game.txt");
    const char *note = strstr (saved, " ms=");
    const guint64 kept = note != NULL ? g_ascii_strtoull (note + strlen (" ms="), NULL, 10) : 0;
    g_assert_cmpuint (kept / 1000, <=, seconds);
    g_assert_cmpuint (seconds - kept / 1000, <, 10);
  }
}

static void
solve (Shelf *shelf, guint length, const char *script, guint seconds)
{
  session_ask_for (shelf->session, bridge_challenge_of_riddle (length, BRIDGE_GRADE_MEDIUM));
  bridge_round_watch (shelf_get_round (shelf), bridge_session_get_clock (shelf->session));
  stepped_clock_step (bridge_session_get_clock (shelf->session), seconds * 1000);
  shelf_act (shelf, script);
}

static void
test_riddle_figures (Shelf *shelf)
{
  const struct {
    guint length;
    const char *script;
    guint seconds;
    gboolean is_record;
    guint solved, clean, best, median; /* the last two for its length */
  } games[] = {
    { 12, "-Q", 5, FALSE, 0, 0, 0, 0 },         { 12, "HW", 2, FALSE, 1, 0, 0, 0 },
    { 12, "W", 100, FALSE, 2, 1, 100, 100 },    { 12, "-RW", 3, FALSE, 3, 1, 100, 100 },
    { 12, "W", 300, FALSE, 4, 2, 100, 200 },    { 10, "W", 20, FALSE, 5, 3, 20, 20 },
    { 12, "W", 60, TRUE, 6, 4, 60, 100 },       { 12, "-R-RW", 9, FALSE, 7, 4, 60, 100 },
    { 12, "-R-R-RW", 9, FALSE, 7, 4, 60, 100 },
  };

  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "UDD");
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    solve (shelf, games[i].length, games[i].script, games[i].seconds);
    g_assert_cmpint (bridge_session_get_finish (shelf->session)->broke_record, ==,
                     games[i].is_record);
    shelf_restart (shelf);

    const BridgeGradeTotals *totals = &shelf_get_totals (shelf)->grades[BRIDGE_GRADE_MEDIUM];
    g_assert_cmpuint (count_solved (totals), ==, games[i].solved);
    g_assert_cmpuint (totals->endings[BRIDGE_ENDING_CLEAN], ==, games[i].clean);
    g_assert_cmpuint (totals->best_seconds[games[i].length], ==, games[i].best);
    g_assert_cmpuint (
        bridge_ledger_get_median_seconds (ledger_of (shelf), BRIDGE_GRADE_MEDIUM, games[i].length),
        ==, games[i].median);
  }
  g_assert_cmpuint (bridge_ledger_get_median_seconds (ledger_of (shelf), BRIDGE_GRADE_HARD, 12), ==,
                    0);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
  g_assert_cmpuint (shelf_get_totals (shelf)->flawless_streak, ==, 1);
  g_assert_cmpuint (shelf_get_totals (shelf)->lengths[12].wins, ==, 0);
}

static const char *
solve_for_headline (Shelf *shelf, BridgeChallenge challenge)
{
  session_ask_for (shelf->session, challenge);
  shelf_act (shelf, "W");
  return bridge_finish_choose_headline (bridge_session_get_finish (shelf->session));
}

static void
test_replay_is_not_reasoning (Shelf *shelf)
{
  BridgeChallenge riddle = bridge_challenge_of_riddle (12, BRIDGE_GRADE_EASY);

  shelf_restart (shelf);
  g_assert_cmpstr (solve_for_headline (shelf, riddle), ==, "Pure Reasoning!");
  riddle = *bridge_round_get_challenge (shelf_get_round (shelf));
  riddle.source = BRIDGE_SOURCE_CODE;
  g_assert_cmpstr (solve_for_headline (shelf, riddle), ==, "Riddle Solved!");
}

static void
test_best_streak (Shelf *shelf)
{
  const char *const days[] = { "2026-11-29", "2026-11-30", "2026-12-01", "2026-12-24", XMAS };
  const GDate today = date_from_text (XMAS);

  shelf_restart (shelf);
  for (gsize i = 0; i < G_N_ELEMENTS (days); i++) {
    const GDate day = date_from_text (days[i]);

    session_request (shelf->session,
                     (BridgeRequest){ day, .challenge = bridge_challenge_of_day (&day) });
    shelf_act (shelf, "W");
  }
  shelf_ask_for_day (shelf, "2026-12-02");
  shelf_act (shelf, "W");
  g_assert_cmpuint (bridge_ledger_get_best_streak (ledger_of (shelf)), ==, 3);
  g_assert_cmpuint (bridge_ledger_get_streak (ledger_of (shelf), &today), ==, 2);
  g_assert_cmpint (bridge_day_get_state (shelf->session, &today), ==, BRIDGE_DAY_CLEAN);
}

static void
test_run_is_put_aside (Shelf *shelf)
{
  shelf_restart (shelf);
  session_ask_for (shelf->session, bridge_challenge_of_run ());
  shelf_act (shelf, "WW-RW+");

  g_autofree char *before = describe_game (session_game (shelf->session));
  shelf_start_game (shelf, "UDD", "U");
  shelf_restart (shelf);
  session_ask_for (shelf->session, bridge_challenge_of_run ());
  assert_taken_text (describe_game (session_game (shelf->session)), before);
  g_assert_cmpuint (falls_left_in (run_of (shelf)), ==, 2);
  shelf_act (shelf, "-Q");
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 5);
}

static const char *
end_run_for_headline (Shelf *shelf, const char *code, const char *script)
{
  ask_for_run (shelf, code);
  shelf_act (shelf, script);
  return bridge_finish_choose_headline (bridge_session_get_finish (shelf->session));
}

static void
test_waiting_run_holds_the_record (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_run (shelf, "AAF-KN8");
  shelf_act (shelf, "WWW");
  g_assert_cmpuint (bridge_round_get_stakes (shelf_get_round (shelf))->best_run, ==, 0);
  ask_for_run (shelf, "FAC-0WN");
  shelf_restart (shelf);
  g_assert_cmpuint (
      bridge_standings_get_best_run (ledger_of (shelf), bridge_session_get_save (shelf->session)),
      ==, 5);
  g_assert_cmpuint (bridge_round_get_stakes (shelf_get_round (shelf))->best_run, ==, 5);
  g_assert_cmpstr (end_run_for_headline (shelf, "FAC-0WN", "WW-Q"), ==, "Well Remembered");
  g_assert_cmpstr (end_run_for_headline (shelf, "HS9-H3W", "WWWW-Q"), ==, "A New Record!");

  g_autoptr (GArray) runs =
      bridge_standings_list_runs (ledger_of (shelf), bridge_session_get_save (shelf->session), 2);
  g_assert_cmpuint (runs->len, ==, 2);
  g_assert_cmpuint (bridge_finish_get_longest (&g_array_index (runs, BridgeFinish, 0)), ==, 6);
  g_assert_cmpuint (bridge_finish_get_longest (&g_array_index (runs, BridgeFinish, 1)), ==, 5);
  g_assert_cmpstr (end_run_for_headline (shelf, "AAF-KN8", "WW-Q"), ==, "A New Record!");
}

static gboolean
is_shown_on_return (Shelf *shelf)
{
  shelf_start_game (shelf, "UDD", "U");
  session_ask_for (shelf->session, bridge_challenge_of_run ());
  return bridge_game_is_showing (session_game (shelf->session));
}

static gboolean
is_shown_after_restart (Shelf *shelf)
{
  shelf_restart (shelf);
  return bridge_game_is_showing (session_game (shelf->session));
}

static void
assert_shown_until_seen (Shelf *shelf)
{
  bridge_run_beat (BRIDGE_RUN (shelf_get_round (shelf)));
  g_assert_true (is_shown_on_return (shelf));
  g_assert_true (is_shown_after_restart (shelf));
  while (bridge_round_is_interlude (shelf_get_round (shelf)))
    bridge_run_beat (BRIDGE_RUN (shelf_get_round (shelf)));
  g_assert_false (is_shown_after_restart (shelf));
  g_assert_false (is_shown_on_return (shelf));
  g_assert_false (is_shown_after_restart (shelf));
}

static void
test_only_a_cut_showing_is_repeated (Shelf *shelf)
{
  shelf_restart (shelf);
  session_ask_for (shelf->session, bridge_challenge_of_run ());
  shelf_act (shelf, "W");
  assert_shown_until_seen (shelf);
  g_assert_true (bridge_run_show_again (run_of (shelf), NULL));
  assert_shown_until_seen (shelf);
  g_assert_false (bridge_run_can_show_again (run_of (shelf)));
  shelf_act (shelf, "+-R");
  assert_shown_until_seen (shelf);
  shelf_act (shelf, "+");
  g_assert_false (is_shown_on_return (shelf));
  shelf_act (shelf, "W-R");
  g_assert_true (bridge_game_is_showing (session_game (shelf->session)));
}

static void
test_shared_run_waits_once_it_is_shown (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_run (shelf, "AAF-KN8");
  skip_showing (session_game (shelf->session));
  shelf_start_game (shelf, "UDD", "U");
  shelf_restart (shelf);
  ask_for_run (shelf, "AAF-KN8");
  g_assert_false (bridge_game_is_showing (session_game (shelf->session)));
}

static void
test_resumed_run_has_the_same_bridges (Shelf *shelf)
{
  g_autoptr (BridgeRound) unbroken = round_from_text ("AAF-KN8", BRIDGE_KIND_RUN);

  shelf_restart (shelf);
  ask_for_run (shelf, "AAF-KN8");
  while (!bridge_round_is_over (unbroken)) {
    shelf_restart (shelf);
    g_assert_cmpuint (bridge_round_get_finish (shelf_get_round (shelf)).bridge, ==,
                      bridge_round_get_finish (unbroken).bridge);
    shelf_act (shelf, "W");
    act (unbroken, "W");
  }
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 20);
}

static void
test_dropped_run_keeps_its_score (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_run (shelf, "AAF-KN8");
  shelf_act (shelf, "WWWW+");
  for (guint i = 0; i <= BRIDGE_MAX_ASIDE; i++) {
    session_ask_for (shelf->session,
                     bridge_challenge_of_bridge (bridge_new (20, i, NULL), BRIDGE_SOURCE_CODE));
    shelf_act (shelf, "+");
  }
  shelf_restart (shelf);
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 6);
  ask_for_run (shelf, "AAF-KN8");
  g_assert_false (bridge_round_get_stakes (shelf_get_round (shelf))->counts);
  shelf_act (shelf, "WWWWWW-Q");
  g_assert_cmpint (bridge_session_get_finish (shelf->session)->standing, ==,
                   BRIDGE_STANDING_REPLAY);
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 6);
}

static void
test_assistance_cannot_be_undone (Shelf *shelf)
{
  shelf_restart (shelf);
  session_ask_for (shelf->session, bridge_challenge_of_run ());
  g_assert_true (bridge_round_has_record_at_stake (shelf_get_round (shelf)));
  g_object_set (shelf->session, "assist", TRUE, NULL);
  skip_showing (session_game (shelf->session));
  shelf_start_game (shelf, "UDD", "");
  g_object_set (shelf->session, "assist", FALSE, NULL);
  bridge_session_undo (shelf->session);
  shelf_restart (shelf);
  shelf_act (shelf, "WW-Q");
  g_assert_true (bridge_session_get_finish (shelf->session)->assisted);
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 0);
}

static void
test_help_for_another_game_spares_the_run (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_run (shelf, "AAF-KN8");
  shelf_act (shelf, "WW");
  shelf_start_game (shelf, "UDD", "U");
  g_object_set (shelf->session, "assist", TRUE, NULL);
  ask_for_run (shelf, "AAF-KN8");
  g_assert_false (bridge_session_get_assist (shelf->session));
  shelf_act (shelf, "-Q");
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/kinds/version-3", test_version_3);
  g_test_add_func ("/kinds/version-4-is-written", test_version_4_is_written_as_it_is_read);
  shelf_add_test ("/kinds/version-2", test_version_2_keeps_its_friends_and_its_run);
  shelf_add_test ("/kinds/daily-without-signs-stays-so", test_daily_without_signs_stays_so);
  shelf_add_test ("/kinds/line-that-stands-twice", test_line_that_stands_twice);
  shelf_add_test ("/kinds/riddle-resumes-every-moment", test_riddle_resumes_every_moment);
  shelf_add_test ("/kinds/time-is-kept-unasked", test_time_is_kept_unasked);
  shelf_add_test ("/kinds/riddle-figures", test_riddle_figures);
  shelf_add_test ("/kinds/replay-is-not-reasoning", test_replay_is_not_reasoning);
  shelf_add_test ("/kinds/best-streak", test_best_streak);
  shelf_add_test ("/kinds/run-is-put-aside", test_run_is_put_aside);
  shelf_add_test ("/kinds/only-a-cut-showing-is-repeated", test_only_a_cut_showing_is_repeated);
  shelf_add_test ("/kinds/resumed-run", test_resumed_run_has_the_same_bridges);
  shelf_add_test ("/kinds/dropped-run-keeps-its-score", test_dropped_run_keeps_its_score);
  shelf_add_test ("/kinds/assistance-cannot-be-undone", test_assistance_cannot_be_undone);
  shelf_add_test ("/kinds/help-spares-the-run", test_help_for_another_game_spares_the_run);
  shelf_add_test ("/kinds/damaged-notes", test_damaged_notes);
  shelf_add_test ("/kinds/waiting-run-holds-the-record", test_waiting_run_holds_the_record);
  shelf_add_test ("/kinds/shared-run-waits-once-shown", test_shared_run_waits_once_it_is_shown);
  return g_test_run ();
}
