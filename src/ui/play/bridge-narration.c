/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-narration.h"

#include "bridge-descriptions.h"

/* A run's milestone, or its falls that are left. */
static char *
add_to_news (const BridgePresenter *presenter, BridgeEvent event)
{
  const BridgeRound *round = bridge_presenter_get_round (presenter);
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const gboolean has_stakes = event == BRIDGE_EVENT_BEGAN || bridge_game_has_showing (game);

  if (event == BRIDGE_EVENT_HELD)
    return g_strdup (bridge_round_name_milestone (round, game));
  return has_stakes ? bridge_round_describe_stakes (round, game) : NULL;
}

char *
bridge_narrate_news (const BridgePresenter *presenter, BridgeEvent event, const char *teaching)
{
  return bridge_join_phrases (bridge_describe_news (bridge_presenter_get_game (presenter)), "\n",
                              teaching != NULL ? g_strdup (teaching)
                                               : add_to_news (presenter, event));
}
