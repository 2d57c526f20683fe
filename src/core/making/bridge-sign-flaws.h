/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges how far a riddle is from being a good one. */

#pragma once

#include "riddle/bridge-sign.h"

enum {
  BRIDGE_FLAWS_FOR_A_BREACH = 1000, /* of what its grade promises */
};

/* The signs must be solved at their grade. The second is for Medium and Hard. */
guint bridge_signs_count_easy_flaws (const BridgeSigns *self, BridgeSides path);
guint bridge_signs_count_flaws (const BridgeSigns *self, BridgeSides path);
guint bridge_signs_count_expert_flaws (const BridgeSigns *self, BridgeSides path);
