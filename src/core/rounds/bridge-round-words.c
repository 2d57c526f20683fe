/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-round-words.h"

#include <glib/gi18n.h>

#include "share/bridge-comparison.h"
#include "typed/bridge-words.h"

static const BridgeRoundClass *
get_class (const BridgeRound *self)
{
  return BRIDGE_ROUND_GET_CLASS ((BridgeRound *) self);
}

const char *
bridge_round_name_milestone (const BridgeRound *self, const BridgeGame *shown)
{
  return get_class (self)->name_milestone != NULL ? get_class (self)->name_milestone (self, shown)
                                                  : NULL;
}

char *
bridge_round_describe_heading (const BridgeRound *self, const BridgeGame *shown)
{
  if (get_class (self)->describe_heading != NULL)
    return get_class (self)->describe_heading (self, shown);

  return bridge_describe_attempt (bridge_game_get_attempts (shown));
}

static gboolean
has_day_at_stake (const BridgeRound *self)
{
  const BridgeFinish so_far = bridge_round_get_finish (self);

  return bridge_finish_is_in_time (&so_far) && so_far.challenge.kind == BRIDGE_KIND_RIDDLE &&
         bridge_round_get_stakes (self)->counts;
}

static char *
count_falls_left (guint left)
{
  return bridge_join_phrases (g_strdup_printf (_ ("Falls left: %u"), left), " · ",
                              /* Translators: the next fall. */
                              left == 1 ? g_strdup (_ ("The next loses the day")) : NULL);
}

static char *
describe_own_stakes (const BridgeRound *self, const BridgeGame *shown)
{
  const guint falls = bridge_game_get_n_falls (shown);

  if (!has_day_at_stake (self))
    return get_class (self)->describe_stakes != NULL
               ? get_class (self)->describe_stakes (self, shown)
               : NULL;
  return falls < BRIDGE_FATAL_FALL ? count_falls_left (BRIDGE_FATAL_FALL - falls)
                                   : g_strdup (_ ("The day is lost, but you can cross"));
}

char *
bridge_round_describe_stakes (const BridgeRound *self, const BridgeGame *shown)
{
  char *friends = bridge_comparison_describe_best (bridge_round_get_challenge (self),
                                                   &bridge_round_get_stakes (self)->friends);

  return bridge_join_phrases (describe_own_stakes (self, shown), "\n", friends);
}

static BridgeFallWords
explain_slip (BridgeFall fall, char *unseen)
{
  char *advice =
      g_strdup_printf (_ ("You knew step %u. Take a good look at the path."), fall.step + 1);

  /* Translators: a fall on a step that the player knew. */
  return (BridgeFallWords){ _ ("A Slip"), advice, unseen };
}

static BridgeFallWords
explain_cause (BridgeRound *self, const BridgeGame *shown)
{
  const BridgeFall fall = bridge_game_get_fall (shown, bridge_game_get_n_falls (shown) - 1);
  BridgeFallWords words = { 0 };

  if (get_class (self)->explain_fall != NULL)
    words = get_class (self)->explain_fall (self, shown);
  if (!fall.slip)
    return words;

  g_free (words.explanation);
  return explain_slip (fall, words.unseen);
}

BridgeFallWords
bridge_round_explain_fall (BridgeRound *self, const BridgeGame *shown)
{
  BridgeFallWords words = explain_cause (self, shown);

  if (!has_day_at_stake (self) || bridge_game_get_n_falls (shown) != BRIDGE_FATAL_FALL)
    return words;
  g_free (words.explanation);
  words.explanation =
      g_strdup (_ ("With a third fall the day is lost, but the bridge is still yours to cross."));
  return words;
}

BridgeTriumph
bridge_round_get_triumph (const BridgeRound *self)
{
  const BridgeFinish finish = bridge_round_get_finish (self);

  if (bridge_round_is_over (self))
    return bridge_finish_is_flawless (&finish) ? BRIDGE_TRIUMPH_FLAWLESS : BRIDGE_TRIUMPH_WIN;
  if (bridge_round_name_milestone (self, bridge_round_get_game (self)) != NULL)
    return BRIDGE_TRIUMPH_MILESTONE;

  return BRIDGE_TRIUMPH_STAGE;
}
