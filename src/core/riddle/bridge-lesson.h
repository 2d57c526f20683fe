/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A small riddle that teaches both kinds of sign. It is shorter than any other. */

#include "rounds/bridge-riddle.h"

enum {
  BRIDGE_LESSON_SEED = 0x33 /* the number of the bridge U, U, D, D, U */
};

/* What to say before a step, and which sign to light. */
typedef struct {
  const char *text; /* not yet translated */
  guint sign;
} BridgeTeaching;

BridgeRiddle *bridge_lesson_new (void);

/* @shown is a riddle's game. NULL unless it is the lesson's, with a step to take. */
const BridgeTeaching *bridge_lesson_find_teaching (const BridgeGame *shown);
