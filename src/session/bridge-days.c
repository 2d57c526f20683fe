/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-days.h"

#include "bridge-waiting.h"
#include "rounds/bridge-challenges.h"

static const BridgeRound *
find_begun (const BridgeSession *session, const GDate *day)
{
  const BridgeChallenge daily = bridge_challenge_of_day (day);
  const BridgeRound *unfinished = bridge_waiting_find (bridge_session_get_save (session), &daily);

  return unfinished != NULL && bridge_round_is_begun (unfinished) ? unfinished : NULL;
}

BridgeDayState
bridge_day_get_state (const BridgeSession *session, const GDate *day)
{
  const BridgeFinish *entry = bridge_ledger_find_day (bridge_session_get_ledger (session), day);

  if (entry == NULL)
    return find_begun (session, day) != NULL ? BRIDGE_DAY_BEGUN : BRIDGE_DAY_NEW;
  if (entry->dropped)
    return BRIDGE_DAY_BEGUN;
  if (bridge_finish_is_flawless (entry))
    return BRIDGE_DAY_PERFECT;
  return entry->won ? BRIDGE_DAY_WON : BRIDGE_DAY_GAVE_UP;
}

BridgeGrade
bridge_day_get_grade (const BridgeSession *session, const GDate *day)
{
  const BridgeFinish *result = bridge_ledger_find_result (bridge_session_get_ledger (session), day);
  const BridgeRound *begun = find_begun (session, day);
  const BridgeChallenge daily = bridge_challenge_of_day (day);

  if (result != NULL)
    return result->challenge.grade;
  return begun != NULL ? bridge_round_get_challenge (begun)->grade
                       : bridge_challenge_reach_grade (&daily);
}

void
bridge_days_follow (const BridgeSession *session, GCallback update, gpointer object)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (bridge_session_get_clock (session), "changed", update, object, swap);
  g_signal_connect_object (bridge_session_get_ledger (session), "loaded", update, object, swap);
}
