/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-hint.h"

static BridgeHint
point_out_mark (const BridgeHint *last, BridgeSides corrections)
{
  const BridgeCell cell = bridge_sides_get_first (corrections);
  const gboolean again = last->stage == BRIDGE_HINT_WRONG_MARK;

  return (BridgeHint){ again ? BRIDGE_HINT_MENDED : BRIDGE_HINT_WRONG_MARK,
                       .deduction.cell = cell };
}

static BridgeHint
deduce (const BridgeSigns *signs, BridgeSides settled)
{
  BridgeHint hint = { .stage = BRIDGE_HINT_LOOK };

  if (!bridge_solver_deduce (signs, settled, &hint.deduction))
    return (BridgeHint){ BRIDGE_HINT_ALL_RIGHT, .deduction.cell.step = signs->length };

  hint.grounds = bridge_sides_within (settled, hint.deduction.steps);
  return hint;
}

BridgeHint
bridge_hint_find_next (const BridgeHint *last, const BridgeWorkings *workings)
{
  const BridgeSides settled = workings->marks;
  const guint32 wrong = bridge_sides_find_clashes (settled, workings->path);

  if (wrong != 0)
    return point_out_mark (last, bridge_sides_within (workings->path, wrong));
  if (last->stage == BRIDGE_HINT_LOOK && (last->grounds.steps & ~settled.steps) == 0)
    return (BridgeHint){ BRIDGE_HINT_REASON, last->deduction, last->grounds };
  return deduce (workings->signs, settled);
}

gboolean
bridge_hint_marks_pane (const BridgeHint *self)
{
  return self->stage == BRIDGE_HINT_REASON || self->stage == BRIDGE_HINT_MENDED;
}
