/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-sign-flaws.h"

#include "making/bridge-sign-walk.h"

enum {
  FLAWS_FOR_NO_OPENING = 16,
  FLAWS_FOR_ONE_KIND = 8,
  FLAWS_FOR_ONE_COMBINATION = 6,
  FLAWS_FOR_TWO_COMBINATIONS = 2,
  FLAWS_FOR_DEAD_END_OPENING = 2,
  MOST_TRIPLES = 2,
};

static guint
excess (guint amount, guint limit)
{
  return amount > limit ? amount - limit : 0;
}

/* With many signs, each tells one step and the riddle is mere counting. */
static guint
count_easy_flaws (const BridgeSigns *signs, const BridgeWalk *walk)
{
  return excess (signs->count, signs->length / 2 + 1) + walk->n_leaps;
}

static guint
count_dullness_flaws (const BridgeWalk *walk)
{
  if (walk->n_combinations == 1)
    return FLAWS_FOR_ONE_COMBINATION;

  return walk->n_combinations == 2 ? FLAWS_FOR_TWO_COMBINATIONS : 0;
}

static guint
count_harshness_flaws (const BridgeWalk *walk)
{
  return walk->excess_width + excess (walk->n_triples, MOST_TRIPLES) + walk->begins_with_triple;
}

static guint
count_reasoning_flaws (const BridgeSigns *signs)
{
  const BridgeWalk walk = bridge_signs_walk (signs);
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
