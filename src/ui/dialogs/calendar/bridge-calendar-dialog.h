/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-session.h"
#include "parts/bridge-dialog-content.h"

/* BridgeCalendarDialog: the daily bridges, a month at a time, to play or to look at again. */
#define BRIDGE_TYPE_CALENDAR_DIALOG (bridge_calendar_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BridgeCalendarDialog, bridge_calendar_dialog, BRIDGE, CALENDAR_DIALOG,
                      BridgeDialogContent)

BridgeDialogContent *bridge_calendar_dialog_new (BridgeSession *session);
