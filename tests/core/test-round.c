/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-error.h"
#include "bridge-pane-look.h"
#include "games.h"

static void
test_looks_and_hints (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDD");

  play (game, "UU");
  g_assert_cmpstr (bridge_game_get_hint (game), ==,
                   "You have fallen. Choose Retry (R) or Quit (Q).");
  g_assert_cmpint (bridge_pane_look_find (game, (BridgeCell){ 1, BRIDGE_SIDE_UP }, TRUE), ==,
                   BRIDGE_PANE_BROKE);
  play (game, "R");
  g_assert_cmpstr (bridge_game_get_hint (game), ==, "Choose Up (U) or Down (D).");
  g_assert_true (bridge_game_is_known_to_hold (game, (BridgeCell){ 1, BRIDGE_SIDE_DOWN }));
  g_assert_false (bridge_game_is_known_to_hold (game, (BridgeCell){ 1, BRIDGE_SIDE_UP }));
  g_assert_false (bridge_game_is_known_to_hold (game, (BridgeCell){ 2, BRIDGE_SIDE_DOWN }));
  g_assert_cmpint (bridge_pane_look_find (game, (BridgeCell){ 0, BRIDGE_SIDE_UP }, FALSE), ==,
                   BRIDGE_PANE_NEXT);
  g_assert_cmpint (bridge_pane_look_find (game, (BridgeCell){ 0, BRIDGE_SIDE_UP }, TRUE), ==,
                   BRIDGE_PANE_NEXT_KNOWN);
  play (game, "UDD");
  g_assert_true (g_str_has_prefix (bridge_game_get_hint (game), "This game is over."));
}

static void
test_copy_goes_its_own_way (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDD");

  play (game, "UURDRU");

  g_autofree char *before = describe_game (game);
  g_autoptr (BridgeGame) copy = bridge_game_copy (game);
  play (game, "UR");
  assert_taken_text (describe_game (copy), before);
}

static void
test_length_or_code (void)
{
  const GDate today = date_from_text ("2026-12-25");
  g_autoptr (BridgeRound) by_length =
      bridge_round_begin_length_or_code ("０００００７", &today, NULL);
  g_autoptr (BridgeRound) by_code = bridge_round_begin_length_or_code ("fac-0wn", &today, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (bridge_game_get_length (bridge_round_get_game (by_length)), ==, 7);
  g_assert_cmpint (bridge_round_get_info (by_code)->origin, ==, BRIDGE_ORIGIN_CODE);
  g_assert_null (bridge_round_begin_length_or_code ("FAC-0WM", &today, &error));
  g_assert_cmpstr (error->message, ==, "The bridge length must be a number from 3 to 20.");
}

/* EMH-A21 is the bridge of 26 December. */
static void
test_code_of_a_near_day (void)
{
  const char *const days[] = { "2026-12-24", "2026-12-25", "2026-12-26", "2026-12-27",
                               "2026-12-28" };
  const GDate its_day = date_from_text (days[2]);

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++) {
    const GDate today = date_from_text (days[i]);
    g_autoptr (BridgeRound) round = bridge_round_begin_code ("EMH-A21", &today, NULL);
    const GDate *daily = bridge_round_info_get_daily (bridge_round_get_info (round));

    g_assert_cmpint (daily != NULL && g_date_compare (daily, &its_day) == 0, ==, i >= 1 && i <= 3);
    g_assert_cmpint (g_date_compare (&bridge_round_get_info (round)->date, &today), ==, 0);
  }
}

static void
test_two_days_with_one_path_differ (void)
{
  g_autoptr (Bridge) bridge = bridge_from_path ("UDDUUDUD");
  BridgeRoundInfo info = { .origin = BRIDGE_ORIGIN_DAILY, .date = date_from_text ("2027-01-01") };
  g_autoptr (BridgeRound) one = bridge_round_new (bridge, &info);

  info.daily = date_from_text ("2026-06-01");

  g_autoptr (BridgeRound) other = bridge_round_new (bridge, &info);
  g_assert_true (bridge_round_answers (one, one));
  g_assert_false (bridge_round_answers (one, other));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round/looks-and-hints", test_looks_and_hints);
  g_test_add_func ("/round/copy-goes-its-own-way", test_copy_goes_its_own_way);
  g_test_add_func ("/round/length-or-code", test_length_or_code);
  g_test_add_func ("/round/code-of-a-near-day", test_code_of_a_near_day);
  g_test_add_func ("/round/two-days-with-one-path-differ", test_two_days_with_one_path_differ);
  return g_test_run ();
}
