/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-run-words.h"

#include <glib/gi18n.h>

#include "records/bridge-finish-words.h"
#include "typed/bridge-words.h"

static guint
get_longest (const BridgeGame *shown)
{
  return bridge_run_score (bridge_game_get_length (shown),
                           bridge_game_get_state (shown) == BRIDGE_STATE_WON);
}

static gboolean
counts (const BridgeRound *run)
{
  return bridge_round_get_stakes (run)->counts && !bridge_round_is_assisted (run);
}

static gboolean
just_passes (const BridgeGame *shown, guint mark)
{
  return bridge_game_get_state (shown) == BRIDGE_STATE_WON &&
         get_longest (shown) == MAX (mark + 1, BRIDGE_MIN_LENGTH);
}

static gboolean
passes_friend (const BridgeGame *shown, const BridgeFriends *friends)
{
  for (const BridgeScore *score = friends->scores; score < friends->scores + friends->count;
       score++)
    if (!score->replay && !score->assisted && just_passes (shown, score->longest))
      return TRUE;

  return FALSE;
}

const char *
bridge_run_name_milestone (const BridgeRound *run, const BridgeGame *shown)
{
  const BridgeStakes *stakes = bridge_round_get_stakes (run);

  if (!counts (run))
    return NULL;
  if (just_passes (shown, stakes->best_run))
    return stakes->best_run > 0 ? _ ("A New Record!") : _ ("Your First Record!");

  return passes_friend (shown, &stakes->friends) ? _ ("You Passed a Friend!") : NULL;
}

char *
bridge_run_describe_heading (const BridgeRound *run, const BridgeGame *shown)
{
  const char *milestone = bridge_run_name_milestone (run, shown);
  const guint length = bridge_game_get_length (shown);

  if (milestone != NULL)
    return g_strdup (milestone);

  return g_strdup_printf (ngettext ("Bridge of %u step", "Bridge of %u steps", length), length);
}

char *
bridge_run_describe_stakes (const BridgeRound *run, const BridgeGame *shown, guint falls_left)
{
  const guint best =
      MAX (bridge_round_get_stakes (run)->best_run, counts (run) ? get_longest (shown) : 0);
  char *figures = bridge_join_phrases (g_strdup_printf (_ ("Falls left: %u"), falls_left), " · ",
                                       best > 0 ? bridge_describe_best_run (best) : NULL);

  if (!bridge_round_is_assisted (run))
    return figures;

  /* Translators: this run cannot set a personal best. */
  return bridge_join_phrases (figures, "\n", g_strdup (_ ("No record with known panes shown")));
}
