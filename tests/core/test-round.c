/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "rules/bridge-error.h"
#include "rules/bridge-pane-look.h"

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
  g_autoptr (BridgeRound) by_length = round_from_length_or_code ("０００００７", NULL);
  g_autoptr (BridgeRound) by_code = round_from_length_or_code ("fac-0wn", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (bridge_game_get_length (bridge_round_get_game (by_length)), ==, 7);
  g_assert_cmpint (round_source (by_code), ==, BRIDGE_SOURCE_CODE);
  g_assert_null (round_from_length_or_code ("FAC-0WM", &error));
  g_assert_cmpstr (error->message, ==, "The bridge length must be a number from 3 to 20.");
}

/* EMH-A21 is the bridge of 26 December. */
static void
test_code_of_a_near_day (void)
{
  const char *const days[] = { "2026-12-24", "2026-12-25", "2026-12-26", "2026-12-27",
                               "2026-12-28" };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++) {
    g_autoptr (BridgeRound) round = round_from_code ("EMH-A21", days[i]);

    assert_taken_text (round_day (round), i >= 1 && i <= 3 ? days[2] : NULL);
    assert_taken_text (round_date (round), days[i]);
  }
}

static void
test_two_days_with_one_path_differ (void)
{
  g_autoptr (BridgeRound) one = round_of_day ("UDDUUDUD", "2027-01-01", "2027-01-01");
  g_autoptr (BridgeRound) other = round_of_day ("UDDUUDUD", "2026-06-01", "2027-01-01");

  g_assert_true (round_stands_in_for (one, one));
  g_assert_false (round_stands_in_for (one, other));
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
