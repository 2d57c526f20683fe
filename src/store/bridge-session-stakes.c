/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets the session's round against the player's records and friends. */

#include "bridge-runs.h"
#include "bridge-session.h"

/* Scores that turned up unasked would say which earlier bridge this one is like. */
static BridgeFriends
find_friends (const BridgeLedger *ledger, const BridgeRound *round)
{
  const BridgeFriendBook *book = bridge_ledger_get_friends (ledger);

  if (bridge_round_get_friend (round)->attempts > 0)
    return bridge_friend_book_find (book, bridge_round_get_challenge (round));
  return bridge_friend_book_find_rivals (book, bridge_round_get_challenge (round));
}

static BridgeStakes
weigh (const BridgeStore *store, const BridgeRound *round)
{
  const BridgeLedger *ledger = bridge_store_get_ledger (store);
  const gboolean counts =
      bridge_ledger_judge (ledger, bridge_round_get_challenge (round)) == BRIDGE_STANDING_COUNTED;

  return (BridgeStakes){ bridge_runs_get_tally (store, bridge_round_get_id (round)).best_run,
                         counts && !bridge_round_is_assisted (round),
                         find_friends (ledger, round) };
}

BridgeStakes
bridge_session_get_stakes (const BridgeSession *self)
{
  if (!bridge_session_knows_stakes (self))
    return (BridgeStakes){ 0 };

  return weigh (bridge_session_get_store (self), bridge_session_get_round (self));
}

const char *
bridge_session_name_milestone (const BridgeSession *self, const BridgeGame *shown)
{
  const BridgeKind *kind = bridge_round_get_challenge (bridge_session_get_round (self))->kind;

  if (kind->name_milestone == NULL)
    return NULL;

  const BridgeStakes stakes = bridge_session_get_stakes (self);

  return kind->name_milestone (shown, &stakes);
}
