/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-stage.h"
#include "rules/bridge.h"

/* The sizes and places of panes that fit a bridge into a view. */

enum {
  BRIDGE_MIN_CELL = 48, /* leaves 44 px of glass inside the gap */
  BRIDGE_MAX_CELL = 320,
  BRIDGE_COUNTER_ROOM = 48,
};

/* In cells. */
static const double BRIDGE_BANK_WIDTH = 1.25;
static const double BRIDGE_ABOVE_DECK = 0.5;

/* The view that a bridge is to fit, in pixels. */
typedef struct {
  int width;
  int height;
  /* What lies over the view's edges, and is to cover no pane. */
  int covered_above;
  int covered_below;
  int lent; /* what the fall dialog has taken from the foot of a riddle's view */
  /* the first so many must be in view at once, however small that makes them */
  guint steps_to_study;
} BridgeRoom;

GtkRequisition bridge_geometry_get_least_size (guint length);

/* The deck is wider than the view if the bridge does not fit, unless steps are being studied. */
BridgeGeometry bridge_geometry_fit (guint length, const BridgeRoom *room);

/* The place of a pane's middle. */
graphene_point_t bridge_place_of_cell (BridgeCell cell);
int bridge_row_of_side (BridgeSide side);
