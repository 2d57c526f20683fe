/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sweep.h"

#include <math.h>

/* In cells. A pane is meant within this reach of its middle, which leaves out its corners. */
static const float REACH = 0.4F;
/* A quick hand is reported once a frame, so the way between two reports is walked. */
static const float STRIDE = 0.05F;

static gboolean
is_on_next_pane (const BridgeSweep *self, BridgeCell *cell)
{
  *cell = (BridgeCell){ bridge_game_get_position (self->game),
                        self->pointer.y < 1 ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN };

  const graphene_point_t middle = bridge_place_of_cell (*cell);
  const float dx = fabsf (self->pointer.x - middle.x);
  const float dy = fabsf (self->pointer.y - middle.y);

  return bridge_game_get_state (self->game) == BRIDGE_STATE_CROSSING &&
         bridge_game_is_known (self->game, cell->step) &&
         (self->begun ? hypotf (dx, dy) <= REACH : MAX (dx, dy) < 0.5F);
}

gboolean
bridge_sweep_find_next (BridgeSweep *self, graphene_point_t target, BridgeCell *cell)
{
  gboolean found = !self->begun && is_on_next_pane (self, cell);

  self->begun = TRUE;
  while (!found && !graphene_point_near (&self->pointer, &target, STRIDE)) {
    const float distance = graphene_point_distance (&self->pointer, &target, NULL, NULL);

    graphene_point_interpolate (&self->pointer, &target, STRIDE / distance, &self->pointer);
    found = is_on_next_pane (self, cell);
  }
  return found;
}
