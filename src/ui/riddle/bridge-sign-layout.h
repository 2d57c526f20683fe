/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How a bridge and its signs fit a view. */

#include "bridge-geometry.h"
#include "riddle/bridge-sign.h"

/* Signs are read all at once, so a riddle makes do with smaller panes before it scrolls. */
GtkRequisition bridge_sign_layout_get_least_size (guint length);

/* The deck may be both wider and taller than the view. */
BridgeGeometry bridge_sign_layout_fit (guint length, const BridgeRoom *room);

/* Where a sign goes, in pixels. */
graphene_rect_t bridge_sign_layout_place (const BridgeGeometry *geometry, const BridgeSign *sign);
