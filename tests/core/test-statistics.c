/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "records/bridge-ledger.h"

static BridgeStanding
add (BridgeLedger *ledger, BridgeRound *round, const char *script)
{
  const BridgeFinish finish = finish_of (round, script);

  return bridge_ledger_enter (ledger, &finish)->standing;
}

static void
test_totals (void)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();
  const BridgeTotals *totals = bridge_ledger_get_totals (ledger);
  const struct {
    const char *script;
    BridgeStanding standing;
    guint streak;
  } games[] = {
    { "DRUDD", BRIDGE_STANDING_NEW_BEST, 1 },  { "UURUDD", BRIDGE_STANDING_COUNTED, 2 },
    { "DRDRUDD", BRIDGE_STANDING_COUNTED, 0 }, { "UDD", BRIDGE_STANDING_NEW_BEST, 1 },
    { "DQ", BRIDGE_STANDING_COUNTED, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_assert_cmpint (add (ledger, round_from_path ("UDD", BRIDGE_SOURCE_RANDOM), games[i].script),
                     ==, games[i].standing);
    g_assert_cmpuint (totals->flawless_streak, ==, games[i].streak);
  }
  g_assert_cmpuint (totals->games, ==, 5);
  g_assert_cmpuint (totals->wins, ==, 4);
  g_assert_cmpuint (totals->flawless, ==, 3);
  g_assert_cmpuint (totals->best_flawless_streak, ==, 2);
  g_assert_cmpuint (totals->lengths[3].best_attempts, ==, 1);
  g_assert_cmpuint (totals->lengths[3].total_attempts, ==, 8);
  g_assert_cmpuint (totals->lengths[4].wins, ==, 0);
}

static void
test_assisted_is_not_flawless (void)
{
  const BridgeFinish alone = finish_of (round_from_path ("UDD", BRIDGE_SOURCE_RANDOM), "UDD");
  const BridgeFinish assisted = with_assistance (alone);

  g_assert_true (bridge_finish_is_flawless (&alone));
  g_assert_false (bridge_finish_is_flawless (&assisted));
}

static void
test_what_does_not_count (void)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();

  g_assert_cmpint (add (ledger, round_from_path ("UDD", BRIDGE_SOURCE_PRACTICE), "UDD"), ==,
                   BRIDGE_STANDING_PRACTICE);
  g_assert_cmpint (add (ledger, round_from_path ("UDD", BRIDGE_SOURCE_CODE), "UDD"), ==,
                   BRIDGE_STANDING_REPLAY);
  g_assert_cmpint (add (ledger, round_from_path ("UUU", BRIDGE_SOURCE_CODE), "DQ"), ==,
                   BRIDGE_STANDING_COUNTED);
  g_assert_cmpint (add (ledger, round_from_path ("UUU", BRIDGE_SOURCE_CODE), "UUU"), ==,
                   BRIDGE_STANDING_REPLAY);
  g_assert_cmpuint (bridge_ledger_get_totals (ledger)->games, ==, 1);
  g_assert_cmpuint (bridge_ledger_get_totals (ledger)->wins, ==, 0);
  /* Nobody can know that a day's bridge has the path of an earlier one. */
  g_assert_cmpint (add (ledger, round_of_day ("UUU", NULL, NULL), "UUU"), ==,
                   BRIDGE_STANDING_NEW_BEST);
}

static BridgeStanding
add_daily (BridgeLedger *ledger, const char *day)
{
  return add (ledger, round_of_day ("UDD", day, day), "UDD");
}

static guint
streak_on (const BridgeLedger *ledger, const char *day)
{
  const GDate date = date_from_text (day);

  return bridge_ledger_get_streak (ledger, &date);
}

static void
test_day_streak (void)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();

  add_daily (ledger, "2026-12-28");
  add_daily (ledger, "2026-12-30");
  add_daily (ledger, "2026-12-31");
  add_daily (ledger, "2027-01-01");
  g_assert_cmpint (add_daily (ledger, "2027-01-01"), ==, BRIDGE_STANDING_REPLAY);
  g_assert_cmpuint (streak_on (ledger, "2027-01-01"), ==, 3);
  g_assert_cmpuint (streak_on (ledger, "2027-01-02"), ==, 3);
  g_assert_cmpuint (streak_on (ledger, "2027-01-03"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/totals", test_totals);
  g_test_add_func ("/statistics/assisted-is-not-flawless", test_assisted_is_not_flawless);
  g_test_add_func ("/statistics/what-does-not-count", test_what_does_not_count);
  g_test_add_func ("/statistics/day-streak", test_day_streak);
  return g_test_run ();
}
