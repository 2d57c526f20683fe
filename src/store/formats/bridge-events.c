/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-events.h"

#include "formats/bridge-lines.h"

static void
append_moves (GString *text, const BridgeMap *attempt)
{
  if (attempt->n_steps == 0)
    return;

  g_string_append (text, "moves ");
  for (guint step = 0; step < attempt->n_steps; step++)
    g_string_append_c (text, bridge_side_to_letter (attempt->sides[step]));
  g_string_append_c (text, '\n');
}

void
bridge_events_append (GString *text, const BridgeGame *game)
{
  for (guint i = 0; i + 1 < bridge_game_get_attempts (game); i++) {
    const BridgeMap past =
        bridge_map_up_to (bridge_game_get_bridge (game), bridge_game_get_fall (game, i).step);

    append_moves (text, &past);
    g_string_append (text, "retry\n");
  }
  append_moves (text, bridge_game_get_map (game));
  if (bridge_game_get_state (game) == BRIDGE_STATE_GAVE_UP)
    g_string_append (text, "quit\n");
}

static gboolean
replay_moves (BridgeGame *game, const char *letters)
{
  while (bridge_game_is_showing (game))
    bridge_game_show_next (game);
  for (; *letters == 'U' || *letters == 'D'; letters++)
    if (!bridge_game_move (game, *letters == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN, NULL))
      return FALSE;
  return *letters == '\0';
}

gboolean
bridge_events_replay (BridgeRound *round, const char *const *words)
{
  BridgeGame *game = bridge_round_get_game (round);
  const guint count = bridge_words_count (words);

  if (count == 2 && g_str_equal (words[0], "moves"))
    return bridge_game_get_position (game) == 0 && replay_moves (game, words[1]);
  if (count == 1 && g_str_equal (words[0], "retry"))
    return bridge_game_retry (game, NULL);
  /* A run gives up by itself at its last fall. */
  return count == 1 && g_str_equal (words[0], "quit") &&
         (bridge_game_quit (game, NULL) || bridge_game_get_state (game) == BRIDGE_STATE_GAVE_UP);
}
