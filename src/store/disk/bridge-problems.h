/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "disk/bridge-file.h"

/* What the player may have to be told about the stored files. */

typedef enum {
  BRIDGE_PROBLEM_NONE,
  BRIDGE_PROBLEM_DAMAGED_GAME,
  BRIDGE_PROBLEM_CHANGED_GAME,
  BRIDGE_PROBLEM_DAMAGED_HISTORY,
  BRIDGE_PROBLEM_NEWER_FILE,
  BRIDGE_PROBLEM_CANNOT_SAVE,
  BRIDGE_PROBLEM_HISTORY_FULL,
  BRIDGE_PROBLEM_OPEN_ELSEWHERE,
  BRIDGE_N_PROBLEMS,
} BridgeProblem;

/* Why a file of this @health must be left untouched, if it must. */
BridgeProblem bridge_problem_of_health (BridgeFileHealth health);
BridgeProblem bridge_problem_of_write (gboolean written);

const char *bridge_problem_get_message (BridgeProblem problem);
