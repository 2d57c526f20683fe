/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The symbols of a message. No language translates them, so each reads what any other wrote. */

#include "records/bridge-score.h"

#define BRIDGE_SYMBOL_GAVE_UP "🏳"
#define BRIDGE_SYMBOL_REPLAY "🔁"
#define BRIDGE_SYMBOL_ASSISTED "🔦"
#define BRIDGE_SYMBOL_RIDDLE "🧩"
#define BRIDGE_SYMBOL_STAR "⭐"
#define BRIDGE_SYMBOL_ATTEMPTS "👣"
#define BRIDGE_SYMBOL_HINTS "💡"
#define BRIDGE_SYMBOL_TIME "⏱"
#define BRIDGE_SYMBOL_LONGEST "🧠"
#define BRIDGE_SYMBOL_MARKS "🟩💥🍌➖"
#define BRIDGE_ANY_MARK "[" BRIDGE_SYMBOL_MARKS "]"

/* Has the flag and the stopwatch drawn as emoji. */
#define BRIDGE_AS_EMOJI "\xef\xb8\x8f"

char *bridge_symbols_of_trail (const BridgeTrail *trail);
gboolean bridge_symbols_to_trail (const char *row, BridgeTrail *trail);

/*
 * @text as it was before a chat changed it: with symbols for their names, and with nothing
 * invisible, no blank lines, no quotation marks before a line and no stray symbols.
 */
char *bridge_symbols_restore (const char *text);
