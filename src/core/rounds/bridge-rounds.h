/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Makes the round of the right subclass for a challenge. */

#include "rounds/bridge-round.h"

BridgeRound *bridge_round_begin (BridgeChallenge challenge, const GDate *today);

/* For a saved one, at the start of its latest bridge. NULL if its @notes are bad. */
BridgeRound *bridge_round_resume (const BridgeFinish *so_far, const char *const *notes);
