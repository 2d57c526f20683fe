/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-rounds.h"

#include "rounds/bridge-plain-round.h"
#include "rounds/bridge-riddle.h"
#include "rounds/bridge-run.h"

static GType (*const types[BRIDGE_N_KINDS]) (void) = {
  [BRIDGE_KIND_PLAIN] = bridge_plain_round_get_type,
  [BRIDGE_KIND_RIDDLE] = bridge_riddle_get_type,
  [BRIDGE_KIND_LESSON] = bridge_riddle_get_type,
  [BRIDGE_KIND_RUN] = bridge_run_get_type,
};

BridgeRound *
bridge_round_begin (BridgeChallenge challenge, const GDate *today)
{
  const guint64 id = (guint64) g_random_int () << 32 | g_random_int ();
  const BridgeFinish start = { id, *today, challenge, .bridge = challenge.seed };

  return bridge_round_new (types[challenge.kind](), &start, NULL);
}

BridgeRound *
bridge_round_resume (const BridgeFinish *so_far, const char *const *notes)
{
  return bridge_round_new (types[so_far->challenge.kind](), so_far, notes);
}
