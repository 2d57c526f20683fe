/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-days.h"

#include "bridge-waiting.h"
#include "making/bridge-daily.h"

const BridgeChallenge *
bridge_day_find_challenge (const BridgeSession *session, const GDate *day)
{
  const BridgeFinish *entry = bridge_ledger_find_day (bridge_session_get_ledger (session), day);
  const BridgeRound *begun = bridge_waiting_find_day (bridge_session_get_save (session), day);

  if (entry != NULL && !(entry->dropped && begun != NULL))
    return &entry->challenge;
  return begun != NULL ? bridge_round_get_challenge (begun) : NULL;
}

BridgeDayState
bridge_day_get_state (const BridgeSession *session, const GDate *day)
{
  const BridgeFinish *entry = bridge_ledger_find_day (bridge_session_get_ledger (session), day);

  if (entry == NULL)
    return bridge_day_find_challenge (session, day) != NULL ? BRIDGE_DAY_BEGUN : BRIDGE_DAY_NEW;
  return entry->dropped ? BRIDGE_DAY_BEGUN : BRIDGE_DAY_GAVE_UP + bridge_finish_get_ending (entry);
}

BridgeGrade
bridge_day_get_grade (const BridgeSession *session, const GDate *day)
{
  const BridgeChallenge *own = bridge_day_find_challenge (session, day);

  return own != NULL ? own->grade : bridge_daily_get_grade (day);
}

void
bridge_days_follow (const BridgeSession *session, GCallback update, gpointer object)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (bridge_session_get_clock (session), "changed", update, object, swap);
  g_signal_connect_object (bridge_session_get_ledger (session), "loaded", update, object, swap);
}
