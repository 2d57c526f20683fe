/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-session.h"
#include "parts/bridge-dialog-content.h"

/* BridgeResultDialog: how a game of any kind ended, in a few lines. The rest is in its details. */
#define BRIDGE_TYPE_RESULT_DIALOG (bridge_result_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BridgeResultDialog, bridge_result_dialog, BRIDGE, RESULT_DIALOG,
                      BridgeDialogContent)

BridgeDialogContent *bridge_result_dialog_new (BridgeSession *session, const BridgeFinish *finish);
