/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-sign-flaws.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-reasoner.h"

enum {
  FLAWS_FOR_NO_OPENING = 16,
  FLAWS_FOR_ONE_KIND = 8,
  FLAWS_FOR_ONE_COMBINATION = 6,
  FLAWS_FOR_TWO_COMBINATIONS = 2,
  FLAWS_FOR_DEAD_END_OPENING = 2,
  WIDEST_COMBINATION = 6,
  MOST_TRIPLES = 2,
};

/* What a player meets who always takes the easiest deduction. A combination takes several signs,
 * and a triple takes three. A leap leaves more than one of its sign's steps open, as in "an even
 * number of turns ends on the side where it began". */
typedef struct {
  guint n_leaps;
  guint n_combinations;
  guint n_triples;
  guint excess_width;
  gboolean begins_with_triple;
} Walk;

static guint
excess (guint amount, guint limit)
{
  return amount > limit ? amount - limit : 0;
}

static void
note_combination (Walk *walk, const BridgeFinding *finding)
{
  const gboolean is_triple = bridge_bits_count (finding->signs) == 3;

  if (walk->n_combinations == 0)
    walk->begins_with_triple = is_triple;
  walk->n_combinations++;
  walk->n_triples += is_triple;
  walk->excess_width += excess (finding->width, WIDEST_COMBINATION);
}

static void
note_finding (Walk *walk, const BridgeFinding *finding)
{
  if (bridge_bits_count (finding->signs) > 1)
    note_combination (walk, finding);
  else if (finding->width - bridge_bits_count (finding->sides.steps) > 1)
    walk->n_leaps++;
}

static Walk
walk_through (const BridgeReasoner *reasoner)
{
  BridgeSides settled = { 0 };
  Walk walk = { 0 };

  while (settled.steps != reasoner->steps) {
    const BridgeFinding finding = bridge_reasoner_find (reasoner, settled, reasoner->steps);

    note_finding (&walk, &finding);
    settled = bridge_sides_join (settled, finding.sides);
  }
  return walk;
}

/* With many signs, each tells one step and the riddle is mere counting. */
static guint
count_easy_flaws (const BridgeSigns *signs, const Walk *walk)
{
  return excess (signs->count, signs->length / 2 + 1) + walk->n_leaps;
}

static guint
count_dullness_flaws (const Walk *walk)
{
  if (walk->n_combinations == 1)
    return FLAWS_FOR_ONE_COMBINATION;

  return walk->n_combinations == 2 ? FLAWS_FOR_TWO_COMBINATIONS : 0;
}

static guint
count_harshness_flaws (const Walk *walk)
{
  return walk->excess_width + excess (walk->n_triples, MOST_TRIPLES) + walk->begins_with_triple;
}

static guint
count_reasoning_flaws (const BridgeSigns *signs)
{
  BridgeReasoner reasoner;

  bridge_reasoner_init (&reasoner, signs, bridge_grades[signs->grade].group_size);

  const Walk walk = walk_through (&reasoner);
  if (signs->grade == BRIDGE_GRADE_EASY)
    return count_easy_flaws (signs, &walk);

  return count_dullness_flaws (&walk) + count_harshness_flaws (&walk);
}

static guint32
find_steps_under (const BridgeSigns *signs, gboolean giveaways)
{
  guint32 steps = 0;

  for (guint i = 0; i < signs->count; i++) {
    if (bridge_sign_is_giveaway (&signs->signs[i]) == giveaways)
      steps |= bridge_sign_get_steps (&signs->signs[i]);
  }
  return steps;
}

static guint
count_opening_flaws (const BridgeSigns *signs)
{
  const guint32 given = find_steps_under (signs, TRUE);

  if (given == 0)
    return FLAWS_FOR_NO_OPENING;

  return (given & find_steps_under (signs, FALSE)) == 0 ? FLAWS_FOR_DEAD_END_OPENING : 0;
}

static gboolean
has_both_kinds (const BridgeSigns *signs)
{
  return signs->signs[0].kind != signs->signs[signs->count - 1].kind;
}

guint
bridge_signs_count_flaws (const BridgeSigns *self, BridgeSides path)
{
  const guint for_opening = bridge_sides_allow_giveaway (path) ? count_opening_flaws (self) : 0;
  const guint for_kinds = has_both_kinds (self) ? 0 : FLAWS_FOR_ONE_KIND;

  return for_opening + for_kinds + count_reasoning_flaws (self);
}
