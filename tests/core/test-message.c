/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "share/bridge-code.h"
#include "share/bridge-symbols.h"

static char *
message_after (const char *path, const char *script)
{
  return message_of (finish_of (round_from_path (path, BRIDGE_SOURCE_RANDOM), script));
}

static void
test_texts (void)
{
  BridgeFinish finish = finish_of (round_of_day ("UDDUUDUD", "2027-03-09", NULL), "DRUURUDDUUDUD");

  assert_taken_text (
      message_of (finish),
      "Bridge Crossing 2027-03-09\n🔥 12-day streak\n💥💥🟩🟩🟩🟩🟩🟩\n"
      "Attempts 👣 3 · Perfect memory\nAAF-KN8");
  finish = finish_of (round_from_path ("UDDU", BRIDGE_SOURCE_RANDOM), "UDURDQ");
  finish.standing = BRIDGE_STANDING_REPLAY;
  assert_taken_text (message_of (finish),
                     "Bridge Crossing\n🍌🟩💥➖\n🏳️ Given up\nAttempts 👣 2\n"
                     "🔁 A replay, not a first try\nSWW-EQC");
}

static void
test_path_stays_secret (void)
{
  g_autofree char *message = message_after ("UDD", "UURUDD");
  g_autoptr (GString) swapped = g_string_new (message);

  g_assert_cmpuint (g_string_replace (swapped, "FAC-0WN", "6FB-JSJ", 0), ==, 1);
  assert_taken_text (message_after ("DDD", "DURDDD"), swapped->str);
}

static void
play_at_random (BridgeGame *game, GRand *dice)
{
  while (!bridge_game_is_over (game)) {
    const guint step = bridge_game_get_position (game);
    const BridgeSide safe = bridge_get_safe_side (bridge_game_get_bridge (game), step);

    if (bridge_game_get_state (game) == BRIDGE_STATE_FALLEN)
      play (game, g_rand_int_range (dice, 0, 8) == 0 ? "Q" : "R");
    else
      bridge_game_move (
          game,
          g_rand_int_range (dice, 0, bridge_game_is_known (game, step) ? 12 : 2) ? safe : !safe,
          NULL);
  }
}

/* Friends on an earlier release still send these two forms. */
static char *
earlier_message_of (const BridgeFinish *finish)
{
  g_autofree char *marks = bridge_symbols_of_trail (&finish->trail);
  g_autofree char *code = bridge_code_format_number (finish->bridge);
  const char *flag = finish->won ? "" : "🏳️ ";
  const char *replay = bridge_finish_counts (finish) ? "" : "\n🔁 A replay, not a first try";

  if (finish->trail.steps[0] != '\0')
    return g_strdup_printf ("Bridge Crossing\n%s\n%s%s%u attempts%s\n%s", marks, flag,
                            finish->won ? "" : "Gave up after ", finish->attempts, replay, code);
  return g_strdup_printf (
      "%sBridge Crossing: %s\nLength: %u · Attempts: %u · Slips: %u\nCode: %s%s", flag,
      finish->won ? "I crossed this bridge. Can you?" : "This bridge beat me. Can you cross it?",
      bridge_finish_get_length (finish), finish->attempts, finish->slips, code, replay);
}

/* Frees @message. */
static void
assert_tells_of (char *message, const BridgeFinish *finish)
{
  g_autoptr (BridgeRound) round = round_from_code (message, "2027-03-09");
  const Bridge *bridge = bridge_game_get_bridge (bridge_round_get_game (round));
  const BridgeScore score = round_friend (round);

  if (score.attempts != finish->attempts)
    g_error ("Another score was read from:\n%s", message);
  g_assert_cmpuint (bridge_get_number (bridge), ==, finish->bridge);
  g_assert_cmpint (score.won, ==, finish->won);
  g_assert_cmpint (score.replay, ==, finish->standing == BRIDGE_STANDING_REPLAY);
  g_assert_cmpstr (score.trail.steps, ==, finish->trail.steps);
  g_free (message);
}

static void
assert_round_trip (const BridgeFinish *finish)
{
  assert_tells_of (message_of (*finish), finish);
  assert_tells_of (earlier_message_of (finish), finish);
}

static void
test_every_score_comes_back (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (guint i = 0; i < 600; i++) {
    g_autoptr (Bridge) bridge = bridge_new (3 + i % 18, g_rand_int (dice), NULL);
    g_autofree char *path = path_of_bridge (bridge);
    BridgeRound *round = i % 2 ? round_of_day (path, "2027-03-09", "2027-03-09")
                               : round_from_path (path, BRIDGE_SOURCE_CODE);

    play_at_random (bridge_round_get_game (round), dice);

    BridgeFinish finish = finish_of (round, "");
    finish.standing = i % 5 ? BRIDGE_STANDING_COUNTED : BRIDGE_STANDING_REPLAY;
    g_assert_true (bridge_finish_is_possible (&finish));
    assert_round_trip (&finish);
    finish.trail = (BridgeTrail){ "" };
    assert_round_trip (&finish);
  }
}

static void
test_other_hands (void)
{
  const struct {
    const char *text;
    guint attempts;
    gboolean won;
  } cases[] = {
    { "다리 건너기 2027-03-09\n💥💥🟩🟩\n3번 만에 실수 없이 성공\nSWW-EQC", 3,
      TRUE },
    { "다리 건너기\r\n🟩💥➖️➖️\r\n🏳 1번 시도하고 포기\r\nSWW-EQC", 1,
      FALSE },
    { "[10:42] Kim: Bridge Crossing 💥 💥 🟩 🟩 ３ attempts SWW-EQC", 3, TRUE },
    { ":boom::boom:🟩🟩\n3 attempts\nSWW-EQC", 3, TRUE },
    { "💥 look! 💥\nBridge Crossing\n💥💥🟩🟩\nVersuche: 3\nSWW-EQC 🍌", 3, TRUE },
    { "Bridge Crossing: I crossed this bridge. Can you?\nLength: 4 · Attempts: 3 · Slips: 1\nCode: SWW-EQC",
      3, TRUE },
    { "다리 건너기: 저는 이 다리를 못 건넜어요. 도전해 볼래요?\n길이: 4 · 시도: 2 · 실수: 0\n코드: SWW-EQC",
      2, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_cmpuint (score_in_text (cases[i].text).attempts, ==, cases[i].attempts);
    g_assert_cmpint (score_in_text (cases[i].text).won, ==, cases[i].won);
  }
}

static void
test_bad_scores_only_open_the_bridge (void)
{
  const char *const scores[] = {
    "",
    "💥💥🟩🟩\n1 attempt",
    "💥💥🟩🟩\n4 attempts",
    "💥💥🟩\n3 attempts",
    "💥💥🟩🟩🟩\n3 attempts",
    "🟩🟩🟩🟩\n0 attempts",
    "🟩🟩🟩🟩\n-1 attempts",
    "🟩🟩🟩🟩\n1.5 attempts",
    "🟩🟩🟩🟩\n4294967297 attempts",
    "🟩🟩🟩🟩\nattempts",
    "💥➖🟩🟩\n2 attempts",
    "💥🟩➖➖\n2 attempts",
    "💥🟩➖➖\n🏳️ 1",
    "🍌🟩🟩🟩\n2 attempts",
    ":bang::bang:🟩🟩\n3 attempts",
    "Length: 5 · Attempts: 3 · Slips: 1",
    "Length: 4 · Attempts: 9 · Slips: 0",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++) {
    g_autofree char *text = g_strconcat ("Bridge Crossing\n", scores[i], "\nSWW-EQC", NULL);
    g_autoptr (BridgeRound) round = round_from_code (text, NULL);

    g_test_message ("%s", scores[i]);
    g_assert_cmpuint (round_friend (round).attempts, ==, 0);
  }
}

static void
test_who_wins (void)
{
  const BridgeScore quick = { 2, .won = TRUE };
  const BridgeScore slow = { 5, .won = TRUE };
  const BridgeScore beaten = { 1, .won = FALSE };

  g_assert_cmpint (bridge_score_compare (&quick, &slow), >, 0);
  g_assert_cmpint (bridge_score_compare (&slow, &quick), <, 0);
  g_assert_cmpint (bridge_score_compare (&slow, &beaten), >, 0);
  g_assert_cmpint (bridge_score_compare (&slow, &slow), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/message/texts", test_texts);
  g_test_add_func ("/message/path-stays-secret", test_path_stays_secret);
  g_test_add_func ("/message/every-score-comes-back", test_every_score_comes_back);
  g_test_add_func ("/message/other-hands", test_other_hands);
  g_test_add_func ("/message/bad-scores-only-open-the-bridge",
                   test_bad_scores_only_open_the_bridge);
  g_test_add_func ("/message/who-wins", test_who_wins);
  return g_test_run ();
}
