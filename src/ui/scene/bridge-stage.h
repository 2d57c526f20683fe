/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where things are on the deck, and what they are drawn on. */

#pragma once

#include "bridge-art.h"

/* The drawings on the deck share one scale. */
enum {
  BRIDGE_UNITS_PER_CELL = 100
};

/*
 * A "place" is a point measured in panes from the upper left corner of the first pane, and so stays
 * right when the window is resized.
 */
typedef struct {
  guint length;
  int cell; /* the width of a pane, in pixels like the rest */
  int row;  /* its height, which may be more */
  int left;
  int top;
  int width;
  int height;
  int ceiling; /* above it is only sky */
  int lane;    /* the height of a row of signs, if there are any */
} BridgeGeometry;

typedef struct {
  BridgeCanvas canvas;
  BridgeGeometry geometry;
} BridgeStage;

graphene_point_t bridge_stage_to_pixels (const BridgeStage *self, graphene_point_t place);
