/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-narration.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "riddle/bridge-lesson.h"

static char *
read_caption (const BridgePresenter *presenter, const char *name)
{
  g_autofree char *caption = NULL;

  g_object_get ((gpointer) presenter, name, &caption, NULL);
  return *caption != '\0' ? g_steal_pointer (&caption) : NULL;
}

/* The lesson's next words, a run's milestone, or its falls that are left. */
static char *
add_to_news (const BridgePresenter *presenter, BridgeEvent event)
{
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const BridgeRiddle *riddle = bridge_presenter_get_riddle (presenter);
  const BridgeTeaching *teaching =
      riddle != NULL ? bridge_riddle_find_teaching (riddle, game) : NULL;
  const gboolean has_stakes = event == BRIDGE_EVENT_BEGAN || bridge_game_has_showing (game);

  if (teaching != NULL)
    return g_strdup (_ (teaching->text));
  if (event == BRIDGE_EVENT_HELD)
    return g_strdup (bridge_round_name_milestone (bridge_presenter_get_round (presenter), game));
  return has_stakes ? read_caption (presenter, "stakes") : NULL;
}

char *
bridge_narrate_news (const BridgePresenter *presenter, BridgeEvent event)
{
  return bridge_join_phrases (bridge_describe_news (bridge_presenter_get_game (presenter)), "\n",
                              add_to_news (presenter, event));
}
