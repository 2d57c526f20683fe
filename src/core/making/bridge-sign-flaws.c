/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-sign-flaws.h"

#include "making/bridge-short-reasons.h"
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

static guint
count_outward_flaws (const BridgeSigns *self, BridgeSides path)
{
  const guint for_opening = bridge_sides_allow_giveaway (path) ? count_opening_flaws (self) : 0;

  return for_opening + (has_both_kinds (self) ? 0 : FLAWS_FOR_ONE_KIND);
}

/* With many signs, each tells one step and the riddle is mere counting. */
guint
bridge_signs_count_easy_flaws (const BridgeSigns *self, BridgeSides path)
{
  return count_outward_flaws (self, path) + excess (self->count, self->length / 2 + 1) +
         bridge_signs_walk (self).n_leaps;
}

guint
bridge_signs_count_flaws (const BridgeSigns *self, BridgeSides path)
{
  const BridgeWalk walk = bridge_signs_walk (self);

  return count_outward_flaws (self, path) + count_dullness_flaws (&walk) +
         count_harshness_flaws (&walk);
}

static guint
count_expert_breaches (const BridgeSigns *self, const BridgeWalk *walk)
{
  return excess (bridge_grades[self->grade].least_stretch_signs,
                 bridge_signs_count_kind (self, BRIDGE_SIGN_STRETCH)) +
         bridge_signs_count_free_gaps (self) + walk->begins_with_triple +
         excess (walk->n_triples, MOST_TRIPLES) +
         excess (self->length / 4 + 1, walk->n_combinations);
}

/* A sign on two steps, or with no turn, only copies a side from step to step. */
static guint
count_dull_signs (const BridgeSigns *self)
{
  guint count = 0;

  for (const BridgeSign *sign = self->signs; sign < self->signs + self->count; sign++)
    count += sign->last == sign->first + 1 || sign->number == 0;
  return count;
}

/* Drafts with breaches are told apart by those alone, so that the search can wander among them. */
guint
bridge_signs_count_expert_flaws (const BridgeSigns *self, BridgeSides path)
{
  const BridgeWalk walk = bridge_signs_walk (self);
  const guint breaches =
      count_expert_breaches (self, &walk) + !bridge_signs_have_short_reasons (self, path);

  if (breaches > 0)
    return breaches * BRIDGE_FLAWS_FOR_A_BREACH;
  return walk.excess_width + 2 * count_dull_signs (self) +
         2 * excess (self->length / 3 + 1, walk.n_combinations) + (walk.n_triples != 1);
}
