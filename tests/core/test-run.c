/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "plays.h"
#include "records/bridge-ledger.h"
#include "rules/bridge-pane-look.h"
#include "stepped-clock.h"

/* The bridges begin DUU, DDUU, UUDUD. */
static BridgeRun *
new_run (void)
{
  return BRIDGE_RUN (round_from_text ("HS9-H3W", BRIDGE_KIND_RUN));
}

static BridgeGame *
game_of (BridgeRun *run)
{
  return bridge_round_get_game (BRIDGE_ROUND (run));
}

static gboolean
goes_on (BridgeRun *run)
{
  const guint length = bridge_game_get_length (game_of (run));

  bridge_run_beat (run);
  return bridge_game_get_length (game_of (run)) == length + 1;
}

static void
cross (BridgeRun *run, const char *path)
{
  skip_showing (game_of (run));
  play (game_of (run), path);
}

static void
test_showing (void)
{
  g_autoptr (BridgeRun) run = new_run ();
  BridgeGame *game = game_of (run);
  BridgeCell lit = { 0 };

  g_assert_false (bridge_game_get_lit (game, &lit));
  for (guint step = 0; step < 3; step++) {
    g_assert_false (bridge_game_move (game, BRIDGE_SIDE_DOWN, NULL));
    g_assert_false (bridge_game_is_known (game, step));
    g_assert_false (bridge_game_awaits_player (game));
    g_assert_true (bridge_game_show_next (game) && bridge_game_get_lit (game, &lit));
    g_assert_cmpuint (lit.step, ==, step);
    g_assert_true (bridge_side_to_letter (lit.side) == "DUU"[step]);
    g_assert_cmpint (bridge_pane_look_find (game, lit, FALSE), ==, BRIDGE_PANE_LIT);
  }
  g_assert_true (bridge_game_show_next (game));
  g_assert_false (bridge_game_is_showing (game) || bridge_game_get_lit (game, &lit));
  g_assert_true (bridge_game_awaits_player (game));
  g_assert_cmpint (bridge_pane_look_find (game, lit, FALSE), ==, BRIDGE_PANE_GLASS);
  g_assert_cmpint (bridge_pane_look_find (game, lit, TRUE), ==, BRIDGE_PANE_KNOWN);
  g_assert_cmpuint (falls_left_in (run), ==, 3);
}

static void
test_third_fall_ends_it (void)
{
  g_autoptr (BridgeRun) run = new_run ();

  g_assert_false (goes_on (run));
  cross (run, "UR");
  g_assert_true (bridge_game_is_showing (game_of (run)));
  cross (run, "DUU");
  g_assert_true (goes_on (run));
  cross (run, "DUR");
  cross (run, "DDUU");
  g_assert_true (goes_on (run));
  g_assert_cmpuint (falls_left_in (run), ==, 1);
  g_assert_false (bridge_round_is_over (BRIDGE_ROUND (run)));
  cross (run, "UUDUU");
  g_assert_true (bridge_round_is_over (BRIDGE_ROUND (run)));
  g_assert_false (bridge_game_retry (game_of (run), NULL));
  g_assert_false (goes_on (run));
  g_assert_cmpuint (longest_in (run), ==, 4);
}

static void
test_quit_ends_it (void)
{
  g_autoptr (BridgeRun) run = new_run ();

  cross (run, "DD");
  g_assert_true (bridge_game_awaits_player (game_of (run)));
  cross (run, "Q");
  g_assert_false (bridge_game_awaits_player (game_of (run)));
  g_assert_true (bridge_round_is_over (BRIDGE_ROUND (run)));
  g_assert_cmpuint (longest_in (run), ==, 0);
}

static void
test_twenty_steps_win_it (void)
{
  BridgeRun *run = new_run ();

  for (guint length = 3; length <= 20; length++) {
    g_autofree char *path = path_of_bridge (bridge_game_get_bridge (game_of (run)));

    g_assert_cmpuint (strlen (path), ==, length);
    cross (run, path);
    g_assert_cmpint (goes_on (run), ==, length < 20);
  }
  g_assert_true (bridge_round_is_over (BRIDGE_ROUND (run)));
  g_assert_cmpuint (longest_in (run), ==, 20);
  g_assert_finalize_object (run);
}

static void
test_beats_only_while_watched (void)
{
  g_autoptr (BridgeClock) clock = stepped_clock_new ("2026-12-25T12:00:00");
  g_autoptr (BridgeRun) run = new_run ();
  BridgeCell lit = { 0 };

  stepped_clock_step (clock, 5000);
  bridge_round_watch (BRIDGE_ROUND (run), clock);
  stepped_clock_step (clock, 699);
  g_assert_false (bridge_game_get_lit (game_of (run), &lit));
  stepped_clock_step (clock, 1 + 599);
  g_assert_true (bridge_game_get_lit (game_of (run), &lit) && lit.step == 1);
  bridge_round_watch (BRIDGE_ROUND (run), NULL);
  stepped_clock_step (clock, 5000);
  g_assert_false (bridge_game_is_known (game_of (run), 2));

  bridge_round_watch (BRIDGE_ROUND (run), clock);
  stepped_clock_step (clock, 700 + 3 * 599);
  play (game_of (run), "DUU");
  stepped_clock_step (clock, 899);
  g_assert_cmpuint (bridge_game_get_length (game_of (run)), ==, 3);
  stepped_clock_step (clock, 1);
  g_assert_cmpuint (bridge_game_get_length (game_of (run)), ==, 4);
}

static gboolean
breaks_record (BridgeLedger *ledger, BridgeFinish finish)
{
  return bridge_ledger_enter (ledger, &finish)->broke_record;
}

static void
test_records (void)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();
  const BridgeTotals *totals = bridge_ledger_get_totals (ledger);
  const GPtrArray *runs = bridge_ledger_list_runs (ledger);

  g_assert_false (breaks_record (ledger, finish_of_run (5)));
  g_assert_false (breaks_record (ledger, with_assistance (finish_of_run (12))));
  g_assert_true (breaks_record (ledger, finish_of_run (7)));
  g_assert_false (breaks_record (ledger, finish_of_run (7)));
  g_assert_cmpuint (totals->best_run, ==, 7);
  g_assert_cmpuint (totals->games + bridge_ledger_list_bridges (ledger)->len, ==, 0);
  assert_taken_text (message_of (*(const BridgeFinish *) runs->pdata[runs->len - 1]),
                     "Bridge Crossing · Memory Run\nLongest bridge 🧠 7");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/showing", test_showing);
  g_test_add_func ("/run/third-fall-ends-it", test_third_fall_ends_it);
  g_test_add_func ("/run/quit-ends-it", test_quit_ends_it);
  g_test_add_func ("/run/twenty-steps-win-it", test_twenty_steps_win_it);
  g_test_add_func ("/run/records", test_records);
  g_test_add_func ("/run/beats-only-while-watched", test_beats_only_while_watched);
  return g_test_run ();
}
