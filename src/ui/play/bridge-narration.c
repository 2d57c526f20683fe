/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-narration.h"

#include "bridge-descriptions.h"

static char *
read_caption (const BridgePresenter *presenter, const char *name)
{
  g_autofree char *caption = NULL;

  g_object_get ((gpointer) presenter, name, &caption, NULL);
  return *caption != '\0' ? g_steal_pointer (&caption) : NULL;
}

/* A run's milestone, or its falls that are left. */
static char *
add_to_news (const BridgePresenter *presenter, BridgeEvent event)
{
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const gboolean has_stakes = event == BRIDGE_EVENT_BEGAN || bridge_game_has_showing (game);

  if (event == BRIDGE_EVENT_HELD)
    return g_strdup (bridge_round_name_milestone (bridge_presenter_get_round (presenter), game));
  return has_stakes ? read_caption (presenter, "stakes") : NULL;
}

char *
bridge_narrate_news (const BridgePresenter *presenter, BridgeEvent event, const char *teaching)
{
  return bridge_join_phrases (bridge_describe_news (bridge_presenter_get_game (presenter)), "\n",
                              teaching != NULL ? g_strdup (teaching)
                                               : add_to_news (presenter, event));
}
