/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-lending.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

typedef struct {
  BridgePosition position;
  guint borrower;
  guint most_lenders;
  BridgeFillings fillings; /* the borrower's */
  BridgeReason plainest;
} Search;

/* What the borrower has left after the links so far, and the sign that is to lend next. */
typedef struct {
  BridgeReason reason;
  BridgeTally rest;
  BridgeAmount left;
  guint index;
  const BridgeSign *lender;
  BridgeFillings ways; /* the lender's */
} Loan;

/* The rest is forced only if it must be at one end of its range, and the part at the same end. */
static BridgeAmount
find_lent (const Search *self, const Loan *loan, BridgeTally part)
{
  const BridgeRange lent = bridge_fillings_measure (&loan->ways, part);
  const BridgeRange own = bridge_fillings_measure (&self->fillings, loan->rest);

  if (lent.least == lent.most)
    return (BridgeAmount){ part.kind, lent.least, BRIDGE_EXACTLY };
  if (lent.least + own.least == loan->left.number)
    return (BridgeAmount){ part.kind, lent.least, BRIDGE_AT_LEAST };
  return (BridgeAmount){ part.kind, lent.most, BRIDGE_AT_MOST };
}

static BridgeLink
state_part (const Search *self, const Loan *loan, BridgeTally part)
{
  const guint32 elsewhere = bridge_sign_get_steps (loan->lender) & ~bridge_tally_get_steps (part);

  return (BridgeLink){ loan->lender->kind == part.kind ? BRIDGE_CLAIM_SHARES : BRIDGE_CLAIM_PAIRS,
                       loan->index, .amount = find_lent (self, loan, part), part.units,
                       bridge_sides_within (self->position.known, elsewhere) };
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
settle_rest (const Search *self, BridgeTally rest, BridgeAmount left)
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

static Loan
take_part (const Search *self, Loan loan, BridgeTally part)
{
  loan.rest.units &= ~part.units;

  const BridgeLink link = state_part (self, &loan, part);
  bridge_reason_extend (&loan.reason, link);
  loan.left = bridge_amount_take_from (link.amount, loan.left.number);
  if (link.claim == BRIDGE_CLAIM_PAIRS)
    loan.reason.technique = BRIDGE_TECHNIQUE_PAIRS;
  return loan;
}

static void try_lenders (Search *self, Loan loan);

static void
lend (Search *self, Loan loan)
{
  BridgeReason reason = loan.reason;

  bridge_reason_extend (&reason, settle_rest (self, loan.rest, loan.left));
  bridge_reason_keep_plainer (&self->plainest, &reason, self->position);
  if (loan.left.bound == BRIDGE_EXACTLY && loan.reason.n_links < self->most_lenders)
    try_lenders (self, loan);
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
is_paired (const Loan *loan, BridgeTally part)
{
  const BridgeRange lent = bridge_fillings_measure (&loan->ways, part);
  const guint32 steps = bridge_tally_get_steps (part);

  return (steps & ~loan->ways.open) == 0 && lent.least == lent.most &&
         2 * lent.least == bridge_bits_count (steps) && pairs_plainly (loan->lender, steps);
}

/* A sign of the same kind lends all that they share, and one of the other kind any pairs in it. */
static void
try_parts (Search *self, const Loan *loan)
{
  const guint32 shared =
      loan->rest.units & bridge_tally_of_sign (loan->lender, loan->rest.kind).units;

  for (BridgeTally part = { loan->rest.kind, shared }; part.units != 0;
       part.units = (part.units - 1) & shared)
    if (loan->lender->kind == part.kind ? part.units == shared : is_paired (loan, part))
      lend (self, take_part (self, *loan, part));
}

static void
try_lenders (Search *self, Loan loan)
{
  for (loan.index = 0; loan.index < self->position.signs->count; loan.index++) {
    loan.lender = &self->position.signs->signs[loan.index];
    loan.ways = bridge_fillings_list_true (loan.lender, self->position.known);
    if (loan.index != self->borrower && bridge_sign_adds_up (loan.lender))
      try_parts (self, &loan);
  }
}

BridgeReason
bridge_lending_find (BridgePosition position, guint borrower, guint most_lenders)
{
  const BridgeSign *sign = &position.signs->signs[borrower];
  Search self = { position, borrower, most_lenders,
                  .fillings = bridge_fillings_list (sign, position.known) };

  if (bridge_sign_adds_up (sign))
    try_lenders (&self, (Loan){ .reason.technique = BRIDGE_TECHNIQUE_SUBTRACT,
                                .rest = bridge_tally_of_sign (sign, sign->kind),
                                .left = { sign->kind, sign->number, BRIDGE_EXACTLY } });
  return self.plainest;
}
