/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rounds/bridge-round.h"

/* A game as the lines "moves", "retry" and "quit". */

void bridge_events_append (GString *text, const BridgeGame *game);

/* Plays one such line again through the rules, so that an impossible game cannot be built. */
gboolean bridge_events_replay (BridgeRound *round, const char *const *words);
