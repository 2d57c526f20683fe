/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How a bridge and its signs fit a view. */

#include "bridge-geometry.h"
#include "riddle/bridge-sign.h"

typedef struct {
  const BridgeSigns *signs;
  int unit; /* no sign or pane is narrower or lower than this, and the deck scrolls instead */
} BridgeSignLayout;

GtkRequisition bridge_sign_layout_get_least_size (const BridgeSignLayout *self);

/* The deck may be both wider and taller than the view. */
BridgeGeometry bridge_sign_layout_fit (const BridgeSignLayout *self, const BridgeRoom *room);

/* Where a sign goes, in pixels. */
graphene_rect_t bridge_sign_layout_place (const BridgeGeometry *geometry, const BridgeSign *sign);
