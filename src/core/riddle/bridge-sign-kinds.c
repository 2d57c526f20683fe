/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-sign-kinds.h"

#include "riddle/bridge-bits.h"

static guint
count_uppers (guint32 upper, guint32 steps)
{
  return bridge_bits_count (upper & steps);
}

static guint
count_turns (guint32 upper, guint32 gaps)
{
  return bridge_bits_count ((upper ^ upper >> 1) & gaps);
}

/* Each round takes one step off every stretch. */
static guint
measure_longest_stretch (guint32 upper, guint32 steps)
{
  const guint32 like_next = ~(upper ^ upper >> 1);
  guint longest = 0;

  for (; steps != 0; steps &= like_next & steps >> 1)
    longest++;
  return longest;
}

const BridgeSignRules bridge_sign_kinds[BRIDGE_N_SIGN_KINDS] = {
  [BRIDGE_SIGN_UPPER] = { "upper", BRIDGE_SIDE_UP, .adds_up = TRUE, .least_width = 2,
                          .measure = count_uppers },
  [BRIDGE_SIGN_TURNS] = { "turns", BRIDGE_SIDE_DOWN, .reach = 1, .adds_up = TRUE, .least_width = 2,
                          .measure = count_turns },
  [BRIDGE_SIGN_STRETCH] = { "stretch", BRIDGE_SIDE_DOWN, .least_width = 4, .shuns_extremes = TRUE,
                            .measure = measure_longest_stretch },
};
