/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-lesson.h"

#include <glib/gi18n.h>

const BridgeSigns bridge_lesson_signs = {
  .length = 5,
  .grade = BRIDGE_GRADE_EASY,
  .count = 4,
  .signs = {
    { BRIDGE_SIGN_UPPER, .first = 0, .last = 1, .number = 2 },
    { BRIDGE_SIGN_UPPER, .first = 2, .last = 4, .number = 1 },
    { BRIDGE_SIGN_TURNS, .first = 1, .last = 2, .number = 1 },
    { BRIDGE_SIGN_TURNS, .first = 2, .last = 3, .number = 0, .lane = 1 },
  },
};

const BridgeTeaching bridge_lesson_teachings[] = {
  /* Translators: these six lead through the lesson, whose path is upper, upper, lower, lower,
   * upper. */
  { N_ ("A sign above counts the upper panes that hold. Steps 1 to 2 have 2, so both are upper. Mark the upper pane of step 1."),
    1 << 0 },
  { N_ ("Step 2 is under the same sign, so it is upper too."), 1 << 0 },
  { N_ ("A sign below counts turns: changes from one side to the other. Steps 2 to 3 have 1 turn. Which pane holds?"),
    1 << 2 },
  { N_ ("Steps 3 to 4 have no turn, so the path keeps to its side."), 1 << 3 },
  { N_ ("Exactly 1 of steps 3 to 5 is upper, and you have not met it yet."), 1 << 1 },
  { N_ ("Your marks fit every sign, and cost nothing. Now choose Cross to walk along them."), 0 },
};
