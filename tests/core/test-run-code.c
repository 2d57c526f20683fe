/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bridges that follow from a run's code, and the second showing. */

#include "plays.h"
#include "rules/bridge-error.h"
#include "share/bridge-run-path.h"

static char *
path_in_play (const BridgeRound *round)
{
  return path_of_bridge (bridge_game_get_bridge (bridge_round_get_game (round)));
}

/* Worked out from docs/formats.md with Python's hashlib. Never change them. */
static void
test_pinned_paths (void)
{
  const struct {
    const char *code;
    const char *paths[BRIDGE_MAX_LENGTH + 1];
  } cases[] = {
    { "FAC-0WN",
      { [3] = "UDU",
        "UUUD",
        "DUUUD",
        "UUDUUU",
        [12] = "UDDDUDUDUDDU",
        [20] = "DDDUUUDDUDUDUDUDUDUU" } },
    { "aaf kn8",
      { [3] = "DUD",
        "DDUU",
        "UDUDD",
        "UUUDDU",
        [12] = "UDUUDDDDUUDD",
        [20] = "UUDDDUDDUUDDDDUUUUUU" } },
    { "HS9-H3W",
      { [3] = "DUU",
        "DDUU",
        "UUDUD",
        "DDUUDD",
        [12] = "DDDDUDUDUUDU",
        [20] = "UUDDUDDDUUDUDDDUUDDU" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (BridgeRound) run = round_from_text (cases[i].code, BRIDGE_KIND_RUN);

    for (guint length = BRIDGE_MIN_LENGTH; length <= BRIDGE_MAX_LENGTH; length++) {
      if (cases[i].paths[length] != NULL)
        assert_taken_text (path_in_play (run), cases[i].paths[length]);
      act (run, length == 4 ? "-RW" : "W");
    }
    g_assert_true (bridge_round_is_over (run));
  }
}

static void
test_no_bridge_is_trivial (void)
{
  for (guint32 seed = 8; seed < 300; seed++) {
    for (guint length = 3; length <= 7; length++) {
      g_autoptr (Bridge) bridge = bridge_make_for_run (seed, length);
      g_autofree char *path = path_of_bridge (bridge);

      g_assert_true (strchr (path, 'U') != NULL && strchr (path, 'D') != NULL);
      g_assert_true (length == 3 || strstr (path, "UU") != NULL || strstr (path, "DD") != NULL);
    }
  }
}

static void
test_shown_again_once_for_each_bridge (void)
{
  const struct {
    const char *script;
    gboolean allowed;
  } moments[] = {
    { "+", FALSE },  { "-", FALSE }, { "R", TRUE }, { "", FALSE },
    { "-R", FALSE }, { "W", TRUE },  { "", FALSE },
  };
  g_autoptr (BridgeRound) round = round_from_text ("AAF-KN8", BRIDGE_KIND_RUN);
  BridgeRun *run = BRIDGE_RUN (round);

  g_assert_false (bridge_run_can_show_again (run));
  for (gsize i = 0; i < G_N_ELEMENTS (moments); i++) {
    g_autoptr (GError) error = NULL;

    act (round, moments[i].script);
    skip_showing (bridge_round_get_game (BRIDGE_ROUND (run)));
    g_assert_cmpint (bridge_run_show_again (run, &error), ==, moments[i].allowed);
    g_assert_cmpint (bridge_game_is_showing (bridge_round_get_game (BRIDGE_ROUND (run))), ==,
                     moments[i].allowed);
    g_assert_true (moments[i].allowed ||
                   g_error_matches (error, BRIDGE_ERROR, BRIDGE_ERROR_WRONG_STATE));
  }
  g_assert_cmpuint (falls_left_in (run), ==, 1);
}

static void
test_showing_begins_again_after_absence (void)
{
  g_autoptr (BridgeRound) round = round_from_text ("AAF-KN8", BRIDGE_KIND_RUN);
  BridgeCell lit;

  bridge_run_beat (BRIDGE_RUN (round));
  bridge_run_beat (BRIDGE_RUN (round));
  bridge_round_watch (round, NULL);
  bridge_run_beat (BRIDGE_RUN (round));
  g_assert_true (bridge_game_get_lit (bridge_round_get_game (round), &lit));
  g_assert_cmpuint (lit.step, ==, 0);
  skip_showing (bridge_round_get_game (round));
  bridge_round_watch (round, NULL);
  g_assert_true (bridge_run_can_show_again (BRIDGE_RUN (round)));
}

/* One from before runs had codes cannot be played again, so another go is a new run. */
static void
test_another_go (void)
{
  BridgeFinish finish = { .challenge = bridge_challenge_of_run () };

  g_assert_cmpuint (bridge_challenge_of_finish (&finish).seed, ==, finish.challenge.seed);
  g_assert_cmpint (bridge_challenge_of_finish (&finish).source, ==, BRIDGE_SOURCE_CODE);
  finish.challenge.seed = 0;
  g_assert_cmpuint (bridge_challenge_of_finish (&finish).seed, !=, 0);
  g_assert_cmpint (bridge_challenge_of_finish (&finish).source, ==, BRIDGE_SOURCE_RANDOM);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run-code/pinned-paths", test_pinned_paths);
  g_test_add_func ("/run-code/no-bridge-is-trivial", test_no_bridge_is_trivial);
  g_test_add_func ("/run-code/shown-again-once", test_shown_again_once_for_each_bridge);
  g_test_add_func ("/run-code/showing-begins-again", test_showing_begins_again_after_absence);
  g_test_add_func ("/run-code/another-go", test_another_go);
  return g_test_run ();
}
