/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Draws a riddle's marks over its panes, joined by a line with a bead on each turn. */

#include "bridge-stage.h"
#include "riddle/bridge-sign.h"

/* The first @n_proved steps get the ring of a pane that held, and the rest a dot. */
void bridge_trail_draw (const BridgeStage *stage, BridgeSides marks, guint n_proved);
