/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-stretch.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

static guint
measure (BridgeSides sides, guint32 steps)
{
  return bridge_sign_kinds[BRIDGE_SIGN_STRETCH].measure (sides.upper, sides.steps & steps);
}

/* Those of the @forced steps whose other side would make too long a stretch with the known ones. */
static guint32
find_stops (const BridgeSign *sign, BridgeSides known, BridgeSides forced)
{
  guint32 stops = 0;

  for (guint32 rest = forced.steps; rest != 0; rest = bridge_bits_without_first (rest)) {
    const guint32 step = bridge_bit (bridge_bits_first (rest));
    const BridgeSides tried =
        bridge_sides_join (known, (BridgeSides){ step, ~forced.upper & step });

    if (measure (tried, bridge_sign_get_steps (sign)) > sign->number)
      stops |= step;
  }
  return stops;
}

/* Of the stretches that are as long as the sign says. */
static guint32
find_beginnings (const BridgeSign *sign, guint32 upper)
{
  guint32 steps = bridge_sign_get_steps (sign);

  for (guint length = 1; length < sign->number; length++)
    steps &= ~(upper ^ upper >> 1) & steps >> 1;
  return steps;
}

static guint32
find_places (const BridgeSign *sign, const BridgeFillings *ways)
{
  guint32 places = 0;

  for (guint i = 0; i < ways->count; i++)
    places |= find_beginnings (sign, ways->upper[i]);
  return places;
}

/* A single place is also the link's part, and so is framed. */
static BridgeLink
place (BridgeLink link, const BridgeSign *sign, const BridgeFillings *ways)
{
  link.places = find_places (sign, ways);
  link.amount = (BridgeAmount){ sign->kind, sign->number, BRIDGE_EXACTLY };
  if (bridge_bits_count (link.places) == 1)
    link.units = bridge_bits_below (sign->number) << bridge_bits_first (link.places);
  return link;
}

/* That a stretch must stop is easier to see than where it must lie, so that comes first. */
BridgeLink
bridge_stretch_find_consequence (BridgePosition position, guint index)
{
  const BridgeSign *sign = &position.signs->signs[index];
  const BridgeFillings ways = bridge_fillings_list_true (sign, position.known);
  const BridgeSides forced =
      bridge_fillings_settle (&ways, bridge_tally_of_sign (sign, sign->kind), sign->number);
  const guint32 stops = find_stops (sign, position.known, forced);

  if (stops != 0 || forced.steps == 0)
    return (BridgeLink){ BRIDGE_CLAIM_FULL, index, .sides = bridge_sides_within (forced, stops) };
  return place ((BridgeLink){ BRIDGE_CLAIM_SHORT, index, .sides = forced }, sign, &ways);
}
