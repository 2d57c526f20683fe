/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "bridge.h"

/*
 * Where things are on the deck. A "place" is a point measured in cells from the upper left corner
 * of the first pane, and so stays right when the window is resized.
 */
typedef struct {
  guint length;
  int cell; /* the side of a pane, in pixels like the rest */
  int left;
  int top;
  int width;
  int height;
} BridgeGeometry;

int bridge_geometry_min_width (guint length);
int bridge_geometry_min_height (void);

/* For a view of this size. The deck is wider than the view if the bridge does not fit. */
BridgeGeometry bridge_geometry_fit (guint length, int width, int height);

graphene_point_t bridge_geometry_to_pixels (const BridgeGeometry *self, graphene_point_t place);

/* The place of a pane's middle. */
graphene_point_t bridge_place_of_cell (BridgeCell cell);
int bridge_row_of_side (BridgeSide side);
