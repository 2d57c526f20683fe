/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-recall.h"

/* Only a dated message names a past day. Its code alone may have been played since. */
static const BridgeFinish *
find_first (const BridgeLedger *ledger, const BridgeChallenge *asked)
{
  const BridgeFinish *first = bridge_ledger_find_first (ledger, asked);

  if (first == NULL || bridge_challenge_get_day (asked) == NULL)
    return first;

  const gboolean played_since = first->challenge.source == BRIDGE_SOURCE_CODE &&
                                g_date_compare (&first->date, &asked->day) > 0;
  return played_since ? first : NULL;
}

const BridgeFinish *
bridge_recall_result (const BridgeLedger *ledger, const BridgeRound *asked)
{
  const BridgeFriend message = { *bridge_round_get_challenge (asked),
                                 *bridge_round_get_friend (asked) };
  const GDate *day = bridge_challenge_get_day (&message.challenge);
  const gboolean has_score = message.score.attempts > 0;
  const BridgeFinish *result = has_score ? bridge_ledger_find_own (ledger, &message) : NULL;

  if (result == NULL && day != NULL)
    result = bridge_ledger_find_result (ledger, day);
  return result == NULL && has_score ? find_first (ledger, &message.challenge) : result;
}
