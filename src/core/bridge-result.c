/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-result.h"

void
bridge_result_add (BridgeResult *self, BridgeSide side, gboolean held)
{
  g_return_if_fail (!self->fell && self->n_steps < BRIDGE_MAX_LENGTH);

  self->sides[self->n_steps++] = side;
  self->fell = !held;
}

BridgeMark
bridge_result_get_mark (const BridgeResult *self, BridgeCell cell)
{
  if (cell.step >= self->n_steps || self->sides[cell.step] != cell.side)
    return BRIDGE_MARK_NONE;

  return self->fell && cell.step == self->n_steps - 1 ? BRIDGE_MARK_BROKE : BRIDGE_MARK_HELD;
}

BridgeCell
bridge_result_get_last_cell (const BridgeResult *self)
{
  g_assert (self->n_steps > 0);

  return (BridgeCell){ self->n_steps - 1, self->sides[self->n_steps - 1] };
}
