/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-save.h"

#include "bridge-lines.h"
#include "bridge-round-words.h"

#define KIND "game"

/* A saved game is played again through the rules, so an impossible one cannot be built. */
typedef struct {
  BridgeRound *round;
  enum {
    READING,
    COMPLETE,
    BROKEN
  } stage;
} Replay;

/* An attempt is the safe path up to some step, and then maybe the wrong pane. */
static void
append_moves (GString *text, const Bridge *bridge, const BridgeResult *result)
{
  if (result->n_steps == 0)
    return;

  g_string_append (text, "moves ");
  for (guint step = 0; step < result->n_steps; step++) {
    const BridgeSide safe = bridge_get_safe_side (bridge, step);
    const gboolean wrong = result->fell && step == result->n_steps - 1;

    g_string_append_c (text, bridge_side_to_letter (wrong ? bridge_side_opposite (safe) : safe));
  }
  g_string_append_c (text, '\n');
}

static void
append_attempts (GString *text, const BridgeGame *game)
{
  const Bridge *bridge = bridge_game_get_bridge (game);

  for (guint i = 0; i + 1 < bridge_game_get_attempts (game); i++) {
    const BridgeResult past = { .n_steps = bridge_game_get_fall (game, i).step + 1, .fell = TRUE };

    append_moves (text, bridge, &past);
    g_string_append (text, "retry\n");
  }
  append_moves (text, bridge, bridge_game_get_result (game));
}

char *
bridge_save_format (const BridgeRound *round)
{
  const BridgeGame *game = bridge_round_get_game (round);
  g_autofree char *header = bridge_lines_header (KIND);
  g_autofree char *words =
      bridge_round_words_format (bridge_game_get_bridge (game), bridge_round_get_info (round));
  g_autoptr (GString) attempts = g_string_new (NULL);
  const char *quit = bridge_game_get_state (game) == BRIDGE_STATE_GAVE_UP ? "quit\n" : "";

  append_attempts (attempts, game);
  return g_strdup_printf ("%sround %s\n%s%send\n", header, words, attempts->str, quit);
}

static BridgeRound *
parse_round (const char *const *words)
{
  BridgeRoundInfo info = { 0 };

  if (!g_str_equal (words[0], "round") || bridge_words_count (words) != 1 + BRIDGE_ROUND_WORDS)
    return NULL;

  g_autoptr (Bridge) bridge = bridge_round_words_parse (words + 1, &info);
  return bridge != NULL ? bridge_round_new (bridge, &info) : NULL;
}

static gboolean
replay_moves (BridgeGame *game, const char *letters)
{
  for (; *letters == 'U' || *letters == 'D'; letters++)
    if (!bridge_game_move (game, *letters == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN, NULL))
      return FALSE;
  return *letters == '\0';
}

static gboolean
replay_event (BridgeGame *game, const char *const *words)
{
  const guint count = bridge_words_count (words);

  if (count == 2 && g_str_equal (words[0], "moves"))
    return bridge_game_get_position (game) == 0 && replay_moves (game, words[1]);
  if (count == 1 && g_str_equal (words[0], "retry"))
    return bridge_game_retry (game, NULL);
  return count == 1 && g_str_equal (words[0], "quit") && bridge_game_quit (game, NULL);
}

/* Events build on each other, so nothing after a bad one can be trusted. */
static gboolean
read_line (const char *const *words, gpointer data)
{
  Replay *replay = data;

  if (replay->round == NULL) {
    replay->round = parse_round (words);
    return replay->round != NULL;
  }
  if (replay->stage == READING && g_str_equal (words[0], "end") && words[1] == NULL)
    replay->stage = COMPLETE;
  else if (replay->stage != READING || !replay_event (bridge_round_get_game (replay->round), words))
    replay->stage = BROKEN;
  return replay->stage != BROKEN;
}

BridgeFileHealth
bridge_save_parse (GString *text, BridgeRound **round)
{
  Replay replay = { .stage = READING };
  const BridgeFileHealth health =
      bridge_lines_read (text, &(BridgeLineReader){ KIND, read_line, &replay });

  *round = replay.round;
  return health == BRIDGE_FILE_SOUND && replay.stage != COMPLETE ? BRIDGE_FILE_DAMAGED : health;
}
