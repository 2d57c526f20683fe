/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "records/bridge-ledger.h"
#include "rules/bridge-error.h"
#include "rules/bridge-pane-look.h"
#include "scripted.h"

static void
note_crossed (GString *events)
{
  g_string_append (events, "crossed ");
}

static void
note_ended (GString *events)
{
  g_string_append (events, "ended ");
}

/* The bridges begin UDD, DUUD, UUUUU. */
static BridgeRun *
new_run (GString *events)
{
  g_autofree char *ones = g_strnfill (300, '1');
  g_autofree char *script = g_strconcat ("100"
                                         "0110",
                                         ones, NULL);
  g_autoptr (BridgeNumberGenerator) generator = scripted_generator_new (script);
  BridgeRun *run = bridge_run_new (generator, NULL);

  g_signal_connect_swapped (run, "crossed", G_CALLBACK (note_crossed), events);
  g_signal_connect_swapped (run, "ended", G_CALLBACK (note_ended), events);
  return run;
}

static void
cross (BridgeRun *run, const char *path)
{
  skip_showing (bridge_run_get_game (run));
  play (bridge_run_get_game (run), path);
}

static void
assert_no_next_bridge (BridgeRun *run)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (bridge_run_go_on (run, &error));
  g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_WRONG_STATE);
}

static void
test_showing (void)
{
  g_autoptr (GString) events = g_string_new (NULL);
  g_autoptr (BridgeRun) run = new_run (events);
  BridgeGame *game = bridge_run_get_game (run);
  BridgeCell lit = { 0 };

  g_assert_false (bridge_game_get_lit (game, &lit));
  for (guint step = 0; step < 3; step++) {
    g_assert_false (bridge_game_move (game, BRIDGE_SIDE_DOWN, NULL));
    g_assert_false (bridge_game_is_known (game, step));
    g_assert_false (bridge_game_awaits_player (game));
    g_assert_true (bridge_game_show_next (game) && bridge_game_get_lit (game, &lit));
    g_assert_cmpuint (lit.step, ==, step);
    g_assert_true (bridge_side_to_letter (lit.side) == "UDD"[step]);
    g_assert_cmpint (bridge_pane_look_find (game, lit, FALSE), ==, BRIDGE_PANE_LIT);
  }
  g_assert_true (bridge_game_show_next (game));
  g_assert_false (bridge_game_is_showing (game) || bridge_game_get_lit (game, &lit));
  g_assert_true (bridge_game_awaits_player (game));
  g_assert_cmpint (bridge_pane_look_find (game, lit, FALSE), ==, BRIDGE_PANE_GLASS);
  g_assert_cmpint (bridge_pane_look_find (game, lit, TRUE), ==, BRIDGE_PANE_KNOWN);
  g_assert_cmpuint (bridge_run_get_falls_left (run), ==, 3);
}

static void
test_third_fall_ends_it (void)
{
  g_autoptr (GString) events = g_string_new (NULL);
  g_autoptr (BridgeRun) run = new_run (events);

  assert_no_next_bridge (run);
  cross (run, "DR");
  g_assert_true (bridge_game_is_showing (bridge_run_get_game (run)));
  cross (run, "UDD");
  g_assert_true (bridge_run_go_on (run, NULL));
  cross (run, "DDR");
  cross (run, "DUUD");
  g_assert_true (bridge_run_go_on (run, NULL));
  g_assert_cmpuint (bridge_run_get_falls_left (run), ==, 1);
  g_assert_false (bridge_run_is_over (run));
  cross (run, "UUUUD");
  g_assert_true (bridge_run_is_over (run));
  g_assert_false (bridge_game_retry (bridge_run_get_game (run), NULL));
  assert_no_next_bridge (run);
  g_assert_cmpuint (bridge_run_get_longest (run), ==, 4);
  g_assert_cmpstr (events->str, ==, "crossed crossed ended ");
}

static void
test_quit_ends_it (void)
{
  g_autoptr (GString) events = g_string_new (NULL);
  g_autoptr (BridgeRun) run = new_run (events);

  cross (run, "UU");
  g_assert_true (bridge_game_awaits_player (bridge_run_get_game (run)));
  cross (run, "Q");
  g_assert_false (bridge_game_awaits_player (bridge_run_get_game (run)));
  g_assert_cmpstr (events->str, ==, "ended ");
  g_assert_cmpuint (bridge_run_get_longest (run), ==, 0);
}

static void
test_twenty_steps_win_it (void)
{
  g_autoptr (GString) events = g_string_new (NULL);
  BridgeRun *run = new_run (events);

  for (guint length = 3; length <= 20; length++) {
    g_autofree char *path = path_of_bridge (bridge_game_get_bridge (bridge_run_get_game (run)));

    g_assert_cmpuint (strlen (path), ==, length);
    cross (run, path);
    g_assert_cmpint (bridge_run_go_on (run, NULL), ==, length < 20);
  }
  g_assert_true (g_str_has_suffix (events->str, "crossed ended "));
  g_assert_cmpuint (bridge_run_get_longest (run), ==, 20);
  g_assert_finalize_object (run);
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
  const BridgeTally *totals = bridge_ledger_get_tally (ledger);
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
  return g_test_run ();
}
