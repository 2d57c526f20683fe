/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-session.h"
#include "parts/bridge-dialog-content.h"

/* BridgeStatisticsDialog: the totals, recent games and runs, and the way to move or clear them. */
#define BRIDGE_TYPE_STATISTICS_DIALOG (bridge_statistics_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BridgeStatisticsDialog, bridge_statistics_dialog, BRIDGE, STATISTICS_DIALOG,
                      BridgeDialogContent)

BridgeDialogContent *bridge_statistics_dialog_new (BridgeSession *session);
