/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-statistics.h"

/*
 * BridgeSession: the round being played, which it resumes, saves and records.
 *
 * Properties: "round" (NULL before the first), "can-undo", and the writable "assist".
 * Signals: "replaced", when a game in progress gave way to another and can be brought back;
 * "problem", with a message for the player about the stored files.
 */
#define BRIDGE_TYPE_SESSION (bridge_session_get_type ())
G_DECLARE_FINAL_TYPE (BridgeSession, bridge_session, BRIDGE, SESSION, GObject)

BridgeSession *bridge_session_new (const char *directory);

BridgeRound *bridge_session_get_round (const BridgeSession *self);
/* NULL while there is no round. */
BridgeGame *bridge_session_get_game (const BridgeSession *self);

void bridge_session_start (BridgeSession *self, BridgeRound *round);
void bridge_session_undo (BridgeSession *self);

gboolean bridge_session_get_assist (const BridgeSession *self);

/* Of the round that finished last. */
BridgeStanding bridge_session_get_standing (const BridgeSession *self);
const BridgeStatistics *bridge_session_get_statistics (BridgeSession *self);
void bridge_session_clear_statistics (BridgeSession *self);
