/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-stakes.h"

#include "bridge-runs.h"

/* Scores that turned up unasked would say which earlier bridge this one is like. */
static BridgeFriends
find_friends (const BridgeLedger *ledger, const BridgeRound *round)
{
  const BridgeFriendBook *book = bridge_ledger_get_friends (ledger);

  if (bridge_round_get_friend (round)->attempts > 0)
    return bridge_friend_book_find (book, bridge_round_get_challenge (round));
  return bridge_friend_book_find_rivals (book, bridge_round_get_challenge (round));
}

BridgeStakes
bridge_stakes_weigh (const BridgeStore *store, const BridgeRound *round)
{
  const BridgeLedger *ledger = bridge_store_get_ledger (store);
  const gboolean counts =
      bridge_ledger_judge (ledger, bridge_round_get_challenge (round)) == BRIDGE_STANDING_COUNTED;

  return (BridgeStakes){ bridge_runs_get_tally (store, bridge_round_get_id (round)).best_run,
                         counts, find_friends (ledger, round) };
}
