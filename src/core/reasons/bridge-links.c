/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-links.h"

#include "reasons/bridge-stretch.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

/* Of its open steps, or of the gaps beside them. */
static BridgeTally
tally_chances (const BridgeSign *sign, const BridgeFillings *all)
{
  BridgeTally chances = bridge_tally_of_sign (sign, sign->kind);

  chances.units &= all->open | all->open >> bridge_sign_kinds[sign->kind].reach;
  return chances;
}

/* Between two marks, the most turns may be one less than the chances. That is no zigzag. */
static gboolean
can_take_every_chance (const BridgeSign *sign, const BridgeFillings *all)
{
  const BridgeTally chances = tally_chances (sign, all);

  return bridge_fillings_measure (all, chances).most == bridge_bits_count (chances.units);
}

static BridgeClaim
choose_claim (const BridgeSign *sign, const BridgeFillings *all)
{
  const BridgeRange range = bridge_fillings_measure (all, bridge_tally_of_sign (sign, sign->kind));

  if (range.least == sign->number)
    return BRIDGE_CLAIM_FULL;
  return range.most == sign->number && can_take_every_chance (sign, all) ? BRIDGE_CLAIM_SHORT
                                                                         : BRIDGE_CLAIM_ENDS;
}

/* Whatever else such a sign settles takes more than its ends to see. */
static BridgeLink
keep_to_ends (BridgeLink link, const BridgeSign *sign, BridgeSides known)
{
  const guint32 ends = bridge_bit (sign->first) | bridge_bit (sign->last);

  link.given = bridge_sides_within (known, ends);
  link.sides = bridge_sides_within (link.sides, link.given.steps != 0 ? ends : 0);
  return link;
}

static BridgeLink
count_up (BridgePosition position, guint index)
{
  const BridgeSign *sign = &position.signs->signs[index];
  const BridgeFillings all = bridge_fillings_list (sign, position.known);
  const BridgeLink link = { choose_claim (sign, &all), index,
                            .sides = bridge_fillings_settle (
                                &all, bridge_tally_of_sign (sign, sign->kind), sign->number) };

  return link.claim == BRIDGE_CLAIM_ENDS ? keep_to_ends (link, sign, position.known) : link;
}

BridgeLink
bridge_link_find_consequence (BridgePosition position, guint index)
{
  const BridgeLink link = bridge_sign_adds_up (&position.signs->signs[index])
                              ? count_up (position, index)
                              : bridge_stretch_find_consequence (position, index);

  return link.sides.steps != 0 ? link : (BridgeLink){ 0 };
}

static BridgeAmount
find_nearest (const BridgeSign *sign, const BridgeFillings *all)
{
  const BridgeRange range = bridge_fillings_measure (all, bridge_tally_of_sign (sign, sign->kind));
  BridgeAmount nearest = { sign->kind, CLAMP (sign->number, range.least, range.most),
                           BRIDGE_EXACTLY };

  if (range.least != range.most)
    nearest.bound = range.least > sign->number ? BRIDGE_AT_LEAST : BRIDGE_AT_MOST;
  return nearest;
}

/* The turns that open steps can make, or must, are hard to see without an example. */
static BridgeSides
find_example (const BridgeSign *sign, const BridgeFillings *all, BridgeAmount nearest)
{
  const gboolean hides_a_turn = bridge_fillings_measure (all, tally_chances (sign, all)).least > 0;

  if (sign->kind != BRIDGE_SIGN_TURNS || (nearest.bound != BRIDGE_AT_MOST && !hides_a_turn))
    return (BridgeSides){ 0 };
  return bridge_fillings_pick (all, bridge_tally_of_sign (sign, sign->kind), nearest.number);
}

BridgeLink
bridge_link_find_break (BridgePosition position, guint index)
{
  const BridgeSign *sign = &position.signs->signs[index];
  const BridgeFillings all = bridge_fillings_list (sign, position.known);
  const BridgeAmount nearest = find_nearest (sign, &all);

  if (bridge_sign_allows (sign, position.known))
    return (BridgeLink){ 0 };
  if (nearest.number == sign->number ||
      (nearest.number < sign->number && !bridge_sign_adds_up (sign)))
    return (BridgeLink){ BRIDGE_CLAIM_ASTRAY, .sign = index };
  return (BridgeLink){ BRIDGE_CLAIM_BREAKS, index, .amount = nearest,
                       .given = find_example (sign, &all, nearest) };
}
