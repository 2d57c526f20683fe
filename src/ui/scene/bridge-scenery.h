/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What stands still around the panes: the banks, the cable, the goal and the pennant. */

#pragma once

#include "bridge-sprite.h"

void bridge_scenery_draw (const BridgeStage *stage);
void bridge_scenery_draw_pennant (const BridgeStage *stage, guint step);

/* For a riddle: no towers, cable or hangers among its signs, and a mist behind its marks. */
void bridge_scenery_draw_bare (const BridgeStage *stage);
