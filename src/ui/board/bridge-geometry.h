/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-stage.h"
#include "riddle/bridge-sign.h"

/* The sizes and places of panes that fit a bridge into a view. */

/* The view that a bridge is to fit, in pixels. */
typedef struct {
  int width;
  int height;
  /* What lies over the view's edges, and is to cover no pane. */
  int covered_above;
  int covered_below;
  guint
      steps_to_study; /* the first so many must be in view at once, however small that makes them */
  gboolean has_signs;
} BridgeRoom;

/* Signs are read all at once, so a riddle makes do with smaller panes before it scrolls. */
int bridge_geometry_min_width (guint length, gboolean has_signs);
int bridge_geometry_min_height (gboolean has_signs);

/*
 * The deck is wider than the view if the bridge does not fit, unless steps are being studied. With
 * signs it may be taller too.
 */
BridgeGeometry bridge_geometry_fit (guint length, const BridgeRoom *room);

/* Where a sign goes, in pixels. */
graphene_rect_t bridge_geometry_place_sign (const BridgeGeometry *self, const BridgeSign *sign);

/* The place of a pane's middle. */
graphene_point_t bridge_place_of_cell (BridgeCell cell);
int bridge_row_of_side (BridgeSide side);
