/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/bridge-game.h"

/* A game's falls and first guesses, sorted into luck and memory. */

typedef struct {
  guint guesses; /* first tries of a step, each a coin toss */
  guint right_guesses;
  guint unlucky_falls;
  guint slips;
} BridgeLuck;

BridgeLuck bridge_luck_of_game (const BridgeGame *game);

double bridge_luck_chance_of_at_least (guint heads, guint tosses);

double bridge_luck_expected_attempts (guint length);

char *bridge_luck_describe (BridgeLuck luck);
