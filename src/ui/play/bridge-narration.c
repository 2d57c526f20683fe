/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-narration.h"

#include "bridge-descriptions.h"
#include "rounds/bridge-riddle.h"

/* A run's milestone, or the falls that are left of a run or a day. */
static char *
add_to_news (const BridgePresenter *presenter, BridgeEvent event)
{
  const BridgeRound *round = bridge_presenter_get_round (presenter);
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const gboolean has_stakes = event == BRIDGE_EVENT_BEGAN || bridge_game_has_showing (game) ||
                              bridge_round_get_challenge (round)->source == BRIDGE_SOURCE_DAY;

  if (event == BRIDGE_EVENT_HELD)
    return g_strdup (bridge_round_name_milestone (round, game));
  return has_stakes ? bridge_round_describe_stakes (round, game) : NULL;
}

char *
bridge_narrate_news (const BridgePresenter *presenter, BridgeEvent event)
{
  BridgeRound *round = bridge_presenter_get_round (presenter);
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const char *page =
      BRIDGE_IS_RIDDLE (round) ? bridge_riddle_find_page (BRIDGE_RIDDLE (round), game).text : NULL;

  if (bridge_presenter_get_phase (presenter) == BRIDGE_PHASE_WALKTHROUGH)
    return g_strdup (page);
  return bridge_join_phrases (bridge_describe_news (game), "\n",
                              page != NULL ? g_strdup (page) : add_to_news (presenter, event));
}
