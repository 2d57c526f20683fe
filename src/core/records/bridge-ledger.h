/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The finished games in memory: which of them count, their totals, and the days that they mark. */

#include "records/bridge-finish.h"
#include "records/bridge-friend-book.h"
#include "records/bridge-tally.h"

/* Every finish that it gives is its own, and lasts as long as it does. Reference counted. */
typedef struct _BridgeLedger BridgeLedger;

BridgeLedger *bridge_ledger_new (void);
BridgeLedger *bridge_ledger_ref (BridgeLedger *self);
void bridge_ledger_unref (BridgeLedger *self);

/* Gives the game with its standing, or NULL if its id is here already. Takes constant time. */
const BridgeFinish *bridge_ledger_enter (BridgeLedger *self, const BridgeFinish *finish);

const BridgeTally *bridge_ledger_get_tally (const BridgeLedger *self);

/* What a game on @challenge would be, were it to end now. It is never BRIDGE_STANDING_NEW_BEST. */
BridgeStanding bridge_ledger_judge (const BridgeLedger *self, const BridgeChallenge *challenge);

/* The ledger keeps it. */
BridgeFriendBook *bridge_ledger_get_friends (const BridgeLedger *self);

/* Of BridgeFinish, oldest first. The second is without practice and dropped games. */
const GPtrArray *bridge_ledger_list_all (const BridgeLedger *self);
const GPtrArray *bridge_ledger_list (const BridgeLedger *self, BridgeFamily family);

/* These give NULL if there is none. A day's is its first result, or else its dropped game. */
const BridgeFinish *bridge_ledger_find (const BridgeLedger *self, guint64 id);
const BridgeFinish *bridge_ledger_find_day (const BridgeLedger *self, const GDate *day);

/* The first result on @challenge. If that has no signs, a riddle on its bridge will do instead. */
const BridgeFinish *bridge_ledger_find_first (const BridgeLedger *self,
                                              const BridgeChallenge *challenge);

/* The game that has just the score of a pasted @message, or NULL. A message names no sender. */
const BridgeFinish *bridge_ledger_find_own (const BridgeLedger *self, const BridgeFriend *message);

/* Those that a result is set against. A reply to a random game meets the first on its bridge. */
BridgeFriends bridge_ledger_find_friends (const BridgeLedger *self, const BridgeFinish *finish);

/* Of the clean solves that count, or 0. */
guint bridge_ledger_get_median_seconds (const BridgeLedger *self, BridgeGrade grade, guint length);

/* The days in a row with the daily bridge finished. Today's may still be waiting. */
guint bridge_ledger_get_streak (const BridgeLedger *self, const GDate *today);
guint bridge_ledger_get_best_streak (const BridgeLedger *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BridgeLedger, bridge_ledger_unref)
