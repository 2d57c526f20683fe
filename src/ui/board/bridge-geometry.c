/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-geometry.h"

#include <math.h>

enum {
  TINY_CELL = 8
};

/* In cells. */
static const double DECK_HEIGHT = 2.65;
static const double STUDY_MARGIN = 0.4;
static const double ROOMY_HEIGHT = 5.2;

GtkRequisition
bridge_geometry_get_least_size (guint length)
{
  return (GtkRequisition){ (int) ceil (BRIDGE_MIN_CELL * (length + 2 * BRIDGE_BANK_WIDTH)),
                           BRIDGE_COUNTER_ROOM +
                               (int) ceil (BRIDGE_MIN_CELL * (BRIDGE_ABOVE_DECK + DECK_HEIGHT)) };
}

/* The panes, and the numbers under them too while they are being studied. */
static double
get_clear_rows (const BridgeRoom *room)
{
  return room->steps_to_study > 0 ? 2.5 : 2;
}

static int
choose_cell (guint length, const BridgeRoom *room)
{
  const double fitting =
      MIN (room->width / (length + 2 * BRIDGE_BANK_WIDTH), room->height / ROOMY_HEIGHT);
  const double usual = CLAMP (fitting, BRIDGE_MIN_CELL, BRIDGE_MAX_CELL);
  const double clear =
      (room->height - room->covered_above - room->covered_below) / get_clear_rows (room);
  const double studied = room->width / (room->steps_to_study + 2 * STUDY_MARGIN);

  return (int) fmax (TINY_CELL, fmin (usual, fmin (clear, studied)));
}

static int
choose_top (int cell, const BridgeRoom *room)
{
  const double spare =
      room->height - BRIDGE_COUNTER_ROOM - cell * (BRIDGE_ABOVE_DECK + DECK_HEIGHT);
  const double usual = BRIDGE_COUNTER_ROOM + cell * BRIDGE_ABOVE_DECK + MAX (spare, 0) / 2;
  const double lowest = room->height - room->covered_below - cell * get_clear_rows (room);

  return (int) fmax (room->covered_above, fmin (usual, lowest));
}

BridgeGeometry
bridge_geometry_fit (guint length, const BridgeRoom *room)
{
  BridgeGeometry self = { length, choose_cell (length, room), .width = room->width,
                          .height = room->height };

  if (room->steps_to_study == 0)
    self.width = MAX (room->width, bridge_geometry_get_least_size (length).width);
  self.left = MAX ((self.width - self.cell * (int) length) / 2,
                   (int) fmin (self.cell * BRIDGE_BANK_WIDTH,
                               (self.width - self.cell * (int) room->steps_to_study) / 2.0));
  self.row = self.cell;
  self.top = self.ceiling = choose_top (self.cell, room);
  return self;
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
