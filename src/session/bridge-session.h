/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-store.h"
#include "rounds/bridge-request.h"
#include "rules/bridge-clock.h"

/*
 * BridgeSession: the round being played, which it resumes, saves and records.
 *
 * Properties: "round" (NULL before the first), "can-undo", and the writable "assist".
 *
 * It emits "replaced" when a round in progress gave way to another and can be brought back.
 */
#define BRIDGE_TYPE_SESSION (bridge_session_get_type ())
G_DECLARE_FINAL_TYPE (BridgeSession, bridge_session, BRIDGE, SESSION, GObject)

BridgeSession *bridge_session_new (const char *directory, BridgeClock *clock);

BridgeStore *bridge_session_get_store (const BridgeSession *self);
BridgeClock *bridge_session_get_clock (const BridgeSession *self);
GDate bridge_session_get_today (const BridgeSession *self);

BridgeLedger *bridge_session_get_ledger (const BridgeSession *self);

BridgeRound *bridge_session_get_round (const BridgeSession *self);
gboolean bridge_session_get_assist (const BridgeSession *self);

/* How the ledger took the round. NULL until that is over, and final once the ledger is loaded. */
const BridgeFinish *bridge_session_get_finish (const BridgeSession *self);

/* A run goes on, and a riddle's time runs, only while the player is there. At first they are not.
 */
void bridge_session_set_watched (BridgeSession *self, gboolean watched);

/* Starts @round, or goes on with the unfinished one that it asks for. */
void bridge_session_start (BridgeSession *self, BridgeRound *round);

typedef struct {
  const BridgeFinish *recalled; /* the earlier result to show, or NULL if a round has started */
  BridgeFilings filings;        /* what became of the scores in the request */
} BridgeAnswer;

/* Who is to hear the answer, unless that @object has gone by then. */
typedef struct {
  gpointer object;
  void (*hear) (gpointer object, const BridgeAnswer *answer);
} BridgeAsker;

/*
 * Keeps the friends' scores in @request, and starts its challenge or recalls an earlier result. A
 * day or a score waits for the history, and gets no answer if something else is started meanwhile.
 */
void bridge_session_request (BridgeSession *self, const BridgeRequest *request, BridgeAsker asker);

/* Gives FALSE if there is no round to bring back. */
gboolean bridge_session_undo (BridgeSession *self);
