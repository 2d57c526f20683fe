/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-lending.h"

#include "reasons/bridge-tally.h"
#include "riddle/bridge-bits.h"

typedef struct {
  BridgePosition position;
  guint lender, borrower;
  const BridgeSign *sign; /* the borrower's */
  BridgeFillings lender_ways;
  BridgeFillings fillings; /* the borrower's */
  BridgeReason plainest;
} Loan;

/* The rest is forced only if it must be at one end of its range, and the part at the same end. */
static BridgeAmount
find_lent (const Loan *self, BridgeTally part, BridgeTally rest)
{
  const BridgeRange lent = bridge_fillings_measure (&self->lender_ways, part);
  const BridgeRange own = bridge_fillings_measure (&self->fillings, rest);

  if (lent.least == lent.most)
    return (BridgeAmount){ part.kind, lent.least, BRIDGE_EXACTLY };
  if (lent.least + own.least == self->sign->number)
    return (BridgeAmount){ part.kind, lent.least, BRIDGE_AT_LEAST };
  return (BridgeAmount){ part.kind, lent.most, BRIDGE_AT_MOST };
}

static BridgeLink
find_what_is_left (const Loan *self, BridgeTally rest, BridgeAmount lent)
{
  static const BridgeBound opposites[] = { BRIDGE_EXACTLY, BRIDGE_AT_MOST, BRIDGE_AT_LEAST };
  const BridgeRange own = bridge_fillings_measure (&self->fillings, rest);
  const guint left = self->sign->number - lent.number;
  BridgeLink link = { BRIDGE_CLAIM_LEAVES, self->borrower,
                      .amount = { rest.kind, left, opposites[lent.bound] }, rest.units };

  if ((left == own.least && lent.bound != BRIDGE_AT_MOST) ||
      (left == own.most && lent.bound != BRIDGE_AT_LEAST))
    link.sides = bridge_fillings_settle (&self->fillings, rest, left);
  return link;
}

static void
lend (Loan *self, BridgeTechnique technique, BridgeTally part)
{
  const BridgeClaim claim =
      technique == BRIDGE_TECHNIQUE_PAIRS ? BRIDGE_CLAIM_PAIRS : BRIDGE_CLAIM_SHARES;
  const BridgeTally rest = { part.kind,
                             bridge_tally_of_sign (self->sign, part.kind).units & ~part.units };
  const BridgeAmount lent = find_lent (self, part, rest);
  BridgeReason reason = { .technique = technique };

  bridge_reason_extend (&reason, (BridgeLink){ claim, self->lender, .amount = lent, part.units });
  bridge_reason_extend (&reason, find_what_is_left (self, rest, lent));
  bridge_reason_keep_plainer (&self->plainest, &reason, self->position);
}

/* Steps that pair off are upper by halves, and the gap in a pair of neighbours is a turn. */
static gboolean
is_paired (const Loan *self, BridgeTally part)
{
  const BridgeRange lent = bridge_fillings_measure (&self->lender_ways, part);
  const guint32 steps = part.kind == BRIDGE_SIGN_UPPER ? part.units : part.units | part.units << 1;

  return (steps & self->position.known.steps) == 0 && lent.least == lent.most &&
         2 * lent.least == bridge_bits_count (steps) &&
         (part.kind == BRIDGE_SIGN_UPPER || bridge_bits_count (steps) == 2);
}

static void
lend_pairs (Loan *self, BridgeTally shared)
{
  for (BridgeTally part = shared; part.units != 0; part.units = (part.units - 1) & shared.units)
    if (is_paired (self, part))
      lend (self, BRIDGE_TECHNIQUE_PAIRS, part);
}

static void
try_shared_part (Loan *self, const BridgeSign *lender)
{
  BridgeTally shared = bridge_tally_of_sign (self->sign, self->sign->kind);

  shared.units &= bridge_tally_of_sign (lender, shared.kind).units;
  if (lender->kind != shared.kind)
    lend_pairs (self, shared);
  else if (shared.units != 0)
    lend (self, BRIDGE_TECHNIQUE_SUBTRACT, shared);
}

BridgeReason
bridge_lending_find (BridgePosition position, guint lender, guint borrower)
{
  const BridgeSign *signs = position.signs->signs;
  Loan self = { position, lender, borrower, .sign = &signs[borrower] };

  self.lender_ways = bridge_fillings_list_true (&signs[lender], position.known);
  self.fillings = bridge_fillings_list (self.sign, position.known);
  try_shared_part (&self, &signs[lender]);
  return self.plainest;
}
