/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-game.h"

/* A game's falls and first guesses, sorted into luck and memory. */
typedef struct {
  guint guesses; /* first tries of a step, each a coin toss */
  guint right_guesses;
  guint unlucky_falls;
  guint slips;
} BridgeLuck;

BridgeLuck bridge_luck_of_game (const BridgeGame *game);

/* The exact chance of at least @heads heads in @tosses tosses of a fair coin. */
double bridge_luck_chance_of_at_least (guint heads, guint tosses);

/* The attempts that a perfect memory needs on average. */
double bridge_luck_expected_attempts (guint length);

/* How the guesses compare with chance, in plain words. */
char *bridge_luck_describe (BridgeLuck luck);
