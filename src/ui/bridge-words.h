/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-game.h"

/* The game put into words, for labels and for screen readers. */

/* Such as "Step 3, upper, held". */
char *bridge_words_pane (BridgeCell cell, const char *state);
const char *bridge_words_mark (BridgeMark mark);
char *bridge_words_map (const BridgeResult *result);

char *bridge_words_length (guint length);
char *bridge_words_attempt (const BridgeGame *game);
char *bridge_words_progress (const BridgeGame *game);

/* What the last move did and where that leaves the player. */
char *bridge_words_news (const BridgeGame *game);
