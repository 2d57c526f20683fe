/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "records/bridge-luck.h"
#include "rules/bridge-error.h"
#include "typed/bridge-report.h"

static void
assert_map (const BridgeGame *game, const char *expected)
{
  assert_taken_text (bridge_report_map (bridge_game_get_map (game)), expected);
}

static void
test_example_of_the_rules (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDD");
  const char *const turns[][2] = {
    { "U", "[ O ]\n[   ]" },
    { "U", "[ O | X ]\n[   |   ]" },
    { "RU", "[ O ]\n[   ]" },
    { "D", "[ O |   ]\n[   | O ]" },
    { "D", "[ O |   |   ]\n[   | O | O ]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    play (game, turns[i][0]);
    assert_map (game, turns[i][1]);
  }
  assert_taken_text (
      bridge_report_ending (bridge_game_get_map (game), bridge_game_get_attempts (game)),
      "Final result\n[ O |   |   ]\n[   | O | O ]\n\n"
      "Result: Success\nTotal attempts: 2\n");
}

static void
test_wrong_last_pane_is_a_fall (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDD");

  play (game, "UDU");
  g_assert_cmpint (bridge_game_get_state (game), ==, BRIDGE_STATE_FALLEN);
  g_assert_false (bridge_game_is_over (game));
  assert_map (game, "[ O |   | X ]\n[   | O |   ]");
}

static void
test_only_retry_counts (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDD");

  g_assert_cmpuint (bridge_game_get_attempts (game), ==, 1);
  play (game, "UU");
  g_assert_cmpuint (bridge_game_get_attempts (game), ==, 1);
  play (game, "R");
  g_assert_cmpuint (bridge_game_get_attempts (game), ==, 2);
  g_assert_cmpuint (bridge_game_get_position (game), ==, 0);
  g_assert_cmpuint (bridge_game_get_map (game)->n_steps, ==, 0);
  play (game, "DQ");
  assert_taken_text (
      bridge_report_ending (bridge_game_get_map (game), bridge_game_get_attempts (game)),
      "Final result\n[   ]\n[ X ]\n\nResult: Failure\nTotal attempts: 2\n");
}

static void
note_signal (GString *log)
{
  const GSignalInvocationHint *hint =
      g_signal_get_invocation_hint (g_dataset_get_data (log, "game"));

  g_string_append_printf (log, "%s ",
                          hint->detail != 0 ? g_quark_to_string (hint->detail)
                                            : g_signal_name (hint->signal_id));
}

/* The signals and notifications that the last letter of @script causes. */
static char *
trace (const char *script)
{
  const char *const signals[] = {
    "notify", "changed", "held", "fell", "won", "retried", "gave-up"
  };
  g_autoptr (BridgeGame) game = game_from_path ("UDD");
  GString *log = g_string_new (NULL);

  g_dataset_set_data (log, "game", game);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_swapped (game, signals[i], G_CALLBACK (note_signal), log);
  for (; *script != '\0'; script++) {
    g_string_truncate (log, 0);
    try_letter (game, *script, NULL);
  }
  g_dataset_destroy (log);
  return g_strchomp (g_string_free (log, FALSE));
}

static void
test_signals (void)
{
  assert_taken_text (trace ("U"), "position changed held");
  assert_taken_text (trace ("UU"), "state changed fell");
  assert_taken_text (trace ("UUR"), "state position attempts changed retried");
  assert_taken_text (trace ("DR"), "state attempts changed retried");
  assert_taken_text (trace ("DQ"), "state changed gave-up");
  assert_taken_text (trace ("UDD"), "state position changed held won");
}

static void
test_wrong_state (void)
{
  const char *const cases[][2] = {
    { "", "RQ" }, { "U", "RQ" }, { "D", "UD" }, { "UDD", "UDRQ" }, { "DQ", "UDRQ" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (const char *letter = cases[i][1]; *letter != '\0'; letter++) {
      g_autoptr (BridgeGame) game = game_from_path ("UDD");
      g_autofree char *script = g_strdup_printf ("%s%c", cases[i][0], *letter);
      g_autoptr (GError) error = NULL;

      play (game, cases[i][0]);
      g_autofree char *before = describe_game (game);
      g_assert_false (try_letter (game, *letter, &error));
      g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_WRONG_STATE);
      assert_taken_text (describe_game (game), before);
      assert_taken_text (trace (script), "");
    }
}

static void
test_bad_argument (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDD");
  const BridgeCell cells[] = {
    { 0, BRIDGE_SIDE_UP }, { 2, BRIDGE_SIDE_DOWN }, { 99, BRIDGE_SIDE_UP }, { 1, (BridgeSide) 2 }
  };

  play (game, "U");
  g_autofree char *before = describe_game (game);
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (bridge_game_move_to (game, cells[i], &error));
    g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
    assert_taken_text (describe_game (game), before);
  }
}

static void
test_properties (void)
{
  g_autoptr (BridgeGame) game = game_from_path ("UDD");
  BridgeState state = BRIDGE_STATE_WON;
  guint position = 0;
  guint attempts = 0;

  play (game, "DRDRUU");
  g_object_get (game, "state", &state, "position", &position, "attempts", &attempts, NULL);
  g_assert_cmpint (state, ==, BRIDGE_STATE_FALLEN);
  g_assert_cmpuint (position, ==, 1);
  g_assert_cmpuint (attempts, ==, 3);
}

/* Guesses U on each new step and forgets nothing, so it falls once for each D. */
static void
cross_by_guessing_up (guint length, guint32 upper_steps)
{
  g_autoptr (Bridge) bridge = bridge_new (length, upper_steps, NULL);
  g_autoptr (BridgeGame) game = bridge_game_new (bridge);
  char memory[BRIDGE_MAX_LENGTH + 1] = "UUUUUUUUUUUUUUUUUUUU";

  while (!bridge_game_is_over (game)) {
    const guint step = bridge_game_get_position (game);

    g_assert_true (try_letter (game, memory[step], NULL));
    if (bridge_game_get_state (game) == BRIDGE_STATE_FALLEN) {
      g_assert_cmpint ((guchar) memory[step], ==, 'U');
      memory[step] = 'D';
      play (game, "R");
    }
  }
  for (guint step = 0; step < length; step++)
    g_assert_cmpint ((guchar) memory[step], ==, upper_steps >> step & 1 ? 'U' : 'D');
  g_assert_cmpint (bridge_game_get_state (game), ==, BRIDGE_STATE_WON);
  g_assert_cmpuint (bridge_game_get_attempts (game), ==,
                    1 + length - __builtin_popcount (upper_steps));
  g_assert_cmpuint (bridge_luck_of_game (game).slips, ==, 0);
}

static void
test_every_short_bridge (void)
{
  for (guint length = 3; length <= 10; length++)
    for (guint32 upper_steps = 0; upper_steps < 1U << length; upper_steps++)
      cross_by_guessing_up (length, upper_steps);
}

/* The rules once more, as plainly as can be. */
typedef struct {
  const char *path;
  BridgeState state;
  guint position, attempts, known, slips, unlucky;
} Referee;

static gboolean
referee_accepts (Referee *referee, char letter)
{
  const gboolean is_move = letter == 'U' || letter == 'D';

  if (referee->state != (is_move ? BRIDGE_STATE_CROSSING : BRIDGE_STATE_FALLEN))
    return FALSE;
  if (letter == 'Q') {
    referee->state = BRIDGE_STATE_GAVE_UP;
  } else if (letter == 'R') {
    referee->state = BRIDGE_STATE_CROSSING;
    referee->position = 0;
    referee->attempts++;
  } else if (letter == referee->path[referee->position]) {
    referee->position++;
    referee->known = MAX (referee->known, referee->position);
    if (referee->path[referee->position] == '\0')
      referee->state = BRIDGE_STATE_WON;
  } else {
    referee->state = BRIDGE_STATE_FALLEN;
    *(referee->position < referee->known ? &referee->slips : &referee->unlucky) += 1;
    referee->known = MAX (referee->known, referee->position + 1);
  }
  return TRUE;
}

static gboolean
play_at_random (GRand *dice)
{
  g_autoptr (Bridge) bridge = bridge_new (g_rand_int_range (dice, 3, 21), g_rand_int (dice), NULL);
  g_autoptr (BridgeGame) game = bridge_game_new (bridge);
  g_autofree char *path = path_of_bridge (bridge);
  Referee referee = { .path = path, .attempts = 1 };

  for (int call = 0; call < 300; call++) {
    const gboolean recalls = referee.state == BRIDGE_STATE_CROSSING && g_rand_double (dice) < 0.7;
    const char *letter =
        recalls ? path + referee.position : &"UUUDDDRRRRRRRRRQ"[g_rand_int_range (dice, 0, 16)];

    g_assert_cmpint (try_letter (game, *letter, NULL), ==, referee_accepts (&referee, *letter));
    g_assert_cmpint (bridge_game_get_state (game), ==, referee.state);
    g_assert_cmpuint (bridge_game_get_position (game), ==, referee.position);
    g_assert_cmpuint (bridge_game_get_attempts (game), ==, referee.attempts);
    g_assert_cmpuint (bridge_game_get_known_steps (game), ==, referee.known);
    g_assert_cmpuint (bridge_luck_of_game (game).slips, ==, referee.slips);
    g_assert_cmpuint (bridge_luck_of_game (game).unlucky_falls, ==, referee.unlucky);
  }
  if (referee.state == BRIDGE_STATE_WON) {
    const BridgeLuck luck = bridge_luck_of_game (game);

    g_assert_cmpuint (bridge_game_get_attempts (game), ==, 1 + luck.unlucky_falls + luck.slips);
    g_assert_cmpuint (luck.right_guesses + luck.unlucky_falls, ==, strlen (path));
  }
  return referee.state == BRIDGE_STATE_WON;
}

static void
test_random_calls (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint wins = 0;

  for (int game = 0; game < 2000; game++)
    wins += play_at_random (dice);
  g_assert_cmpuint (wins, >, 500);
  g_assert_cmpuint (wins, <, 1900);
}

static void
test_finalization (void)
{
  BridgeRound *round = round_from_path ("UDD", BRIDGE_SOURCE_RANDOM);
  BridgeGame *game = g_object_ref (bridge_round_get_game (round));

  play (game, "UURUDD");
  g_assert_finalize_object (round);
  g_assert_finalize_object (game);
}

static void
test_handler_drops_the_game (void)
{
  BridgeGame *game = game_from_path ("UDD");

  play (game, "UD");
  g_signal_connect (game, "changed", G_CALLBACK (g_object_unref), NULL);
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);
  play (game, "D");
  g_assert_null (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/example-of-the-rules", test_example_of_the_rules);
  g_test_add_func ("/game/wrong-last-pane-is-a-fall", test_wrong_last_pane_is_a_fall);
  g_test_add_func ("/game/only-retry-counts", test_only_retry_counts);
  g_test_add_func ("/game/signals", test_signals);
  g_test_add_func ("/game/wrong-state", test_wrong_state);
  g_test_add_func ("/game/bad-argument", test_bad_argument);
  g_test_add_func ("/game/properties", test_properties);
  g_test_add_func ("/game/every-short-bridge", test_every_short_bridge);
  g_test_add_func ("/game/random-calls", test_random_calls);
  g_test_add_func ("/game/finalization", test_finalization);
  g_test_add_func ("/game/handler-drops-the-game", test_handler_drops_the_game);
  return g_test_run ();
}
