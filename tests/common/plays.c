/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "plays.h"

BridgeRequest
request_from_text (const char *text, BridgeKind kind)
{
  BridgeRequest request = { date_from_text ("2026-12-25"), .challenge.kind = kind };
  g_autoptr (GError) error = NULL;

  bridge_request_read_code (&request, text, &error);
  g_assert_no_error (error);
  return request;
}

BridgeRound *
round_from_text (const char *text, BridgeKind kind)
{
  g_auto (BridgeRequest) request = request_from_text (text, kind);

  return bridge_request_begin (&request);
}

static void
step_safely (BridgeGame *game)
{
  const guint step = bridge_game_get_position (game);

  play (game, bridge_get_safe_side (bridge_game_get_bridge (game), step) ? "U" : "D");
}

static void
act_once (BridgeRound *round, char letter)
{
  BridgeGame *game = bridge_round_get_game (round);

  skip_showing (game);
  if (letter == '+')
    step_safely (game);
  else if (letter == '-')
    fall_in_run (game);
  else if (letter == 'H')
    bridge_riddle_ask_for_hint (BRIDGE_RIDDLE (round));
  else if (letter != 'W')
    play (game, (char[]){ letter, '\0' });
  while (letter == 'W' && !bridge_game_is_over (game))
    step_safely (game);
  if (bridge_game_is_over (game) && BRIDGE_IS_RUN (round))
    bridge_run_beat (BRIDGE_RUN (round));
}

void
act (BridgeRound *round, const char *script)
{
  for (; *script != '\0'; script++)
    act_once (round, *script);
}

const Heard *
shelf_paste (Shelf *shelf, const char *text)
{
  return session_request (shelf->session, request_from_text (text, BRIDGE_KIND_PLAIN));
}

void
shelf_ask_for_day (Shelf *shelf, const char *day)
{
  const GDate date = date_from_text (day);

  session_ask_for (shelf->session, bridge_challenge_of_day (&date));
}

void
shelf_act (Shelf *shelf, const char *script)
{
  act (shelf_get_round (shelf), script);
}

BridgeRound *
shelf_get_round (const Shelf *shelf)
{
  return bridge_session_get_round (shelf->session);
}
