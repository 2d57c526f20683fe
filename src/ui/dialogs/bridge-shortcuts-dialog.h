/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The list of keys, made from their table. */

#include "parts/bridge-dialog-content.h"

BridgeDialogContent *bridge_shortcuts_dialog_new (void);
