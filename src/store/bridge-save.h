/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-file.h"
#include "bridge-round.h"

/* The saved game, as docs/formats.md describes it. */
char *bridge_save_format (const BridgeRound *round);

/* Sets @round to as much of the game as could be read, or to NULL. Cuts up @text. */
BridgeFileHealth bridge_save_parse (GString *text, BridgeRound **round);
