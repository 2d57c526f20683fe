/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/bridge-map.h"

/**
 * @self: an attempt that has not ended
 *
 * Adds the next step.
 */
void
bridge_map_add (BridgeMap *self, BridgeSide side, gboolean held)
{
  g_return_if_fail (!self->fell && self->n_steps < BRIDGE_MAX_LENGTH);

  self->sides[self->n_steps++] = side;
  self->fell = !held;
}

BridgeMark
bridge_map_get_mark (const BridgeMap *self, BridgeCell cell)
{
  if (cell.step >= self->n_steps || self->sides[cell.step] != cell.side)
    return BRIDGE_MARK_NONE;

  return self->fell && cell.step == self->n_steps - 1 ? BRIDGE_MARK_BROKE : BRIDGE_MARK_HELD;
}

/**
 * @self: an attempt with at least one step
 *
 * Returns: the pane chosen last
 */
BridgeCell
bridge_map_get_last_cell (const BridgeMap *self)
{
  g_assert (self->n_steps > 0);

  return (BridgeCell){ self->n_steps - 1, self->sides[self->n_steps - 1] };
}

/**
 * @position: how many panes held
 *
 * An attempt that has ended is the safe path up to some step, and the wrong pane there.
 *
 * Returns: the attempt that fell at @position, or that won if that is the bridge's length
 */
BridgeMap
bridge_map_up_to (const Bridge *bridge, guint position)
{
  BridgeMap self = { 0 };

  for (guint step = 0; step < position; step++)
    bridge_map_add (&self, bridge_get_safe_side (bridge, step), TRUE);
  if (position < bridge_get_length (bridge))
    bridge_map_add (&self, bridge_side_opposite (bridge_get_safe_side (bridge, position)), FALSE);
  return self;
}
