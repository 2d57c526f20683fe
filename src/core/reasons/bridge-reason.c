/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-reason.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

BridgeAmount
bridge_amount_take_from (BridgeAmount self, guint whole)
{
  static const BridgeBound opposites[] = { BRIDGE_EXACTLY, BRIDGE_AT_MOST, BRIDGE_AT_LEAST };

  return (BridgeAmount){ self.kind, whole - self.number, opposites[self.bound] };
}

gboolean
bridge_link_breaks (const BridgeLink *self)
{
  return self->claim == BRIDGE_CLAIM_BREAKS || self->claim == BRIDGE_CLAIM_ASTRAY;
}

guint32
bridge_link_get_part (const BridgeLink *self)
{
  return bridge_tally_get_steps ((BridgeTally){ self->amount.kind, self->units });
}

void
bridge_reason_extend (BridgeReason *self, BridgeLink link)
{
  self->links[self->n_links++] = link;
  self->conclusion = link.sides;
  if (link.claim == BRIDGE_CLAIM_SUPPOSE)
    self->supposed = link.sides;
  else if (link.claim != BRIDGE_CLAIM_REFUTED)
    self->signs |= bridge_bit (link.sign);
}

guint32
bridge_reason_get_steps (const BridgeReason *self, const BridgeSigns *signs)
{
  guint32 steps = 0;

  for (guint32 rest = self->signs; rest != 0; rest = bridge_bits_without_first (rest))
    steps |= bridge_sign_get_steps (&signs->signs[bridge_bits_first (rest)]);
  return steps;
}

/* Each figure counts only between reasons that are alike in those before it. */
static guint
weigh (const BridgeReason *self, BridgePosition position)
{
  const guint32 open = bridge_reason_get_steps (self, position.signs) & ~position.known.steps;
  const guint figures[] = { self->technique == BRIDGE_TECHNIQUE_CASES, self->n_links,
                            bridge_bits_count (self->signs), bridge_bits_count (open),
                            bridge_bits_first (self->conclusion.steps) };
  guint weight = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    weight = weight * (BRIDGE_MAX_LINKS + 1) + figures[i];
  return weight;
}

void
bridge_reason_keep_plainer (BridgeReason *self, const BridgeReason *other, BridgePosition position)
{
  if (other->conclusion.steps != 0 &&
      (self->n_links == 0 || weigh (other, position) < weigh (self, position)))
    *self = *other;
}
