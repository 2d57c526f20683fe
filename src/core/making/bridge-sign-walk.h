/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Goes through a riddle from an empty bridge, as docs/signs.md says. */

#include "riddle/bridge-sign.h"

/* What a player meets who always takes the easiest deduction. A combination takes several signs,
 * and a triple takes three. A leap leaves more than one of its sign's steps open, as in "an even
 * number of turns ends on the side where it began". */
typedef struct {
  guint n_leaps;
  guint n_combinations;
  guint n_triples;
  guint excess_width;
  gboolean begins_with_triple;
} BridgeWalk;

/* The signs must be solved at their grade. */
BridgeWalk bridge_signs_walk (const BridgeSigns *self);
