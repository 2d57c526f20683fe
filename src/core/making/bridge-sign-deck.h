/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every true sign of a path, shuffled by a fixed formula. */

#pragma once

#include "riddle/bridge-sign.h"

enum {
  BRIDGE_SIGN_DECK_ROOM = BRIDGE_N_SIGN_KINDS * BRIDGE_MAX_LENGTH * (BRIDGE_MAX_SIGN_WIDTH - 1),
};

typedef struct {
  BridgeSides path;
  BridgeGrade grade;
  guint n_shuffles;
  guint count;
  BridgeSign signs[BRIDGE_SIGN_DECK_ROOM];
} BridgeSignDeck;

void bridge_sign_deck_init (BridgeSignDeck *self, BridgeSides path, BridgeGrade grade);
void bridge_sign_deck_shuffle (BridgeSignDeck *self);
