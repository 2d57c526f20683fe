/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges how far a riddle is from being a good one. */

#pragma once

#include "riddle/bridge-sign.h"

/* The signs must be solved at their grade. */
guint bridge_signs_count_flaws (const BridgeSigns *self, BridgeSides path);
