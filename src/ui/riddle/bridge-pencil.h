/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/*
 * The input that only a riddle takes. While it lives, the window has the actions "play.mark", with
 * a step and a side, "play.hint" and the switch "play.pencil", and choosing a pane ahead marks it.
 */

#include "bridge-controls.h"
#include "bridge-signboard.h"

typedef struct _BridgePencil BridgePencil;

/* For the riddle of @signboard, which outlives it. */
BridgePencil *bridge_pencil_new (BridgeControls *controls, BridgeSignboard *signboard);
void bridge_pencil_free (BridgePencil *self);
