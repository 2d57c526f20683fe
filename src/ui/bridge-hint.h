/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-suspense.h"

/* BridgeHint: a word for a new player by the first panes. Each of the two is given until heeded. */
#define BRIDGE_TYPE_HINT (bridge_hint_get_type ())
G_DECLARE_FINAL_TYPE (BridgeHint, bridge_hint, BRIDGE, HINT, AdwBin)

void bridge_hint_follow (BridgeHint *self, BridgeSuspense *suspense, GSettings *settings);
