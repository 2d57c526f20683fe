/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Computers that exchange their records agree, and a replay stays one. */

#include "formats/bridge-merge.h"
#include "plays.h"

#define DAILY(id, date, score) \
  id " " date " F99-RQM daily unassisted " score " day=2026-12-30 kind=riddle grade=medium\n"
#define SOLVED "1 0 won marks=ooooooooo seconds=40"
#define GIVEN_UP "1 0 quit marks=x-------- fell=1 seconds=9"

static BridgeHistory *
parse (const char *lines)
{
  g_autoptr (GString) text = g_string_new ("bridge-crossing history 4\n");
  BridgeHistory *history = bridge_history_new ();

  g_assert_cmpint (bridge_history_parse (history, g_string_append (text, lines)).health, ==,
                   BRIDGE_FILE_SOUND);
  return history;
}

/* Through the text, which is all that a computer keeps. */
static char *
merge (const char *ours, const char *theirs)
{
  g_autoptr (BridgeHistory) history = parse (ours);
  g_autoptr (BridgeHistory) other = parse (theirs);

  bridge_history_merge (history, other);
  return bridge_history_format_lines (history);
}

static char *
exchange (const char *one, const char *other)
{
  char *merged = merge (one, other);

  assert_taken_text (merge (other, one), merged);
  assert_taken_text (merge (other, merged), merged);
  assert_taken_text (merge (merged, one), merged);
  assert_taken_text (merge (merged, other), merged);
  return merged;
}

static BridgeLedger *
ledger_of (const char *lines)
{
  g_autoptr (BridgeHistory) history = parse (lines);
  BridgeLedger *ledger = bridge_ledger_new ();

  bridge_history_enter (history, ledger, NULL);
  return ledger;
}

static void
assert_only_one_counts (const char *one, const char *other, guint64 id)
{
  g_autofree char *merged = exchange (one, other);
  g_autoptr (BridgeLedger) ledger = ledger_of (merged);
  const GPtrArray *games = bridge_ledger_list_all (ledger);

  g_assert_nonnull (bridge_ledger_find (ledger, id));
  for (guint i = 0; i < games->len; i++) {
    const BridgeFinish *game = games->pdata[i];

    g_assert_cmpint (bridge_finish_counts (game), ==, game->id == id);
  }
}

static void
test_day_that_both_played (void)
{
  assert_only_one_counts (DAILY ("a", "2026-12-30", SOLVED), DAILY ("b", "2026-12-30", GIVEN_UP),
                          0xa);
  assert_only_one_counts (DAILY ("a", "2026-12-31", SOLVED), DAILY ("b", "2026-12-30", GIVEN_UP),
                          0xb);
}

static void
test_earned_day_stays_earned (void)
{
  assert_only_one_counts (DAILY ("b", "2026-12-30", SOLVED),
                          DAILY ("a", "2026-12-30", GIVEN_UP " lost=1"), 0xb);
  assert_only_one_counts (DAILY ("b", "2026-12-30", GIVEN_UP),
                          DAILY ("a", "2026-12-29", GIVEN_UP " lost=1"), 0xb);
  assert_only_one_counts (DAILY ("b", "2026-12-30", SOLVED),
                          DAILY ("a", "2026-12-30", "1 0 dropped"), 0xb);
  assert_only_one_counts (DAILY ("b", "2026-12-31", SOLVED),
                          DAILY ("a", "2026-12-30", GIVEN_UP " lost=1"), 0xa);
  assert_only_one_counts (
      DAILY ("a", "2026-12-30", GIVEN_UP " lost=1") DAILY ("b", "2026-12-30", SOLVED), "", 0xa);
}

static void
test_replay_stays_one (void)
{
  const char *const same_date =
      DAILY ("b", "2026-12-30", GIVEN_UP) DAILY ("a", "2026-12-30", SOLVED);
  const char *const clock_put_back =
      DAILY ("b", "2026-12-30", GIVEN_UP) DAILY ("a", "2026-12-01", SOLVED);

  assert_only_one_counts (same_date, "", 0xb);
  assert_only_one_counts (clock_put_back, "", 0xb);
  assert_only_one_counts (clock_put_back, DAILY ("a", "2026-12-01", SOLVED), 0xb);
  assert_only_one_counts (clock_put_back, DAILY ("c", "2026-12-29", SOLVED), 0xc);
}

/* As release 1.1 left two computers, on each of which its own game counted. */
static void
test_each_has_the_other_as_a_replay (void)
{
  assert_only_one_counts (DAILY ("a", "2026-12-30", SOLVED) DAILY ("b", "2026-12-30", GIVEN_UP),
                          DAILY ("b", "2026-12-30", GIVEN_UP) DAILY ("a", "2026-12-30", SOLVED),
                          0xa);
}

static void
test_one_date_keeps_its_order (void)
{
  const char *const lines = "0000000000000003 2026-12-22 FAC-0WN random unassisted 3 1 won\n"
                            "0000000000000001 2026-12-22 6FB-JSJ random unassisted 1 0 won\n"
                            "0000000000000002 2026-12-22 ZSK-DBE random unassisted 1 0 won\n";

  assert_taken_text (exchange (lines, ""), lines);
}

static void
test_fuller_telling_wins (void)
{
  const char *const pairs[][2] = {
    { "1c6a51e8b3f49d03 2026-12-25 Q2M-3VA daily unassisted 2 0 won marks=oxoooooooo hints=1\n",
      "1c6a51e8b3f49d03 2026-12-25 Q2M-3VA daily unassisted 2 0 won marks=oxoooooooo hints=1 "
      "seconds=151 day=2026-12-25 kind=riddle grade=medium\n" },
    { "a83b5d9f0e1c7246 2026-12-28 HYE-4ET random unassisted 2 0 quit fell=4 kind=run seed=HS9-H3W\n",
      "a83b5d9f0e1c7246 2026-12-28 JNW-N6E random unassisted 1 0 quit kind=run seed=HS9-H3W\n" },
    { "a83b5d9f0e1c7246 2026-12-28 HYE-4ET random unassisted 1 0 quit fell=1 kind=run seed=HS9-H3W\n",
      "a83b5d9f0e1c7246 2026-12-28 HYE-4ET random unassisted 2 0 quit kind=run seed=HS9-H3W\n" },
    { "a83b5d9f0e1c7246 2026-12-28 HYE-4ET random unassisted 1 0 quit kind=run seed=HS9-H3W\n",
      "a83b5d9f0e1c7246 2026-12-28 HYE-4ET random assisted 1 0 quit kind=run seed=HS9-H3W\n" },
    { "9d02c7b1e64a3f85 2026-12-27 FAC-0WN code unassisted 1 0 dropped\n",
      "9d02c7b1e64a3f85 2026-12-27 FAC-0WN code unassisted 1 0 quit\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    assert_taken_text (exchange (pairs[i][0], pairs[i][1]), pairs[i][1]);
}

/* Few bridges and dates, in no order, so that most games meet another. */
static char *
play_some (char *taken, GRand *dice)
{
  const char *const bridges[] = { "FAC-0WN code", "FAC-0WN random", "6FB-JSJ code",
                                  "6FB-JSJ practice", "ZSK-DBE daily" };
  const char *const scores[] = { "1 0 won", "3 1 won", "1 0 quit", "1 0 quit lost=1",
                                 "1 0 dropped" };
  g_autofree char *earlier = taken;
  GString *lines = g_string_new (earlier);

  for (int left = g_rand_int_range (dice, 0, 4); left > 0; left--)
    g_string_append_printf (lines, "%x 2026-12-2%d %s unassisted %s\n", g_rand_int (dice),
                            g_rand_int_range (dice, 0, 3),
                            bridges[g_rand_int_range (dice, 0, G_N_ELEMENTS (bridges))],
                            scores[g_rand_int_range (dice, 0, G_N_ELEMENTS (scores))]);
  return g_string_free (lines, FALSE);
}

/* Gives how many there are. */
static guint
assert_replays_stay (const char *before, const char *after)
{
  g_autoptr (BridgeLedger) earlier = ledger_of (before);
  g_autoptr (BridgeLedger) later = ledger_of (after);
  const GPtrArray *games = bridge_ledger_list_all (earlier);
  guint replays = 0;

  for (guint i = 0; i < games->len; i++) {
    const BridgeFinish *game = games->pdata[i];
    const BridgeFinish *kept = bridge_ledger_find (later, game->id);

    g_assert_nonnull (kept);
    if (game->standing == BRIDGE_STANDING_REPLAY)
      g_assert_cmpint (kept->standing, ==, BRIDGE_STANDING_REPLAY);
    replays += game->standing == BRIDGE_STANDING_REPLAY;
  }
  return replays;
}

static void
test_three_computers_at_random (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint replays = 0;

  for (guint trial = 0; trial < 300; trial++) {
    g_auto (GStrv) computers = g_strsplit (",,", ",", -1);

    for (guint turn = 0; turn < 8; turn++) {
      const int here = g_rand_int_range (dice, 0, 3);
      const int there = (here + g_rand_int_range (dice, 1, 3)) % 3;
      g_autofree char *ours = play_some (computers[here], dice);

      computers[there] = play_some (computers[there], dice);
      computers[here] = exchange (ours, computers[there]);
      replays += assert_replays_stay (ours, computers[here]);
      assert_replays_stay (computers[there], computers[here]);
    }
  }
  g_assert_cmpuint (replays, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/day-that-both-played", test_day_that_both_played);
  g_test_add_func ("/merge/earned-day-stays-earned", test_earned_day_stays_earned);
  g_test_add_func ("/merge/replay-stays-one", test_replay_stays_one);
  g_test_add_func ("/merge/each-has-the-other-as-a-replay", test_each_has_the_other_as_a_replay);
  g_test_add_func ("/merge/one-date-keeps-its-order", test_one_date_keeps_its_order);
  g_test_add_func ("/merge/fuller-telling-wins", test_fuller_telling_wins);
  g_test_add_func ("/merge/three-computers-at-random", test_three_computers_at_random);
  return g_test_run ();
}
