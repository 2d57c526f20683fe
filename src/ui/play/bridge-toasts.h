/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"

/* BridgeToasts: tells of trouble with files and scores, and offers Undo and Today's Bridge. */
#define BRIDGE_TYPE_TOASTS (bridge_toasts_get_type ())
G_DECLARE_FINAL_TYPE (BridgeToasts, bridge_toasts, BRIDGE, TOASTS, BridgeFollower)

void bridge_toasts_show_notice (BridgeToasts *self, const char *message);

/* Dismisses the one that is showing, if any. */
void bridge_toasts_dismiss (BridgeToasts *self);

/* An offer makes way once play goes on. */
void bridge_toasts_withdraw_offer (BridgeToasts *self);
