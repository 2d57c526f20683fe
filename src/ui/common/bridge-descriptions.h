/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/bridge-friend-book.h"
#include "rounds/bridge-round.h"
#include "rules/bridge-pane-look.h"
#include "typed/bridge-words.h"

/* The game put into words, for labels and for screen readers. */

/* Such as "Step 3, upper, held". */
char *bridge_describe_pane (BridgeCell cell, BridgePaneLook look);
char *bridge_describe_path (const Bridge *bridge);
char *bridge_describe_map (const BridgeMap *map);

/* What became of the scores in a paste. NULL if there is nothing to say. */
char *bridge_describe_filings (const BridgeFilings *filings);

/* Whether a showing has just ended, and the first move is due. */
gboolean bridge_is_players_turn (const BridgeGame *game);
char *bridge_describe_progress (const BridgeGame *game);

/* The button that follows the end of a round. */
typedef struct {
  const char *label;
  const char *action;
} BridgeSequel;

BridgeSequel bridge_find_sequel (const BridgeChallenge *challenge);
