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
} BridgeResult;

BridgeResult bridge_result_up_to (const Bridge *bridge, guint position);
void bridge_result_add (BridgeResult *self, BridgeSide side, gboolean held);
BridgeMark bridge_result_get_mark (const BridgeResult *self, BridgeCell cell);

BridgeCell bridge_result_get_last_cell (const BridgeResult *self);
