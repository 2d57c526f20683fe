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

/* The known steps that count towards @tally. */
static BridgeSides
find_counted (BridgeSides known, BridgeTally tally)
{
  return bridge_sides_within (known, tally.kind == BRIDGE_SIGN_UPPER
                                         ? tally.units & known.upper
                                         : bridge_tally_get_steps (tally));
}

static BridgeLink
settle_rest (const Loan *self, BridgeTally rest, BridgeAmount left)
{
  const BridgeRange own = bridge_fillings_measure (&self->fillings, rest);
  const gboolean is_full = left.number == own.least && left.bound != BRIDGE_AT_LEAST;
  BridgeLink link = { BRIDGE_CLAIM_LEAVES, self->borrower, .amount = left, rest.units };

  if (is_full || (left.number == own.most && left.bound != BRIDGE_AT_MOST))
    link.sides = bridge_fillings_settle (&self->fillings, rest, left.number);
  if (is_full && left.number > 0)
    link.given = find_counted (self->position.known, rest);
  return link;
}

static BridgeAmount
subtract (const BridgeSign *sign, BridgeAmount lent)
{
  static const BridgeBound opposites[] = { BRIDGE_EXACTLY, BRIDGE_AT_MOST, BRIDGE_AT_LEAST };

  return (BridgeAmount){ sign->kind, sign->number - lent.number, opposites[lent.bound] };
}

static const BridgeSign *
get_lender (const Loan *self)
{
  return &self->position.signs->signs[self->lender];
}

static BridgeLink
state_part (const Loan *self, BridgeTally part, BridgeAmount lent)
{
  const guint32 elsewhere =
      bridge_sign_get_steps (get_lender (self)) & ~bridge_tally_get_steps (part);

  return (BridgeLink){ get_lender (self)->kind == part.kind ? BRIDGE_CLAIM_SHARES
                                                            : BRIDGE_CLAIM_PAIRS,
                       self->lender, .amount = lent, part.units,
                       bridge_sides_within (self->position.known, elsewhere) };
}

static void
lend (Loan *self, BridgeTechnique technique, BridgeTally part)
{
  const BridgeTally rest = { part.kind,
                             bridge_tally_of_sign (self->sign, part.kind).units & ~part.units };
  const BridgeAmount lent = find_lent (self, part, rest);
  BridgeReason reason = { .technique = technique };

  bridge_reason_extend (&reason, state_part (self, part, lent));
  bridge_reason_extend (&reason, settle_rest (self, rest, subtract (self->sign, lent)));
  bridge_reason_keep_plainer (&self->plainest, &reason, self->position);
}

/* Other steps may differ too, but nobody would see why. */
static gboolean
pairs_plainly (const BridgeSign *sign, guint32 steps)
{
  if (sign->kind == BRIDGE_SIGN_UPPER)
    return bridge_bits_count (steps) == 2;
  return (bridge_bits_are_in_a_row (steps) && sign->number == sign->last - sign->first) ||
         steps == (bridge_bit (sign->first) | bridge_bit (sign->last));
}

/* Steps that pair off are upper by halves, and the gap in a pair of neighbours is a turn. */
static gboolean
is_paired (const Loan *self, BridgeTally part)
{
  const BridgeRange lent = bridge_fillings_measure (&self->lender_ways, part);
  const guint32 steps = bridge_tally_get_steps (part);

  return (steps & self->position.known.steps) == 0 && lent.least == lent.most &&
         2 * lent.least == bridge_bits_count (steps) && pairs_plainly (get_lender (self), steps);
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
