/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A small riddle that teaches both kinds of sign. */

#include "riddle/bridge-sign.h"

enum {
  BRIDGE_LESSON_SEED = 0x33 /* the number of the bridge U, U, D, D, U */
};

/* What to say until a step is marked, and the set of signs to light. */
typedef struct {
  const char *text; /* not yet translated */
  guint32 lit;
} BridgeTeaching;

extern const BridgeSigns bridge_lesson_signs;

/* One for each step, and one for when all are marked. */
extern const BridgeTeaching bridge_lesson_teachings[];
