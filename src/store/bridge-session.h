/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-store.h"
#include "rules/bridge-clock.h"

/*
 * BridgeSession: the round being played, which it resumes, saves and records.
 *
 * Properties: "round" (NULL before the first), "can-undo", and the writable "assist".
 *
 * Signals: "replaced", when a round in progress gave way to another and can be brought back;
 * "finished", with the round, when it has ended; "recalled", with a BridgeFinish, when an earlier
 * result is to be shown again; "filed", with BridgeFilings, when a request has brought scores.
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

/* What the round is up against. There must be a round. */
gboolean bridge_session_knows_stakes (const BridgeSession *self);
BridgeStakes bridge_session_get_stakes (const BridgeSession *self);

/* What the round has just achieved, if it is as in @shown, or NULL. */
const char *bridge_session_name_milestone (const BridgeSession *self, const BridgeGame *shown);

/* Whether showing known panes now would end the round's chance of a record. */
gboolean bridge_session_has_record_at_stake (const BridgeSession *self);

/* Starts @round, or goes on with the unfinished one that it asks for. */
void bridge_session_start (BridgeSession *self, BridgeRound *round);

/*
 * The same, and keeps the friends' scores that @round brings. A daily bridge that is done is
 * recalled instead, and so is the first result that the score can be set against. That waits for
 * the history.
 */
void bridge_session_request (BridgeSession *self, BridgeRound *round);

/* Requests a new round of @challenge. */
void bridge_session_ask_for (BridgeSession *self, BridgeChallenge challenge);

void bridge_session_recall (BridgeSession *self, const BridgeFinish *finish);
/* Gives FALSE if there is no round to bring back. */
gboolean bridge_session_undo (BridgeSession *self);
