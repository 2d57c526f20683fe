/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-solver.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-reasoner.h"

typedef struct {
  BridgeCell cell;
  guint32 signs;
  guint32 steps; /* the settled ones that it rests on, with none to spare */
} Deduction;

/* The signs and the settled steps that a chain of deductions needs. */
typedef struct {
  guint32 signs;
  guint32 steps;
} Grounds;

static gboolean
follows_from (const BridgeReasoner *reasoner, const Deduction *deduction, BridgeSides sides)
{
  const BridgeSides found = bridge_reasoner_combine (reasoner, deduction->signs, sides);

  return (found.steps & bridge_bit (deduction->cell.step)) != 0;
}

static guint32
find_needed_steps (const BridgeReasoner *reasoner, const Deduction *deduction, BridgeSides settled)
{
  for (guint32 rest = settled.steps; rest != 0; rest = bridge_bits_without_first (rest)) {
    const guint32 others = settled.steps & ~bridge_bit (bridge_bits_first (rest));
    const BridgeSides fewer = { others, settled.upper & others };

    if (follows_from (reasoner, deduction, fewer))
      settled = fewer;
  }
  return settled.steps;
}

static gboolean
deduce (const BridgeReasoner *reasoner, BridgeSides settled, Deduction *easiest)
{
  const BridgeFinding finding = bridge_reasoner_find (reasoner, settled, reasoner->steps);

  if (finding.signs == 0)
    return FALSE;

  easiest->cell = bridge_sides_get_first (finding.sides);
  easiest->signs = finding.signs;
  easiest->steps = find_needed_steps (reasoner, easiest, settled);
  return TRUE;
}

static Grounds
add_if_needed (Grounds later, const Deduction *earlier)
{
  if ((later.steps & bridge_bit (earlier->cell.step)) == 0)
    return later;

  return (Grounds){ later.signs | earlier->signs, later.steps | earlier->steps };
}

/* Deduces as far as the step, and on the way back keeps the deductions that led to it. */
static Grounds
trace_chain (const BridgeReasoner *reasoner, BridgeSides settled, guint step)
{
  Deduction next;

  if (settled.steps & bridge_bit (step) || !deduce (reasoner, settled, &next))
    return (Grounds){ .steps = bridge_bit (step) };

  const Grounds later = trace_chain (reasoner, bridge_sides_with (settled, next.cell), step);
  return add_if_needed (later, &next);
}

guint32
bridge_solver_find_telling_signs (const BridgeSigns *signs, BridgeSides settled, guint step)
{
  BridgeReasoner reasoner;

  g_return_val_if_fail (step < signs->length, 0);

  bridge_reasoner_init (&reasoner, signs, BRIDGE_MAX_GROUP);

  const BridgeFinding direct = bridge_reasoner_find (&reasoner, settled, bridge_bit (step));
  return direct.signs != 0 ? direct.signs : trace_chain (&reasoner, settled, step).signs;
}
