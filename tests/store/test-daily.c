/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One honest game a day: what is put aside, what counts, and what is shown again. */

#include "bridge-days.h"
#include "bridge-store.h"
#include "games.h"
#include "making/bridge-daily.h"
#include "plays.h"
#include "rules/bridge-date.h"
#include "share/bridge-code.h"
#include "wait.h"

#define XMAS "2026-12-25"
#define XMAS_PATH "UDUUDDDUUU"

static const Heard *
ask_for_daily (Shelf *shelf, const char *day, const char *today)
{
  const GDate date = date_from_text (day);

  return session_request (
      shelf->session,
      (BridgeRequest){ date_from_text (today), .challenge = challenge_of_plain_day (&date) });
}

static const Heard *
ask_for_code (Shelf *shelf, const char *text, const char *today)
{
  return session_request (shelf->session, request_from_code (text, today));
}

static BridgeGame *
game_of (const Shelf *shelf)
{
  return session_game (shelf->session);
}

static void
stumble (Shelf *shelf)
{
  play (game_of (shelf),
        bridge_get_safe_side (bridge_game_get_bridge (game_of (shelf)), 0) ? "DR" : "UR");
}

static BridgeStanding
win (Shelf *shelf)
{
  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (game_of (shelf)));

  play (game_of (shelf), path);
  return bridge_session_get_finish (shelf->session)->standing;
}

static guint
streak_on (Shelf *shelf, const char *today)
{
  const GDate date = date_from_text (today);

  return bridge_ledger_get_streak (bridge_session_get_ledger (shelf->session), &date);
}

static BridgeDayState
state_of (Shelf *shelf, const char *day)
{
  const GDate date = date_from_text (day);

  return bridge_day_get_state (shelf->session, &date);
}

static void
test_unfinished_games_wait (Shelf *shelf)
{
  shelf_restart (shelf);
  g_assert_cmpint (state_of (shelf, XMAS), ==, BRIDGE_DAY_NEW);
  ask_for_daily (shelf, XMAS, XMAS);
  stumble (shelf);
  ask_for_code (shelf, "💥🟩🟩 2 attempts FAC-0WN", XMAS);
  stumble (shelf);
  shelf_start_game (shelf, "UUU", "U");
  shelf_restart (shelf);
  g_assert_cmpint (state_of (shelf, XMAS), ==, BRIDGE_DAY_BEGUN);
  ask_for_code (shelf, "FAC-0WN", XMAS);
  g_assert_cmpuint (bridge_game_get_attempts (game_of (shelf)), ==, 2);

  const BridgeScore theirs = round_friend (shelf_get_round (shelf));
  g_assert_cmpstr (theirs.trail.steps, ==, "xoo");
  ask_for_daily (shelf, XMAS, XMAS);
  win (shelf);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf_get_totals (shelf)->lengths[10].best_attempts, ==, 2);
  g_assert_cmpint (state_of (shelf, XMAS), ==, BRIDGE_DAY_CLEAN);
}

static void
test_dropped_game_does_not_count (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_daily (shelf, XMAS, XMAS);
  stumble (shelf);
  for (guint i = 0; i <= BRIDGE_MAX_ASIDE + 1; i++) {
    g_autoptr (Bridge) bridge = bridge_new (20, i, NULL);
    g_autofree char *code = bridge_code_format_number (bridge_get_number (bridge));
    g_autoptr (BridgeRound) round = round_from_code (code, XMAS);

    bridge_session_start (shelf->session, round);
    stumble (shelf);
  }
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
  ask_for_code (shelf, "AW1-40C", XMAS);
  g_assert_cmpuint (bridge_game_get_attempts (game_of (shelf)), ==, 1);
  g_assert_cmpint (win (shelf), ==, BRIDGE_STANDING_REPLAY);
  ask_for_daily (shelf, XMAS, XMAS);
  g_assert_cmpint (win (shelf), ==, BRIDGE_STANDING_REPLAY);
  g_assert_cmpuint (shelf_get_totals (shelf)->games + streak_on (shelf, XMAS), ==, 0);
}

static void
test_tomorrows_code_keeps_the_streak (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_daily (shelf, XMAS, XMAS);
  win (shelf);
  ask_for_code (shelf, "EMH-A21", XMAS);
  stumble (shelf);
  shelf_restart (shelf);
  ask_for_daily (shelf, "2026-12-26", "2026-12-26");
  win (shelf);
  shelf_restart (shelf);
  g_assert_cmpuint (streak_on (shelf, "2026-12-26"), ==, 2);
}

static void
test_code_begun_in_version_1_becomes_the_daily (Shelf *shelf)
{
  shelf_write_text (
      shelf, "game.txt",
      "bridge-crossing game 1\nround 1 2026-12-24 Q2M-3VA code unassisted\nmoves D\nretry\nend\n");
  shelf_restart (shelf);
  ask_for_daily (shelf, XMAS, XMAS);
  g_assert_cmpuint (bridge_game_get_attempts (game_of (shelf)), ==, 2);
  win (shelf);
  g_assert_cmpuint (streak_on (shelf, XMAS), ==, 1);
}

static void
test_practice_does_not_stand_in (Shelf *shelf)
{
  g_autoptr (BridgeRound) practice = round_from_path (XMAS_PATH, BRIDGE_SOURCE_PRACTICE);

  shelf_restart (shelf);
  bridge_session_start (shelf->session, practice);
  stumble (shelf);
  ask_for_daily (shelf, XMAS, XMAS);
  g_assert_true (bridge_session_get_round (shelf->session) != practice);
  g_assert_cmpint (win (shelf), ==, BRIDGE_STANDING_NEW_BEST);
}

static void
test_missed_day_mends_no_streak (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_daily (shelf, "2026-12-23", "2026-12-23");
  win (shelf);
  ask_for_daily (shelf, XMAS, XMAS);
  win (shelf);
  ask_for_daily (shelf, "2026-12-24", XMAS);
  win (shelf);
  shelf_restart (shelf);
  g_assert_cmpint (state_of (shelf, "2026-12-24"), ==, BRIDGE_DAY_CLEAN);
  g_assert_cmpuint (streak_on (shelf, XMAS), ==, 1);
}

/* It is asked for before the history has been read, as --daily does. */
static void
test_done_daily_is_recalled (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_daily (shelf, XMAS, XMAS);
  play (game_of (shelf), "UDDRUUQ");
  shelf_stop (shelf);
  shelf->session = open_session (shelf->directory);

  const BridgeFinish *recalled = &ask_for_daily (shelf, XMAS, XMAS)->recalled;
  shelf_settle (shelf);
  g_assert_null (game_of (shelf));
  g_assert_cmpstr (recalled->trail.steps, ==, "osx-------");
  g_assert_cmpuint (bridge_finish_get_last_attempt (recalled).n_steps, ==, 2);
  g_assert_cmpint (state_of (shelf, XMAS), ==, BRIDGE_DAY_GAVE_UP);
}

static void
test_clearing_keeps_the_days_begun (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_daily (shelf, "2026-12-24", XMAS);
  stumble (shelf);
  ask_for_daily (shelf, XMAS, XMAS);
  win (shelf);
  bridge_session_clear_statistics (shelf->session);
  for (guint run = 0; run < 2; run++) {
    g_assert_cmpint (state_of (shelf, "2026-12-24"), ==, BRIDGE_DAY_BEGUN);
    g_assert_cmpint (state_of (shelf, XMAS), ==, BRIDGE_DAY_NEW);
    shelf_restart (shelf);
  }
  ask_for_daily (shelf, "2026-12-24", XMAS);
  g_assert_cmpuint (bridge_game_get_attempts (game_of (shelf)), ==, 2);
}

#define OLD_DAILY \
  "🧩⭐ Easy\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\nAttempts 👣 1 · Hints 💡 0 · Time ⏱️ 0:05\n579-EFF"

static const GDate *
find_day_of (const char *text, const char *today)
{
  static GDate day;
  g_auto (BridgeRequest) request = { .today = date_from_text (today) };

  g_assert_true (bridge_request_read_code (&request, text, NULL));
  day = request.challenge.day;
  return bridge_challenge_get_day (&request.challenge) != NULL ? &day : NULL;
}

static void
test_dated_message_is_its_day (void)
{
  const char *const dated = "2026-12-30 10:32\nBridge Crossing 2026-12-22\n2026-12-30 " OLD_DAILY;

  assert_taken_text (bridge_date_format (find_day_of (dated, "2028-12-30")), "2026-12-22");
  g_assert_nonnull (
      find_day_of ("Bridge Crossing 2026-12-22\nAttempts ? 1\n579-EFF", "2026-12-30"));
  g_assert_null (find_day_of (dated, "2026-12-20"));
  g_assert_null (find_day_of ("Bridge Crossing 2026-12-21\n" OLD_DAILY, "2026-12-30"));
  g_assert_null (find_day_of ("Bridge Crossing 2026-12-22\n🧩⭐⭐⭐ 579-EFF", "2026-12-30"));
}

static void
test_past_day_counts_once (Shelf *shelf)
{
  const GDate day = date_from_text ("2026-12-22");
  const GDate today = date_from_text ("2026-12-30");
  g_autoptr (BridgeRound) again = bridge_round_begin (bridge_challenge_of_day (&day), &today);

  shelf_restart (shelf);
  ask_for_code (shelf, "Bridge Crossing 2026-12-22\n" OLD_DAILY, "2026-12-30");
  win (shelf);
  shelf_restart (shelf);
  g_assert_cmpint (state_of (shelf, "2026-12-22"), ==, BRIDGE_DAY_CLEAN);
  bridge_session_start (shelf->session, again);
  g_assert_cmpint (win (shelf), ==, BRIDGE_STANDING_REPLAY);
  g_assert_cmpuint (count_solved (&shelf_get_totals (shelf)->grades[BRIDGE_GRADE_EASY]), ==, 1);
  g_assert_cmpuint (streak_on (shelf, "2026-12-22"), ==, 0);
}

static void
test_dated_reply_meets_the_game_by_code (Shelf *shelf)
{
  shelf_restart (shelf);
  ask_for_code (shelf, OLD_DAILY, "2026-12-30");
  win (shelf);

  const BridgeFinish *recalled =
      &ask_for_code (shelf, "Bridge Crossing 2026-12-22\n" OLD_DAILY, "2026-12-30")->recalled;
  g_assert_cmphex (recalled->id, ==, bridge_session_get_finish (shelf->session)->id);
}

static void
test_version_2 (Shelf *shelf)
{
  g_autoptr (GString) game = load_fixture (2, "game.txt");
  g_autoptr (GString) history = load_fixture (2, "history.txt");

  shelf_write (shelf, "game.txt", game);
  shelf_write (shelf, "history.txt", history);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
  g_assert_cmpuint (falls_left_in (session_run (shelf->session)), ==, 1);
  g_assert_cmpuint (bridge_game_get_position (game_of (shelf)), ==, 2);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 3);
  g_assert_cmpuint (shelf_get_totals (shelf)->best_run, ==, 7);
  g_assert_cmpuint (streak_on (shelf, "2026-12-26"), ==, 2);
  g_assert_cmpint (state_of (shelf, "2027-01-01"), ==, BRIDGE_DAY_BEGUN);

  const BridgeFinish *xmas = shelf_get_recent (shelf, BRIDGE_KIND_PLAIN, 1);
  g_assert_cmpstr (xmas->trail.steps, ==, "xosooooooo");

  const BridgeFriends friends = bridge_friend_book_find (
      bridge_ledger_get_friends (bridge_session_get_ledger (shelf->session)), &xmas->challenge);
  g_assert_cmpuint (friends.count, ==, 1);
  g_assert_true (friends.scores[0].replay && friends.scores[0].attempts == 2);
  ask_for_code (shelf, "AAF-KN8", XMAS);
  g_assert_cmpint (bridge_game_get_state (game_of (shelf)), ==, BRIDGE_STATE_FALLEN);
}

static void
play_day (Shelf *shelf, const char *day, const char *script)
{
  const GDate date = date_from_text (day);

  session_request (shelf->session,
                   (BridgeRequest){ date, .challenge = bridge_challenge_of_day (&date) });
  shelf_act (shelf, script);
}

static void
test_streak_is_earned (Shelf *shelf)
{
  const struct {
    const char *day, *script;
    BridgeDayState state;
    guint streak;
  } days[] = {
    { "2027-01-04", "W", BRIDGE_DAY_CLEAN, 1 },
    { "2027-01-05", "H+H+-R-RW", BRIDGE_DAY_SOLVED, 2 },
    { "2027-01-06", "-R+-R-RW", BRIDGE_DAY_CROSSED, 0 },
    { "2027-01-07", "HW", BRIDGE_DAY_SOLVED, 1 },
    { "2027-01-08", "-Q", BRIDGE_DAY_GAVE_UP, 0 },
  };
  const GDate missed = date_from_text ("2027-01-01");

  shelf_restart (shelf);
  for (gsize i = 0; i < G_N_ELEMENTS (days); i++) {
    play_day (shelf, days[i].day, days[i].script);
    g_assert_cmpuint (streak_on (shelf, days[i].day), ==, days[i].streak);
    shelf_restart (shelf);
    g_assert_cmpuint (streak_on (shelf, days[i].day), ==, days[i].streak);
    g_assert_cmpint (state_of (shelf, days[i].day), ==, days[i].state);
  }
  session_request (shelf->session,
                   (BridgeRequest){ date_from_text ("2027-01-09"),
                                    .challenge = bridge_challenge_of_day (&missed) });
  shelf_act (shelf, "-Q");
  g_assert_false (bridge_session_get_finish (shelf->session)->lost_day);
  g_assert_cmpuint (bridge_ledger_get_best_streak (bridge_session_get_ledger (shelf->session)), ==,
                    2);
}

/* The last of them had ended, but was still on its way to the history. */
static void
test_stored_streak_stays (Shelf *shelf)
{
  shelf_write_text (
      shelf, "history.txt",
      "bridge-crossing history 3\n"
      "1 2026-12-25 Q2M-3VA daily unassisted 4 0 won marks=xxxooooooo seconds=9 day=2026-12-25 kind=riddle grade=medium\n");
  shelf_write_text (
      shelf, "game.txt",
      "bridge-crossing game 3\n"
      "round 2 2026-12-26 EMH-A21 daily unassisted day=2026-12-26 kind=riddle grade=hard ms=900\nmoves D\nquit\nend\n");
  for (guint start = 0; start < 2; start++) {
    shelf_restart (shelf);
    g_assert_cmpuint (shelf->problems->len, ==, 0);
    g_assert_cmpuint (streak_on (shelf, "2026-12-26"), ==, 2);
  }
  g_assert_cmpint (state_of (shelf, XMAS), ==, BRIDGE_DAY_CROSSED);
}

#define NEW_YEAR "2027-01-01"
#define CLEAN_SCORE "\n👣 1 · 💡 0 · ⏱️ 0:50\n"
#define EARLIER_MESSAGE "Bridge Crossing " NEW_YEAR "\n🧩⭐⭐" CLEAN_SCORE "D69-MVR"
#define LATER_MESSAGE "Bridge Crossing " NEW_YEAR "\n🧩⭐⭐⭐" CLEAN_SCORE "N8F-V0B"

static void
test_only_the_days_own_code_is_the_day (void)
{
  g_autoptr (Bridge) passed_over = bridge_from_path ("DDDUDUUDDDUDDU");
  g_autofree char *code = bridge_code_format_number (bridge_get_number (passed_over));
  g_autofree char *message =
      g_strconcat ("Bridge Crossing " NEW_YEAR "\n🧩⭐⭐⭐" CLEAN_SCORE, code, NULL);
  const GDate day = date_from_text (NEW_YEAR);

  g_assert_nonnull (find_day_of (LATER_MESSAGE, "2027-03-01"));
  g_assert_nonnull (find_day_of ("NEZ-HVE", NEW_YEAR));
  g_assert_null (find_day_of (EARLIER_MESSAGE, NEW_YEAR));
  g_assert_true (bridge_daily_may_be (&day, bridge_get_number (passed_over)));
  g_assert_null (find_day_of (message, NEW_YEAR));
}

static void
test_begun_day_keeps_its_bridge (Shelf *shelf)
{
  g_autoptr (GString) game = load_fixture (3, "game.txt");

  shelf_write (shelf, "game.txt", game);
  shelf_restart (shelf);
  ask_for_code (shelf, LATER_MESSAGE, NEW_YEAR);
  g_assert_cmpint (round_source (shelf_get_round (shelf)), ==, BRIDGE_SOURCE_CODE);
  win (shelf);
  g_assert_cmpint (state_of (shelf, NEW_YEAR), ==, BRIDGE_DAY_BEGUN);

  ask_for_daily (shelf, NEW_YEAR, NEW_YEAR);
  assert_taken_text (round_path (shelf_get_round (shelf)), "DUUDDUDUDUD");
  g_assert_cmpuint (bridge_game_get_attempts (game_of (shelf)), ==, 2);
  shelf_act (shelf, "W");
  shelf_restart (shelf);
  g_assert_cmpuint (streak_on (shelf, NEW_YEAR), ==, 1);
  g_assert_cmpuint (ask_for_daily (shelf, NEW_YEAR, NEW_YEAR)->recalled.attempts, ==, 2);
  g_assert_cmpuint (ask_for_code (shelf, EARLIER_MESSAGE, NEW_YEAR)->recalled.attempts, ==, 2);
  g_assert_cmpuint (ask_for_code (shelf, LATER_MESSAGE, NEW_YEAR)->recalled.attempts, ==, 1);
  g_assert_cmpuint (ask_for_code (shelf, "N8F-V0B", NEW_YEAR)->recalled.attempts, ==, 0);
  assert_taken_text (round_path (shelf_get_round (shelf)), "DUUDDDDDDDUDUD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/daily/unfinished-games-wait", test_unfinished_games_wait);
  shelf_add_test ("/daily/dropped-game-does-not-count", test_dropped_game_does_not_count);
  shelf_add_test ("/daily/tomorrows-code-keeps-the-streak", test_tomorrows_code_keeps_the_streak);
  shelf_add_test ("/daily/old-code-becomes-the-daily",
                  test_code_begun_in_version_1_becomes_the_daily);
  shelf_add_test ("/daily/practice-does-not-stand-in", test_practice_does_not_stand_in);
  shelf_add_test ("/daily/missed-day-mends-no-streak", test_missed_day_mends_no_streak);
  shelf_add_test ("/daily/done-daily-is-recalled", test_done_daily_is_recalled);
  shelf_add_test ("/daily/clearing-keeps-the-days-begun", test_clearing_keeps_the_days_begun);
  shelf_add_test ("/daily/version-2", test_version_2);
  g_test_add_func ("/daily/dated-message-is-its-day", test_dated_message_is_its_day);
  shelf_add_test ("/daily/past-day-counts-once", test_past_day_counts_once);
  shelf_add_test ("/daily/dated-reply-meets-the-game-by-code",
                  test_dated_reply_meets_the_game_by_code);
  g_test_add_func ("/daily/only-its-own-code", test_only_the_days_own_code_is_the_day);
  shelf_add_test ("/daily/begun-day-keeps-its-bridge", test_begun_day_keeps_its_bridge);
  shelf_add_test ("/daily/streak-is-earned", test_streak_is_earned);
  shelf_add_test ("/daily/stored-streak-stays", test_stored_streak_stays);
  return g_test_run ();
}
