/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"

/* BridgeToasts: tells of trouble with files and scores, and offers Undo for a game put aside. */
#define BRIDGE_TYPE_TOASTS (bridge_toasts_get_type ())
G_DECLARE_FINAL_TYPE (BridgeToasts, bridge_toasts, BRIDGE, TOASTS, BridgeFollower)

void bridge_toasts_show_notice (BridgeToasts *self, const char *message);

/* Dismisses the one that is showing, if any. */
void bridge_toasts_dismiss (BridgeToasts *self);

/* "Game put aside" makes way once play goes on. Undo stays in the menu. */
void bridge_toasts_withdraw_undo (BridgeToasts *self);
