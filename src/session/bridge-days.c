/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-days.h"

#include "rounds/bridge-request.h"

static const BridgeFinish *
find_entry (const BridgeStore *store, const GDate *day)
{
  return bridge_ledger_find_day (bridge_store_get_ledger (store), day);
}

static const BridgeRound *
find_begun (const BridgeStore *store, const GDate *day)
{
  const BridgeChallenge daily = bridge_challenge_of_day (day);
  const BridgeRound *unfinished = bridge_store_find (store, &daily);

  return unfinished != NULL && bridge_round_is_begun (unfinished) ? unfinished : NULL;
}

BridgeDayState
bridge_day_get_state (const BridgeStore *store, const GDate *day)
{
  const BridgeFinish *result = bridge_ledger_find_result (bridge_store_get_ledger (store), day);

  if (result != NULL && bridge_finish_is_flawless (result))
    return BRIDGE_DAY_PERFECT;
  if (result != NULL)
    return result->won ? BRIDGE_DAY_WON : BRIDGE_DAY_GAVE_UP;
  return find_entry (store, day) != NULL || find_begun (store, day) != NULL ? BRIDGE_DAY_BEGUN
                                                                            : BRIDGE_DAY_NEW;
}

BridgeGrade
bridge_day_get_grade (const BridgeStore *store, const GDate *day)
{
  const BridgeFinish *result = bridge_ledger_find_result (bridge_store_get_ledger (store), day);
  const BridgeRound *begun = find_begun (store, day);
  const BridgeChallenge daily = bridge_challenge_of_day (day);

  if (result != NULL)
    return result->challenge.grade;
  return begun != NULL ? bridge_round_get_challenge (begun)->grade
                       : bridge_challenge_reach_grade (&daily);
}
