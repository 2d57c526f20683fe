/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-waiting.h"

typedef gboolean (*RoundTest) (const BridgeRound *round, gconstpointer wanted);

static BridgeRound *
find_latest (const BridgeSave *save, RoundTest passes, gconstpointer wanted)
{
  if (save->current != NULL && passes (save->current, wanted))
    return save->current;

  for (guint i = save->aside->len; i > 0; i--)
    if (passes (save->aside->pdata[i - 1], wanted))
      return save->aside->pdata[i - 1];

  return NULL;
}

static gboolean
is_for (const BridgeRound *round, gconstpointer challenge)
{
  return bridge_round_is_for (round, challenge);
}

BridgeRound *
bridge_waiting_find (const BridgeSave *save, const BridgeChallenge *asked)
{
  return find_latest (save, is_for, asked);
}

static gboolean
is_begun_on (const BridgeRound *round, gconstpointer day)
{
  const GDate *own = bridge_challenge_get_day (bridge_round_get_challenge (round));

  return own != NULL && g_date_compare (own, day) == 0 && bridge_round_is_begun (round) &&
         !bridge_round_is_over (round);
}

BridgeRound *
bridge_waiting_find_day (const BridgeSave *save, const GDate *day)
{
  return find_latest (save, is_begun_on, day);
}

BridgeRound *
bridge_waiting_find_last (const BridgeSave *save, guint skip)
{
  guint unfinished = 0;

  for (guint i = save->aside->len; i > 0; i--)
    if (!bridge_round_is_over (save->aside->pdata[i - 1]) && ++unfinished > skip)
      return save->aside->pdata[i - 1];

  return NULL;
}

static gboolean
is_offered (const BridgeRound *round, BridgeKind kind)
{
  const BridgeChallenge *challenge = bridge_round_get_challenge (round);

  return challenge->kind == kind && challenge->source != BRIDGE_SOURCE_DAY &&
         bridge_round_is_begun (round) && !bridge_round_is_over (round);
}

BridgeRound *
bridge_waiting_find_of_kind (const BridgeSave *save, BridgeKind kind)
{
  for (guint i = save->aside->len; i > 0; i--)
    if (is_offered (save->aside->pdata[i - 1], kind))
      return save->aside->pdata[i - 1];

  return NULL;
}

gboolean
bridge_waiting_remove_finished (BridgeSave *save)
{
  const guint before = save->aside->len;

  for (guint i = before; i > 0; i--)
    if (bridge_round_is_over (save->aside->pdata[i - 1]))
      g_ptr_array_remove_index (save->aside, i - 1);
  return save->aside->len < before;
}
