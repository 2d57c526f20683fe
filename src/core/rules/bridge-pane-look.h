/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/bridge-game.h"

/* All that a player may be told of a pane. Which pane of an unknown step holds is not among it. */

typedef enum {
  BRIDGE_PANE_GLASS,
  BRIDGE_PANE_KNOWN,
  BRIDGE_PANE_NEXT,
  BRIDGE_PANE_NEXT_KNOWN,
  BRIDGE_PANE_HELD,
  BRIDGE_PANE_BROKE,
  BRIDGE_PANE_LIT,
} BridgePaneLook;

BridgePaneLook bridge_pane_look_find (const BridgeGame *game, BridgeCell cell, gboolean show_known);
gboolean bridge_pane_look_is_next (BridgePaneLook look);
