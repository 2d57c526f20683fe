/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One thread's turn at the player's files: it writes game.txt, and then visits history.txt. */

#include "disk/bridge-game-file.h"
#include "disk/bridge-history-file.h"

typedef struct _BridgeTurn BridgeTurn;

/* What the thread is given, and what it brings back. */
struct _BridgeTurn {
  BridgeGameFile *game_file; /* NULL if that is left alone */
  char *game_text;
  BridgeProblem game_problem;
  BridgeHistoryFile *history_file; /* NULL if that is left alone */
  BridgeHistoryVisit visit;

  gpointer owner; /* the object that has the files. It is kept until the main loop has told it. */
  void (*done) (gpointer owner, BridgeTurn *turn);
};

/* Takes over the text and the visit's news. */
void bridge_turn_start (const BridgeTurn *turn);
