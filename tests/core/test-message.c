/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-code.h"
#include "bridge-message.h"
#include "games.h"

static BridgeEntry
entry_of (const char *path, const char *script)
{
  g_autoptr (BridgeRound) round = round_from_path (path, BRIDGE_ORIGIN_RANDOM);

  play (bridge_round_get_game (round), script);
  return (BridgeEntry){ .record = bridge_record_of_round (round) };
}

static void
test_texts (void)
{
  BridgeEntry entry = entry_of ("UDDUUDUD", "DRUURUDDUUDUD");

  entry.record.info.origin = BRIDGE_ORIGIN_DAILY;
  entry.record.info.daily = date_from_text ("2027-03-09");
  assert_taken_text (
      bridge_message_format (&entry),
      "Bridge Crossing 2027-03-09\n💥💥🟩🟩🟩🟩🟩🟩\n3 attempts, flawless\nAAF-KN8");
  entry = entry_of ("UDDU", "UDURDQ");
  entry.standing = BRIDGE_STANDING_REPLAY;
  assert_taken_text (bridge_message_format (&entry),
                     "Bridge Crossing\n🍌🟩💥➖\n🏳️ Gave up after 2 attempts\n"
                     "🔁 A replay, not a first try\nSWW-EQC");
}

static void
test_path_stays_secret (void)
{
  const BridgeEntry one = entry_of ("UDD", "UURUDD");
  const BridgeEntry other = entry_of ("DDD", "DURDDD");
  g_autofree char *message = bridge_message_format (&one);
  g_autoptr (GString) swapped = g_string_new (message);

  g_assert_cmpuint (g_string_replace (swapped, "FAC-0WN", "6FB-JSJ", 0), ==, 1);
  assert_taken_text (bridge_message_format (&other), swapped->str);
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

static void
assert_round_trip (const BridgeEntry *entry)
{
  const GDate today = date_from_text ("2027-03-09");
  g_autofree char *message = bridge_message_format (entry);
  g_autoptr (BridgeRound) round = bridge_round_begin_code (message, &today, NULL);
  const BridgeScore *score = &bridge_round_get_info (round)->friend_score;

  g_assert_cmpuint (bridge_record_of_round (round).bridge, ==, entry->record.bridge);
  g_assert_cmpuint (score->attempts, ==, entry->record.attempts);
  g_assert_cmpint (score->won, ==, entry->record.won);
  g_assert_cmpint (score->replay, ==, entry->standing == BRIDGE_STANDING_REPLAY);
  g_assert_cmpstr (score->trail.steps, ==, entry->record.trail.steps);
}

static void
test_every_score_comes_back (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (guint i = 0; i < 600; i++) {
    g_autoptr (Bridge) bridge = bridge_new (3 + i % 18, g_rand_int (dice), NULL);
    const GDate day = date_from_text ("2027-03-09");
    g_autoptr (BridgeRound) round = bridge_round_begin_shared (bridge, &day);

    play_at_random (bridge_round_get_game (round), dice);

    BridgeEntry entry = { bridge_record_of_round (round),
                          .standing = i % 5 ? 0 : BRIDGE_STANDING_REPLAY };
    entry.record.info.origin = i % 2 ? BRIDGE_ORIGIN_DAILY : BRIDGE_ORIGIN_CODE;
    g_assert_true (bridge_record_is_possible (&entry.record));
    assert_round_trip (&entry);
    entry.record.trail = (BridgeTrail){ "" };
    assert_round_trip (&entry);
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
    g_autoptr (BridgeRound) round = bridge_round_new_for_code (text, NULL);

    g_test_message ("%s", scores[i]);
    g_assert_cmpuint (bridge_round_get_info (round)->friend_score.attempts, ==, 0);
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
