/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-store.h"

/*
 * BridgeSession: the one owner of the round that is being played and of those that wait. It
 * resumes, saves and records them. A finished round goes to game.txt, then to history.txt, and only
 * then leaves game.txt, so that it is in one of the two at every moment.
 *
 * Properties: "round" (NULL before the first), "can-undo", and the writable "assist". It emits
 * "put-aside" when a round in progress has given way to another. Undo leads to the last one with
 * a move or a mark, and to an untouched one only if there is no such round.
 */
#define BRIDGE_TYPE_SESSION (bridge_session_get_type ())
G_DECLARE_FINAL_TYPE (BridgeSession, bridge_session, BRIDGE, SESSION, GObject)

BridgeSession *bridge_session_new (const char *directory, BridgeClock *clock);

BridgeStore *bridge_session_get_store (const BridgeSession *self);
BridgeLedger *bridge_session_get_ledger (const BridgeSession *self);
BridgeClock *bridge_session_get_clock (const BridgeSession *self);
GDate bridge_session_get_today (const BridgeSession *self);

/* It stays after its end, until another begins. */
BridgeRound *bridge_session_get_round (const BridgeSession *self);

/* All the rounds that the history does not have yet. */
const BridgeSave *bridge_session_get_save (const BridgeSession *self);

/* How the ledger took the round. NULL until that is over, and final once the ledger is loaded. */
const BridgeFinish *bridge_session_get_finish (const BridgeSession *self);

gboolean bridge_session_get_assist (const BridgeSession *self);

/* A run goes on, and a riddle's time runs, only while the player is there. At first they are not.
 */
void bridge_session_set_watched (BridgeSession *self, gboolean watched);

/*
 * Starts @round, which may be one that waits, or goes on with the unfinished one that it asks for.
 * A round that it takes the place of waits in turn, if it is begun.
 */
void bridge_session_start (BridgeSession *self, BridgeRound *round);

/* Gives FALSE if there is no round to bring back. */
gboolean bridge_session_undo (BridgeSession *self);

/* The games that go on keep the friends' scores that they were begun with. */
void bridge_session_clear_statistics (BridgeSession *self);
