/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-game.h"

/* The two rows of an attempt's map, upper first, with no final newline. */
char *bridge_report_map (const BridgeResult *result);

/* The lines that end a game, one by one and as a whole text. */
const char *bridge_report_heading (void);
const char *bridge_report_outcome (const BridgeGame *game);
char *bridge_report_attempts (const BridgeGame *game);
char *bridge_report_result (const BridgeGame *game);
