/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-sign-walk.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-reasoner.h"

enum {
  WIDEST_COMBINATION = 6,
};

static void
note_combination (BridgeWalk *walk, const BridgeFinding *finding)
{
  const gboolean is_triple = bridge_bits_count (finding->signs) == 3;

  if (walk->n_combinations == 0)
    walk->begins_with_triple = is_triple;
  walk->n_combinations++;
  walk->n_triples += is_triple;
  walk->excess_width += MAX (finding->width, WIDEST_COMBINATION) - WIDEST_COMBINATION;
}

static void
note_finding (BridgeWalk *walk, const BridgeFinding *finding)
{
  if (bridge_bits_count (finding->signs) > 1)
    note_combination (walk, finding);
  else if (finding->width - bridge_bits_count (finding->sides.steps) > 1)
    walk->n_leaps++;
}

static BridgeWalk
walk_through (const BridgeReasoner *reasoner)
{
  BridgeSides settled = { 0 };
  BridgeWalk walk = { 0 };

  while (settled.steps != reasoner->steps) {
    const BridgeFinding finding = bridge_reasoner_find (reasoner, settled, reasoner->steps);

    note_finding (&walk, &finding);
    settled = bridge_sides_join (settled, finding.sides);
  }
  return walk;
}

BridgeWalk
bridge_signs_walk (const BridgeSigns *self)
{
  BridgeReasoner reasoner;

  bridge_reasoner_init (&reasoner, self, bridge_grades[self->grade].group_size);
  return walk_through (&reasoner);
}
