/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sign-layout.h"

enum {
  LANE_GAP = 3,
  LEAST_CORD = 12,
};

/* In panes' widths. */
static const double LEAST_BANK = 0.9;
static const double TALLEST_ROW = 1.75;
static const double WALKER_HEIGHT = 1.1;

/* In rows. */
static const double LANE_HEIGHT = 0.58;
static const double FOOTHOLD = 0.7;

/* In units. */
static const double TALLEST_LANE = 1.5;
static const double COUNTER_ROOM = 1.6; /* with a friend's score */

/* From the panes to the nearest lane: the walker's head above, and the step numbers below. */
static int
get_clearance (const BridgeGeometry *geometry, BridgeSide side)
{
  if (side == BRIDGE_SIDE_UP)
    return MAX (LEAST_CORD, (int) (geometry->cell * WALKER_HEIGHT - geometry->row * FOOTHOLD));
  return MAX (geometry->lane * 7 / 10, geometry->cell * 2 / 5);
}

/* A lane with no sign in it takes no room. */
static int
get_reach (const BridgeSignLayout *self, const BridgeGeometry *geometry, BridgeSide side)
{
  guint lanes = 0;

  for (guint i = 0; i < self->signs->count; i++)
    if (bridge_sign_get_side (&self->signs->signs[i]) == side)
      lanes = MAX (lanes, self->signs->signs[i].lane + 1);
  return get_clearance (geometry, side) + (int) lanes * geometry->lane;
}

static int
get_height (const BridgeSignLayout *self, const BridgeGeometry *geometry)
{
  return get_reach (self, geometry, BRIDGE_SIDE_UP) + 2 * geometry->row +
         get_reach (self, geometry, BRIDGE_SIDE_DOWN) + LANE_GAP;
}

static BridgeGeometry
size_panes (const BridgeSignLayout *self, int widest, int row)
{
  const int plate = (int) CLAMP (row * LANE_HEIGHT, self->unit, self->unit * TALLEST_LANE);

  return (BridgeGeometry){ self->signs->length, MIN (widest, row), row, .lane = plate + LANE_GAP };
}

GtkRequisition
bridge_sign_layout_get_least_size (const BridgeSignLayout *self)
{
  const BridgeGeometry least = size_panes (self, self->unit, self->unit);

  return (GtkRequisition){ (int) (self->unit * (least.length + 2 * LEAST_BANK)),
                           (int) (self->unit * COUNTER_ROOM) + get_height (self, &least) };
}

/* As wide as the steps allow, and then as tall as the room does. */
static BridgeGeometry
choose_sizes (const BridgeSignLayout *self, int width, int height)
{
  const int widest =
      MAX (self->unit, (int) (width / (self->signs->length + 2 * BRIDGE_BANK_WIDTH)));
  BridgeGeometry geometry =
      size_panes (self, widest, MIN ((int) (widest * TALLEST_ROW), BRIDGE_MAX_CELL));

  while (geometry.row > self->unit && get_height (self, &geometry) > height)
    geometry = size_panes (self, widest, geometry.row - 1);
  return geometry;
}

/* Most of what is spare goes below, where the fall dialog opens. */
BridgeGeometry
bridge_sign_layout_fit (const BridgeSignLayout *self, const BridgeRoom *room)
{
  const int clear = room->height + room->lent - room->covered_above - room->covered_below;
  BridgeGeometry deck = choose_sizes (self, room->width, clear);
  const int height = get_height (self, &deck);

  deck.width = MAX (room->width, bridge_sign_layout_get_least_size (self).width);
  deck.height = MAX (room->height + room->lent, bridge_sign_layout_get_least_size (self).height);
  deck.left = (deck.width - deck.cell * (int) deck.length) / 2;
  deck.ceiling = MIN (deck.height - height, room->covered_above + MAX (0, clear - height) / 4);
  deck.top = deck.ceiling + get_reach (self, &deck, BRIDGE_SIDE_UP);
  return deck;
}

graphene_rect_t
bridge_sign_layout_place (const BridgeGeometry *geometry, const BridgeSign *sign)
{
  const BridgeSide side = bridge_sign_get_side (sign);
  const int out = get_clearance (geometry, side) + (int) sign->lane * geometry->lane;
  const int y = side == BRIDGE_SIDE_UP ? geometry->top - out - geometry->lane + LANE_GAP
                                       : geometry->top + 2 * geometry->row + out;

  return GRAPHENE_RECT_INIT (geometry->left + (int) sign->first * geometry->cell + 1, y,
                             (int) (sign->last - sign->first + 1) * geometry->cell - 2,
                             geometry->lane - LANE_GAP);
}
