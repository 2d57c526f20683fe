/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-dialog.h"
#include "bridge-game.h"

/* BridgeFallDialog: the map of the attempt that just ended, and Retry or Quit. */
#define BRIDGE_TYPE_FALL_DIALOG (bridge_fall_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BridgeFallDialog, bridge_fall_dialog, BRIDGE, FALL_DIALOG, BridgeDialog)

BridgeDialog *bridge_fall_dialog_new (BridgeGame *game);
