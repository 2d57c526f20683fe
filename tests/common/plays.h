/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Rounds of every kind, asked for as a player does. It is 25 December 2026, a Friday. */

#include "games.h"
#include "rounds/bridge-riddle.h"
#include "shelf.h"

#define TODAYS_CODE "Q2M-3VA"

/* @text must be accepted. With the plain @kind, the text decides. */
BridgeRequest request_from_text (const char *text, BridgeKind kind);
BridgeRound *round_from_text (const char *text, BridgeKind kind);

/*
 * Besides U, D, R and Q, a script has these: + a step that holds, - a fall, W the rest of the way
 * across, and H a hint. Showings are skipped, and a run goes on to its next bridge.
 */
void act (BridgeRound *round, const char *script);

const Heard *shelf_paste (Shelf *shelf, const char *text);
void shelf_ask_for_day (Shelf *shelf, const char *day);
void shelf_act (Shelf *shelf, const char *script);
BridgeRound *shelf_get_round (const Shelf *shelf);
