/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"

#include "bridge-date.h"
#include "bridge-input.h"
#include "bridge-report.h"

Bridge *
bridge_from_path (const char *path)
{
  Bridge *bridge = bridge_input_parse_path (path, NULL);

  g_assert_nonnull (bridge);
  return bridge;
}

char *
path_of_bridge (const Bridge *bridge)
{
  char *path = g_malloc0 (BRIDGE_MAX_LENGTH + 1);

  for (guint step = 0; step < bridge_get_length (bridge); step++)
    path[step] = bridge_side_to_letter (bridge_get_safe_side (bridge, step));
  return path;
}

BridgeGame *
game_from_path (const char *path)
{
  g_autoptr (Bridge) bridge = bridge_from_path (path);

  return bridge_game_new (bridge);
}

BridgeRound *
round_from_path (const char *path, BridgeOrigin origin)
{
  g_autoptr (Bridge) bridge = bridge_from_path (path);
  const BridgeRoundInfo info = { .id = (guint64) g_random_int () << 32 | g_random_int (),
                                 .origin = origin,
                                 .date = bridge_date_today () };

  return bridge_round_new (bridge, &info);
}

gboolean
try_letter (BridgeGame *game, char letter, GError **error)
{
  if (letter == 'R')
    return bridge_game_retry (game, error);
  if (letter == 'Q')
    return bridge_game_quit (game, error);
  return bridge_game_move (game, letter == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN, error);
}

void
play (BridgeGame *game, const char *script)
{
  for (; *script != '\0'; script++) {
    g_autoptr (GError) error = NULL;
    const gboolean accepted = try_letter (game, *script, &error);

    g_assert_no_error (error);
    g_assert_true (accepted);
  }
}

char *
describe_game (const BridgeGame *game)
{
  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (game));
  g_autofree char *map = bridge_report_map (bridge_game_get_result (game));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s state %u attempt %u known %u\n%s\n", path,
                   bridge_game_get_state (game), bridge_game_get_attempts (game),
                   bridge_game_get_known_steps (game), map);
  for (guint i = 0; i < bridge_game_get_n_falls (game); i++)
    g_string_append_printf (text, "%u%s ", bridge_game_get_fall (game, i).step,
                            bridge_game_get_fall (game, i).slip ? "!" : "");
  return g_string_free (text, FALSE);
}

void
assert_taken_text (char *actual, const char *expected)
{
  g_assert_cmpstr (actual, ==, expected);
  g_free (actual);
}
