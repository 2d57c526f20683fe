/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-luck.h"

#include <glib/gi18n.h>
#include <math.h>

/* "6 in 100" reads well down to here; a rarer thing reads better as "1 in 256". */
static const double RARE = 0.02;
/* What happens to one player in five is not worth calling luck. */
static const double REMARKABLE = 0.2;

typedef struct {
  guint players;
  guint out_of;
} Odds;

BridgeLuck
bridge_luck_of_game (const BridgeGame *game)
{
  BridgeLuck luck = { .guesses = bridge_game_get_known_steps (game) };
  const guint falls = bridge_game_get_n_falls (game);

  for (guint i = 0; i < falls; i++)
    luck.slips += bridge_game_get_fall (game, i).slip ? 1 : 0;
  luck.unlucky_falls = falls - luck.slips;
  luck.right_guesses = luck.guesses - luck.unlucky_falls;
  return luck;
}

/**
 * @tosses: of a fair coin, 20 at most
 *
 * Returns: the exact chance of that many heads or more
 */
double
bridge_luck_chance_of_at_least (guint heads, guint tosses)
{
  guint64 ways = 1; /* to toss exactly k heads */
  guint64 total = 0;

  for (guint k = 0; k <= tosses; k++) {
    if (k >= heads)
      total += ways;
    ways = ways * (tosses - k) / (k + 1);
  }
  return ldexp ((double) total, -(int) tosses);
}

/** Returns: the attempts that a perfect memory needs on average */
double
bridge_luck_expected_attempts (guint length)
{
  return 1 + length / 2.0;
}

static Odds
odds_of_at_least (guint heads, guint tosses)
{
  const double chance = bridge_luck_chance_of_at_least (heads, tosses);

  if (chance < RARE)
    return (Odds){ 1, (guint) lround (1 / chance) };
  return (Odds){ (guint) lround (100 * chance), 100 };
}

static char *
describe_good_luck (Odds odds)
{
  return g_strdup_printf (ngettext ("Lucky! About %u in %'u players guesses this well or better.",
                                    "Lucky! About %u in %'u players guess this well or better.",
                                    odds.players),
                          odds.players, odds.out_of);
}

static char *
describe_bad_luck (Odds odds)
{
  return g_strdup_printf (ngettext ("Unlucky! About %u in %'u players has luck this bad or worse.",
                                    "Unlucky! About %u in %'u players have luck this bad or worse.",
                                    odds.players),
                          odds.players, odds.out_of);
}

/** Returns: (transfer full): how the guesses compare with chance, in plain words */
char *
bridge_luck_describe (BridgeLuck luck)
{
  if (bridge_luck_chance_of_at_least (luck.right_guesses, luck.guesses) < REMARKABLE)
    return describe_good_luck (odds_of_at_least (luck.right_guesses, luck.guesses));
  if (bridge_luck_chance_of_at_least (luck.unlucky_falls, luck.guesses) < REMARKABLE)
    return describe_bad_luck (odds_of_at_least (luck.unlucky_falls, luck.guesses));
  return g_strdup (_ ("Ordinary luck, just like tossing a coin."));
}
