/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What Hint says. Each hint has two halves: where to look, and then the answer. */

#include "riddle/bridge-solver.h"

typedef enum {
  BRIDGE_HINT_NONE,
  BRIDGE_HINT_LOOK,
  BRIDGE_HINT_REASON,
  BRIDGE_HINT_WRONG_MARK,
  BRIDGE_HINT_MENDED,
  BRIDGE_HINT_ALL_RIGHT, /* its step is the one past the end */
} BridgeHintStage;

typedef struct {
  BridgeHintStage stage;
  BridgeDeduction deduction; /* for a wrong mark, just the pane that holds */
  BridgeSides grounds;       /* the sides of the steps that the deduction rests on */
} BridgeHint;

/* How far the player has got. The path serves only to tell whether a pencil mark is wrong. */
typedef struct {
  const BridgeSigns *signs;
  BridgeSides path;
  BridgeSides marks; /* with the steps that are proved */
} BridgeWorkings;

BridgeHint bridge_hint_find_next (const BridgeHint *last, const BridgeWorkings *workings);
gboolean bridge_hint_marks_pane (const BridgeHint *self);
