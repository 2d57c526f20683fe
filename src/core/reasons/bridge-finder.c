/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-finder.h"

#include "reasons/bridge-lending.h"
#include "reasons/bridge-links.h"
#include "reasons/bridge-refutation.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-reasoner.h"

static const BridgeTechnique techniques_of_one_sign[BRIDGE_N_SIGN_KINDS][BRIDGE_CLAIM_ENDS + 1] = {
  [BRIDGE_SIGN_UPPER] = { [BRIDGE_CLAIM_FULL] = BRIDGE_TECHNIQUE_COUNT,
                          [BRIDGE_CLAIM_SHORT] = BRIDGE_TECHNIQUE_COUNT },
  [BRIDGE_SIGN_TURNS] = { [BRIDGE_CLAIM_FULL] = BRIDGE_TECHNIQUE_STRAIGHT,
                          [BRIDGE_CLAIM_SHORT] = BRIDGE_TECHNIQUE_ZIGZAG,
                          [BRIDGE_CLAIM_ENDS] = BRIDGE_TECHNIQUE_ENDS },
  [BRIDGE_SIGN_STRETCH] = { [BRIDGE_CLAIM_FULL] = BRIDGE_TECHNIQUE_STRETCH,
                            [BRIDGE_CLAIM_SHORT] = BRIDGE_TECHNIQUE_STRETCH },
};

static void
try_each_sign (BridgeReason *plainest, BridgePosition position)
{
  for (guint i = 0; i < position.signs->count; i++) {
    const BridgeLink link = bridge_link_find_consequence (position, i);
    BridgeReason reason = { .technique =
                                techniques_of_one_sign[position.signs->signs[i].kind][link.claim] };

    bridge_reason_extend (&reason, link);
    bridge_reason_keep_plainer (plainest, &reason, position);
  }
}

static void
try_each_borrower (BridgeReason *plainest, BridgePosition position, guint most_lenders)
{
  for (guint i = 0; i < position.signs->count; i++) {
    const BridgeReason reason = bridge_lending_find (position, i, most_lenders);

    bridge_reason_keep_plainer (plainest, &reason, position);
  }
}

static BridgeReason
refute (const BridgeReasoner *reasoner, BridgePosition position, guint step)
{
  const BridgeFinding finding = bridge_reasoner_find (reasoner, position.known, bridge_bit (step));
  const BridgeSides side = bridge_sides_within (finding.sides, bridge_bit (step));

  return side.steps != 0
             ? bridge_refutation_find (position, finding.signs, bridge_sides_get_first (side))
             : (BridgeReason){ 0 };
}

static void
try_each_step (BridgeReason *plainest, BridgePosition position)
{
  BridgeReasoner reasoner;

  bridge_reasoner_init (&reasoner, position.signs, bridge_grades[position.signs->grade].group_size);
  for (guint32 open = reasoner.steps & ~position.known.steps; open != 0;
       open = bridge_bits_without_first (open)) {
    const BridgeReason reason = refute (&reasoner, position, bridge_bits_first (open));

    bridge_reason_keep_plainer (plainest, &reason, position);
  }
}

BridgeReason
bridge_reason_find (BridgePosition position)
{
  const guint most_signs = bridge_grades[position.signs->grade].group_size;
  BridgeReason plainest = { 0 };

  try_each_sign (&plainest, position);
  for (guint lenders = 1; plainest.n_links == 0 && lenders < most_signs; lenders++)
    try_each_borrower (&plainest, position, lenders);
  if (plainest.n_links == 0)
    try_each_step (&plainest, position);
  return plainest;
}
