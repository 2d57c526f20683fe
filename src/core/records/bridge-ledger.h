/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/bridge-finish.h"
#include "records/bridge-friend-book.h"
#include "records/bridge-totals.h"

/*
 * BridgeLedger: the finished games in memory: which of them count, their totals, and the days that
 * they mark. A finish that it gives lasts until it is next loaded.
 *
 * Signals: "loaded", when all that it holds has been replaced; "entered", when it has taken more.
 */
#define BRIDGE_TYPE_LEDGER (bridge_ledger_get_type ())
G_DECLARE_FINAL_TYPE (BridgeLedger, bridge_ledger, BRIDGE, LEDGER, GObject)

BridgeLedger *bridge_ledger_new (void);

/* Takes what @read holds, which a thread may have filled, in exchange for its own. */
void bridge_ledger_load (BridgeLedger *self, BridgeLedger *read);

/*
 * The player's ledger lacks the earlier games until the history has been read. Whatever needs them
 * waits here: @callback gets @object at once, or after the first loading unless that has gone.
 */
void bridge_ledger_when_loaded (BridgeLedger *self, GSourceOnceFunc callback, gpointer object);

/* Gives the game with its standing, or NULL if its id is here already. Takes constant time. */
const BridgeFinish *bridge_ledger_enter (BridgeLedger *self, const BridgeFinish *finish);

const BridgeTotals *bridge_ledger_get_totals (const BridgeLedger *self);

/* A bit for each of the lessons that has been crossed. */
guint32 bridge_ledger_get_lessons (const BridgeLedger *self);

/* What a game on @challenge would be, were it to end now. It is never BRIDGE_STANDING_NEW_BEST. */
BridgeStanding bridge_ledger_judge (const BridgeLedger *self, const BridgeChallenge *challenge);

/* Keeps each BridgeFriend that is new, and not the player's own, and adds those to @news. */
BridgeFilings bridge_ledger_file_friends (BridgeLedger *self, const GArray *friends, GArray *news);

/* The ledger keeps it. */
BridgeFriendBook *bridge_ledger_get_friends (const BridgeLedger *self);

/* Of BridgeFinish, oldest first. The last two are without practice and dropped games. */
const GPtrArray *bridge_ledger_list_all (const BridgeLedger *self);
const GPtrArray *bridge_ledger_list_bridges (const BridgeLedger *self);
const GPtrArray *bridge_ledger_list_runs (const BridgeLedger *self);

/* These give NULL if there is none. A day's is its first result, or else its dropped game. */
const BridgeFinish *bridge_ledger_find (const BridgeLedger *self, guint64 id);
const BridgeFinish *bridge_ledger_find_day (const BridgeLedger *self, const GDate *day);

/* The same, but NULL unless the day is done. */
const BridgeFinish *bridge_ledger_find_result (const BridgeLedger *self, const GDate *day);

/* The first result on @challenge. If that has no signs, a riddle on its bridge will do instead. */
const BridgeFinish *bridge_ledger_find_first (const BridgeLedger *self,
                                              const BridgeChallenge *challenge);

/* The game that has just the score of a pasted @message, or NULL. A message names no sender. */
const BridgeFinish *bridge_ledger_find_own (const BridgeLedger *self, const BridgeFriend *message);

/* Those that a result is set against. A reply to a random game meets the first on its bridge. */
BridgeFriends bridge_ledger_find_friends (const BridgeLedger *self, const BridgeFinish *finish);

/* Of the clean solves that count, or 0. */
guint bridge_ledger_get_median_seconds (const BridgeLedger *self, BridgeGrade grade, guint length);

/* The days in a row with the daily bridge solved. Today's may still be waiting. */
guint bridge_ledger_get_streak (const BridgeLedger *self, const GDate *today);
guint bridge_ledger_get_best_streak (const BridgeLedger *self);

/* Those that end with the day of @finish. 0 unless that game has earned its day. */
guint bridge_ledger_get_streak_of (const BridgeLedger *self, const BridgeFinish *finish);
