/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-geometry.h"

#include <math.h>

enum {
  MIN_CELL = 48, /* leaves 44 px of glass inside the gap */
  MAX_CELL = 320,
  COUNTER_ROOM = 48,
};

/* In cells. */
static const double BANK_WIDTH = 1.25;
static const double ABOVE_DECK = 0.5;
static const double DECK_HEIGHT = 2.65;
static const double ROOMY_HEIGHT = 5.2;

int
bridge_geometry_min_width (guint length)
{
  return (int) ceil (MIN_CELL * (length + 2 * BANK_WIDTH));
}

int
bridge_geometry_min_height (void)
{
  return COUNTER_ROOM + (int) ceil (MIN_CELL * (ABOVE_DECK + DECK_HEIGHT));
}

BridgeGeometry
bridge_geometry_fit (guint length, int width, int height)
{
  const double fitting = MIN (width / (length + 2 * BANK_WIDTH), height / ROOMY_HEIGHT);
  BridgeGeometry self = { .length = length, .cell = CLAMP ((int) fitting, MIN_CELL, MAX_CELL) };
  const double spare_height = height - COUNTER_ROOM - self.cell * (ABOVE_DECK + DECK_HEIGHT);

  self.width = MAX (width, bridge_geometry_min_width (length));
  self.height = height;
  self.left = (self.width - self.cell * (int) length) / 2;
  self.top = COUNTER_ROOM + (int) (self.cell * ABOVE_DECK + MAX (spare_height, 0) / 2);
  return self;
}

graphene_point_t
bridge_geometry_to_pixels (const BridgeGeometry *self, graphene_point_t place)
{
  return GRAPHENE_POINT_INIT (roundf ((float) self->left + place.x * (float) self->cell),
                              roundf ((float) self->top + place.y * (float) self->cell));
}

int
bridge_row_of_side (BridgeSide side)
{
  return side == BRIDGE_SIDE_UP ? 0 : 1;
}

graphene_point_t
bridge_place_of_cell (BridgeCell cell)
{
  return GRAPHENE_POINT_INIT ((float) cell.step + 0.5F,
                              (float) bridge_row_of_side (cell.side) + 0.5F);
}
