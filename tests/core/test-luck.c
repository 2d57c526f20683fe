/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "records/bridge-luck.h"

static void
test_kinds_of_fall (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDDU");

  /* A new step; a step that held before; the step that broke before; a new step. */
  play (game, "UU"
              "RD"
              "RUU"
              "RUDU"
              "Q");
  g_assert_false (bridge_game_get_fall (game, 0).slip);
  g_assert_true (bridge_game_get_fall (game, 1).slip);
  g_assert_true (bridge_game_get_fall (game, 2).slip);
  g_assert_false (bridge_game_get_fall (game, 3).slip);

  const BridgeLuck luck = bridge_luck_of_game (game);
  g_assert_cmpuint (luck.guesses, ==, 3);
  g_assert_cmpuint (luck.right_guesses, ==, 1);
  g_assert_cmpuint (luck.unlucky_falls, ==, 2);
  g_assert_cmpuint (luck.slips, ==, 2);
}

static void
test_chance_against_counting (void)
{
  for (guint tosses = 1; tosses <= BRIDGE_MAX_LENGTH; tosses++) {
    guint outcomes[BRIDGE_MAX_LENGTH + 1] = { 0 };
    guint at_least = 1U << tosses;

    for (guint32 coins = 0; coins < 1U << tosses; coins++)
      outcomes[__builtin_popcount (coins)]++;
    for (guint heads = 0; heads <= tosses; at_least -= outcomes[heads++])
      g_assert_cmpfloat (bridge_luck_chance_of_at_least (heads, tosses), ==,
                         (double) at_least / (1U << tosses));
  }
}

static void
assert_verdict (guint right, guint wrong, const char *expected)
{
  assert_taken_text (bridge_luck_describe ((BridgeLuck){ right + wrong, right, wrong, 0 }),
                     expected);
}

static void
test_words (void)
{
  assert_verdict (3, 0, "Lucky! About 13 in 100 players guess this well or better.");
  assert_verdict (20, 0, "Lucky! About 1 in 1048576 players guesses this well or better.");
  assert_verdict (1, 7, "Unlucky! About 4 in 100 players have luck this bad or worse.");
  assert_verdict (2, 1, "Ordinary luck, just like tossing a coin.");
  assert_verdict (0, 1, "Ordinary luck, just like tossing a coin.");
  assert_verdict (11, 9, "Ordinary luck, just like tossing a coin.");
  assert_verdict (8, 12, "Ordinary luck, just like tossing a coin.");
  assert_verdict (13, 7, "Lucky! About 13 in 100 players guess this well or better.");
  assert_verdict (4, 4, "Ordinary luck, just like tossing a coin.");
  g_assert_cmpfloat (bridge_luck_expected_attempts (7), ==, 4.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/luck/kinds-of-fall", test_kinds_of_fall);
  g_test_add_func ("/luck/chance-against-counting", test_chance_against_counting);
  g_test_add_func ("/luck/words", test_words);
  return g_test_run ();
}
