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

typedef struct {
  BridgePosition position;
  BridgeReasoner reasoner;
  BridgeReason plainest;
} Search;

static void
refute_each_step (Search *self, guint32 group)
{
  for (BridgeSides rest = bridge_reasoner_combine (&self->reasoner, group, self->position.known);
       rest.steps != 0; rest = bridge_sides_within (rest, bridge_bits_without_first (rest.steps))) {
    const BridgeReason reason =
        bridge_refutation_find (self->position, group, bridge_sides_get_first (rest));

    bridge_reason_keep_plainer (&self->plainest, &reason, self->position);
  }
}

/* A refutation uses only the signs that it needs, so the largest groups stand for all. */
static void
complete_group (Search *self, guint32 group, guint32 spare)
{
  if (bridge_bits_count (group) == MIN (self->reasoner.group_size, self->reasoner.count))
    refute_each_step (self, group);
  else
    for (; spare != 0; spare = bridge_bits_without_first (spare))
      complete_group (self, group | bridge_bit (bridge_bits_first (spare)),
                      bridge_bits_without_first (spare));
}

static BridgeReason
try_each_group (BridgePosition position, guint size)
{
  Search self = { .position = position };

  bridge_reasoner_init (&self.reasoner, position.signs, size);
  complete_group (&self, 0, bridge_bits_below (position.signs->count));
  return self.plainest;
}

BridgeReason
bridge_reason_find (BridgePosition position)
{
  const guint most_signs = bridge_grades[position.signs->grade].group_size;
  BridgeReason plainest = { 0 };

  try_each_sign (&plainest, position);
  for (guint lenders = 1; plainest.n_links == 0 && lenders < most_signs; lenders++)
    try_each_borrower (&plainest, position, lenders);
  return plainest.n_links > 0 ? plainest : try_each_group (position, most_signs);
}
