/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Milliseconds into a motion, on which pictures and sounds agree. glass.wav holds the second. */

enum {
  BRIDGE_LANDED_MS = 160,
  BRIDGE_SHATTERED_MS = 110,
  BRIDGE_SPLASHED_MS = 480,
  BRIDGE_ON_BANK_MS = 380,
};
