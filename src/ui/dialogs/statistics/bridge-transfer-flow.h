/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Export and import from a dialog: it asks for a file, works in a thread, and says how it went. */

#include "bridge-session.h"
#include "parts/bridge-dialog-content.h"

/* @store has loaded. */
void bridge_transfer_flow_export (BridgeDialogContent *dialog, BridgeSession *session);
void bridge_transfer_flow_import (BridgeDialogContent *dialog, BridgeSession *session);
