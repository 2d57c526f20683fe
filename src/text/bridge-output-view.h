/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that the terminal game writes. */

#include "rounds/bridge-round.h"

void bridge_output_view_print_line (const char *line);

/* Whether anything could not be written, to a full disk or a closed pipe. */
gboolean bridge_output_view_has_failed (void);

/* For an answer that is asked for again. */
void bridge_output_view_print_refusal (const GError *error);

/* For what ends the program; goes to standard error. */
void bridge_output_view_print_failure (const char *message);

/* Prints any signs before each attempt, the map after each move, and the result at the end. */
void bridge_output_view_follow (BridgeRound *round);

/* Of a riddle that is over. */
void bridge_output_view_print_reasoning (BridgeRound *riddle);
