/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-dialog.h"
#include "bridge-session.h"

/* BridgeLengthDialog: asks for a length or a code until it gets one, and starts that bridge. */
#define BRIDGE_TYPE_LENGTH_DIALOG (bridge_length_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BridgeLengthDialog, bridge_length_dialog, BRIDGE, LENGTH_DIALOG, BridgeDialog)

BridgeDialog *bridge_length_dialog_new (BridgeSession *session, guint length);
