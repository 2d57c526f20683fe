/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How to Play, made from a table of topics. */

#include "parts/bridge-dialog-content.h"
#include "records/bridge-ledger.h"

BridgeDialogContent *bridge_help_dialog_new (BridgeLedger *ledger);
