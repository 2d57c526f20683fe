/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Draws a riddle's marks and ghosts over its panes, joined by a line with a bead on each turn. */

#include "bridge-stage.h"
#include "reasons/bridge-booklet.h"

typedef struct {
  BridgeSides marks;
  guint n_proved;         /* so many get the ring of a pane that held, and the rest a dot */
  const BridgePage *page; /* for its ghosts */
} BridgeTrailMarks;

void bridge_trail_draw (const BridgeStage *stage, const BridgeTrailMarks *trail);
