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

BridgeGame *
session_game (const BridgeSession *session)
{
  const BridgeRound *round = bridge_session_get_round (session);

  return round != NULL ? bridge_round_get_game (round) : NULL;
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

void
skip_showing (BridgeGame *game)
{
  while (bridge_game_show_next (game))
    continue;
}

void
cross_run_up_to (BridgeSession *session, guint length)
{
  BridgeRun *run = bridge_round_get_run (bridge_session_get_round (session));

  while (bridge_run_get_longest (run) < length) {
    char *path = path_of_bridge (bridge_game_get_bridge (bridge_run_get_game (run)));

    skip_showing (bridge_run_get_game (run));
    play (bridge_run_get_game (run), path);
    g_free (path);
    bridge_run_go_on (run, NULL);
  }
}

void
fall_in_run (BridgeGame *game)
{
  skip_showing (game);
  play (game, bridge_get_safe_side (bridge_game_get_bridge (game), bridge_game_get_position (game))
                  ? "D"
                  : "U");
}

GDate
date_from_text (const char *text)
{
  GDate date;

  g_assert_true (bridge_date_parse (text, &date));
  return date;
}

char *
zone_with_midnight_in (int seconds)
{
  const int east =
      (int) (2 * 86400 - seconds - g_get_real_time () / G_USEC_PER_SEC % 86400) % 86400;

  return g_strdup_printf ("XXX-%d:%02d:%02d", east / 3600, east / 60 % 60, east % 60);
}

Bridge *
bridge_in_text (const char *text, GError **error)
{
  g_autoptr (GArray) messages = bridge_chat_read (text, error);

  if (messages == NULL)
    return NULL;
  return bridge_new_from_number (g_array_index (messages, BridgeMessage, messages->len - 1).bridge,
                                 NULL);
}

BridgeScore
score_in_text (const char *text)
{
  g_autoptr (GArray) messages = bridge_chat_read (text, NULL);

  if (messages == NULL)
    return (BridgeScore){ 0 };
  return g_array_index (messages, BridgeMessage, messages->len - 1).score;
}
