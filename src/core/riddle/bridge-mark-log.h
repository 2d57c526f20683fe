/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Every state that the pencil marks have had, for Undo and Redo. It is not saved. */

#include "riddle/bridge-sign.h"

typedef enum {
  BRIDGE_UNDO = -1,
  BRIDGE_REDO = 1,
} BridgeWay;

typedef struct {
  GArray *states; /* BridgeSides */
  int now;
} BridgeMarkLog;

/* It begins with no marks. */
BridgeMarkLog bridge_mark_log_new (void);
void bridge_mark_log_clear (BridgeMarkLog *self);

BridgeSides bridge_mark_log_get (const BridgeMarkLog *self);

/* The second takes the place of the latest state. After either there is nothing to redo. */
void bridge_mark_log_add (BridgeMarkLog *self, BridgeSides marks);
void bridge_mark_log_amend (BridgeMarkLog *self, BridgeSides marks);

/* The nearest state that way with other marks on any of @steps, or -1. */
int bridge_mark_log_find (const BridgeMarkLog *self, BridgeWay way, guint32 steps);
