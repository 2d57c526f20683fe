/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-sprite.h"

/* What stands still around the panes: the banks, the cable and the goal. */
void bridge_scenery_draw (const BridgeStage *stage);
void bridge_scenery_draw_pennant (const BridgeStage *stage, guint step);
