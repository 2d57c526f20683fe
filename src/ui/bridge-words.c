/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-words.h"

#include <glib/gi18n.h>

char *
bridge_words_pane (BridgeCell cell, const char *state)
{
  /* Translators: %s is the pane's state, such as "held". */
  return g_strdup_printf (cell.side == BRIDGE_SIDE_UP ? _ ("Step %u, upper, %s")
                                                      : _ ("Step %u, lower, %s"),
                          cell.step + 1, state);
}

const char *
bridge_words_mark (BridgeMark mark)
{
  if (mark == BRIDGE_MARK_NONE)
    return _ ("not chosen");
  return mark == BRIDGE_MARK_HELD ? _ ("held") : _ ("broke");
}

static char *
describe_step (const BridgeResult *result, guint step)
{
  const BridgeCell cell = { step, result->sides[step] };

  return bridge_words_pane (cell, bridge_words_mark (bridge_result_get_mark (result, cell)));
}

char *
bridge_words_map (const BridgeResult *result)
{
  g_auto (GStrv) steps = g_new0 (char *, result->n_steps + 1);

  for (guint step = 0; step < result->n_steps; step++)
    steps[step] = describe_step (result, step);
  return g_strjoinv (". ", steps);
}

char *
bridge_words_length (guint length)
{
  return g_strdup_printf (ngettext ("%u step", "%u steps", length), length);
}

char *
bridge_words_attempt (const BridgeGame *game)
{
  return g_strdup_printf (_ ("Attempt %u"), bridge_game_get_attempts (game));
}

char *
bridge_words_progress (const BridgeGame *game)
{
  const BridgeState state = bridge_game_get_state (game);
  const guint step = bridge_game_get_position (game) + 1;
  const guint length = bridge_game_get_length (game);

  if (state == BRIDGE_STATE_CROSSING)
    return g_strdup_printf (_ ("Step %u of %u"), step, length);
  if (state == BRIDGE_STATE_WON)
    return g_strdup_printf (ngettext ("Crossed %u step", "Crossed %u steps", length), length);
  return g_strdup_printf (_ ("Fell at step %u"), step);
}

char *
bridge_words_news (const BridgeGame *game)
{
  const BridgeResult *result = bridge_game_get_result (game);
  g_autofree char *attempt = bridge_words_attempt (game);
  g_autofree char *progress = bridge_words_progress (game);

  if (result->n_steps == 0)
    return g_strdup_printf ("%s. %s.", attempt, progress);

  g_autofree char *outcome = describe_step (result, result->n_steps - 1);
  if (bridge_game_get_state (game) == BRIDGE_STATE_CROSSING)
    return g_strdup_printf ("%s. %s.", outcome, progress);
  return g_strdup_printf ("%s. %s. %s.", outcome, progress, attempt);
}
