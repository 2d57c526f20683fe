/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-session.h"
#include "parts/bridge-dialog-content.h"

/* BridgeNewBridgeDialog: asks what to play until it gets a good answer, and starts that. */
#define BRIDGE_TYPE_NEW_BRIDGE_DIALOG (bridge_new_bridge_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BridgeNewBridgeDialog, bridge_new_bridge_dialog, BRIDGE, NEW_BRIDGE_DIALOG,
                      BridgeDialogContent)

/* @settings give the lengths and the grade that it begins with. */
BridgeDialogContent *bridge_new_bridge_dialog_new (BridgeSession *session, GSettings *settings);
