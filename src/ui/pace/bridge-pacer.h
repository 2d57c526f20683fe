/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/*
 * When a change of the real game is shown. A second BridgeGame is given each move, and a guess only
 * after a wait. It is the presenter's, and no one else's.
 */

#include "bridge-phase.h"
#include "rounds/bridge-round-words.h"
#include "rules/bridge-clock.h"

typedef struct {
  /* Both get @data. The first is for a change that is no event. */
  void (*changed) (gpointer data);
  void (*happened) (gpointer data, BridgeEvent event);
  gpointer data;

  BridgeRound *round;
  BridgeGame *real;
  BridgeGame *shown;
  BridgeCell guess; /* the latest that had a wait */

  BridgeTimer wait;
  BridgeTimer settle;
} BridgePacer;

/* Fill in the first three fields before. @clock outlives the pacer. */
void bridge_pacer_init (BridgePacer *self, BridgeClock *clock);

/* With NULL it lets go of everything. It tells nobody. */
void bridge_pacer_follow (BridgePacer *self, BridgeRound *round);

BridgePhase bridge_pacer_get_phase (const BridgePacer *self);

void bridge_pacer_reveal (BridgePacer *self);
void bridge_pacer_settle (BridgePacer *self);
