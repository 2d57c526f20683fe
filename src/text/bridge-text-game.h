/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The game in the terminal. */

#include "rounds/bridge-request.h"

/* Asks for a length first, unless @request has a seed. Gives the exit status. */
int bridge_text_game_run (BridgeRequest *request, gboolean explain);
