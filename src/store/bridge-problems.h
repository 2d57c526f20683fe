/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum {
  BRIDGE_PROBLEM_DAMAGED_GAME,
  BRIDGE_PROBLEM_DAMAGED_HISTORY,
  BRIDGE_PROBLEM_NEWER_FILE,
  BRIDGE_PROBLEM_CANNOT_SAVE,
  BRIDGE_N_PROBLEMS,
} BridgeProblem;

typedef void (*BridgeProblemFunc) (const char *message, gpointer data);

/* Carries problems from any thread to the main loop, and tells of each kind only once. */
typedef struct _BridgeProblems BridgeProblems;

BridgeProblems *bridge_problems_new (BridgeProblemFunc tell, gpointer data);
void bridge_problems_free (BridgeProblems *self);
void bridge_problems_raise (BridgeProblems *self, BridgeProblem problem);
