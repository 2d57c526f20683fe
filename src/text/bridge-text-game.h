/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The game in the terminal. */

#include "rounds/bridge-requests.h"

/* Plays @given, or asks for the length of what @wish is for if it is NULL. Gives the exit status.
 */
int bridge_text_game_run (BridgeRound *given, const BridgeWish *wish);
