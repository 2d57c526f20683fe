/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/bridge.h"

/* How far one attempt has got, and by which panes. */

typedef enum {
  BRIDGE_MARK_NONE,
  BRIDGE_MARK_HELD,
  BRIDGE_MARK_BROKE,
} BridgeMark;

/* The panes chosen in one attempt: what a map is drawn from. A plain value. */
typedef struct {
  guint n_steps;
  BridgeSide sides[BRIDGE_MAX_LENGTH];
  gboolean fell; /* on the last of the steps */
} BridgeMap;

BridgeMap bridge_map_up_to (const Bridge *bridge, guint position);
void bridge_map_add (BridgeMap *self, BridgeSide side, gboolean held);
BridgeMark bridge_map_get_mark (const BridgeMap *self, BridgeCell cell);

BridgeCell bridge_map_get_last_cell (const BridgeMap *self);
