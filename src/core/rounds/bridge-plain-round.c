/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-plain-round.h"

#include <glib/gi18n.h>

struct _BridgePlainRound {
  BridgeRound parent_instance;
};

G_DEFINE_FINAL_TYPE (BridgePlainRound, bridge_plain_round, BRIDGE_TYPE_ROUND)

static void
begin (BridgeRound *self, Bridge *bridge, BridgeChallenge *challenge)
{
  bridge_round_set_game (self, bridge_game_new (bridge));
}

static gboolean
resume (BridgeRound *self, Bridge *bridge, const char *const *notes)
{
  bridge_round_set_game (self, bridge_game_new (bridge));
  return TRUE;
}

static void
trace (const BridgeRound *self, BridgeFinish *finish)
{
  bridge_finish_trace (finish, bridge_round_get_game (self));
}

static BridgeFallWords
explain_fall (BridgeRound *self, const BridgeGame *shown)
{
  char *comfort =
      g_strdup_printf (_ ("Step %u was new. The bridge stays the same, so now you know it."),
                       bridge_game_get_position (shown) + 1);

  /* Translators: a fall on a new step, which was a guess. */
  return (BridgeFallWords){ _ ("Bad Luck"), .explanation = comfort };
}

static void
bridge_plain_round_class_init (BridgePlainRoundClass *klass)
{
  BridgeRoundClass *round_class = BRIDGE_ROUND_CLASS (klass);

  round_class->begin = begin;
  round_class->resume = resume;
  round_class->finish = trace;
  round_class->explain_fall = explain_fall;
}

static void
bridge_plain_round_init (BridgePlainRound *self)
{
}
