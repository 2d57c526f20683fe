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

const BridgeSignRules bridge_sign_kinds[BRIDGE_N_SIGN_KINDS] = {
  [BRIDGE_SIGN_UPPER] = { "upper", BRIDGE_SIDE_UP, .measure = count_uppers },
  [BRIDGE_SIGN_TURNS] = { "turns", BRIDGE_SIDE_DOWN, .reach = 1, .measure = count_turns },
};
