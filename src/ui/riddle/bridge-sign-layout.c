/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sign-layout.h"

#include <math.h>

enum {
  MIN_RIDDLE_CELL = 26, /* the longest daily bridge fits the narrowest window */
  MIN_RIDDLE_BANK = 19,
  MIN_LANE = 27,
  MAX_LANE = 54,
  LANE_GAP = 3,
  MIN_GIRDER_ROOM = 33,
  TALL_COUNTER_ROOM = 72, /* with a friend's score */
};

/* In cells. */
static const double RIDDLE_BANK_WIDTH = 0.9;

static int
get_lane (int cell)
{
  return CLAMP (cell * 9 / 20, MIN_LANE, MAX_LANE);
}

/* From the panes to the nearest lane: the walker's head above, and the step numbers below. */
static int
get_clearance (int cell, BridgeSignKind kind)
{
  return kind == BRIDGE_SIGN_UPPER ? (int) (cell * BRIDGE_ABOVE_DECK)
                                   : MAX (MIN_GIRDER_ROOM, cell * 2 / 5);
}

static int
get_reach (int cell, BridgeSignKind kind)
{
  return get_clearance (cell, kind) + BRIDGE_SIGN_LANES * get_lane (cell);
}

static int
get_riddle_height (int cell)
{
  return get_reach (cell, BRIDGE_SIGN_UPPER) + 2 * cell + get_reach (cell, BRIDGE_SIGN_TURNS);
}

GtkRequisition
bridge_sign_layout_get_least_size (guint length)
{
  return (GtkRequisition){ (int) (MIN_RIDDLE_CELL * length) + 2 * MIN_RIDDLE_BANK,
                           TALL_COUNTER_ROOM + get_riddle_height (MIN_RIDDLE_CELL) };
}

graphene_rect_t
bridge_sign_layout_place (const BridgeGeometry *geometry, const BridgeSign *sign)
{
  const int lane = get_lane (geometry->cell);
  const int out = get_clearance (geometry->cell, sign->kind) + (int) sign->lane * lane;
  const int y = sign->kind == BRIDGE_SIGN_UPPER ? geometry->top - out - lane + LANE_GAP
                                                : geometry->top + 2 * geometry->cell + out;

  return GRAPHENE_RECT_INIT (geometry->left + (int) sign->first * geometry->cell + 1, y,
                             (int) (sign->last - sign->first + 1) * geometry->cell - 2,
                             lane - LANE_GAP);
}

static int
choose_riddle_cell (guint length, const BridgeRoom *room)
{
  const double narrow = fmin (BRIDGE_MIN_CELL, room->width / (length + 2 * RIDDLE_BANK_WIDTH));
  const int clear = room->height - room->covered_above - room->covered_below;
  int cell = (int) CLAMP (fmax (narrow, room->width / (length + 2 * BRIDGE_BANK_WIDTH)),
                          MIN_RIDDLE_CELL, BRIDGE_MAX_CELL);

  while (cell > MIN_RIDDLE_CELL && get_riddle_height (cell) > clear)
    cell--;
  return cell;
}

BridgeGeometry
bridge_sign_layout_fit (guint length, const BridgeRoom *room)
{
  const int cell = choose_riddle_cell (length, room);
  BridgeGeometry self = { length, cell, .row = cell };
  const int height = get_riddle_height (self.cell);
  const int middle = (BRIDGE_COUNTER_ROOM + room->height - height) / 2;
  const int lowest = room->height - room->covered_below - height;

  self.width = MAX (room->width, bridge_sign_layout_get_least_size (length).width);
  self.height = MAX (room->height, bridge_sign_layout_get_least_size (length).height);
  self.left = (self.width - self.cell * (int) length) / 2;
  self.top = MIN (self.height - height, MAX (room->covered_above, MIN (middle, lowest))) +
             get_reach (self.cell, BRIDGE_SIGN_UPPER);
  return self;
}
