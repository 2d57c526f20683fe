/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Running totals of the games that count. */

#include "records/bridge-finish.h"

typedef struct {
  guint wins;
  guint best_attempts;
  guint64 total_attempts;
} BridgeLengthTotals;

typedef struct {
  guint endings[BRIDGE_N_ENDINGS];
  guint best_seconds[BRIDGE_MAX_LENGTH + 1]; /* of the clean ones, by length. 0 if there is none. */
} BridgeGradeTotals;

typedef struct {
  /* Plain games. */
  guint games;
  guint wins;
  guint flawless;
  guint flawless_streak;
  guint best_flawless_streak;
  BridgeLengthTotals lengths[BRIDGE_MAX_LENGTH + 1];

  BridgeGradeTotals grades[BRIDGE_N_GRADES];
  guint best_run;
} BridgeTotals;

/* @finish counts. If it sets a record, its standing is raised. */
void bridge_totals_add (BridgeTotals *self, BridgeFinish *finish);
