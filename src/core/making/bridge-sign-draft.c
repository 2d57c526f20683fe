/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-sign-draft.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-reasoner.h"
#include "riddle/bridge-sign-lanes.h"

typedef struct {
  const BridgeSignDeck *deck;
  BridgeSigns signs;
  BridgeSides settled;
} Draft;

typedef gboolean (*Wish) (const Draft *draft, const BridgeSign *sign);

static gboolean
tells_alone (const BridgeSign *sign, BridgeSides settled)
{
  const BridgeSigns alone = { .count = 1, .signs = { *sign } };
  BridgeReasoner reasoner;

  bridge_reasoner_init (&reasoner, &alone, 1);
  return bridge_reasoner_combine (&reasoner, bridge_bit (0), settled).steps != 0;
}

static gboolean
is_opening (const Draft *draft, const BridgeSign *sign)
{
  return bridge_sign_is_giveaway (sign) && sign->last == sign->first + 1;
}

static gboolean
takes_thought (const Draft *draft, const BridgeSign *sign)
{
  return !bridge_sign_is_giveaway (sign);
}

/* An Easy riddle goes on from what is settled. The others need signs that only tell together. */
static gboolean
suits_grade (const Draft *draft, const BridgeSign *sign)
{
  const gboolean is_easy = draft->deck->grade == BRIDGE_GRADE_EASY;

  return takes_thought (draft, sign) && tells_alone (sign, draft->settled) == is_easy;
}

static const BridgeSign *
find_sign (const Draft *draft, Wish wish)
{
  for (guint i = 0; i < draft->deck->count; i++) {
    const BridgeSign *sign = &draft->deck->signs[i];
    const guint32 open = bridge_sign_get_steps (sign) & ~draft->settled.steps;

    if (open != 0 && bridge_signs_have_room (&draft->signs, sign) && wish (draft, sign))
      return sign;
  }
  return NULL;
}

static gboolean
is_stretch (const Draft *draft, const BridgeSign *sign)
{
  return sign->kind == BRIDGE_SIGN_STRETCH;
}

static Wish
choose_wish (const Draft *draft)
{
  if (bridge_signs_count_kind (&draft->signs, BRIDGE_SIGN_STRETCH) <
      bridge_grades[draft->deck->grade].least_stretch_signs)
    return is_stretch;
  return draft->signs.count == 0 ? is_opening : suits_grade;
}

static const BridgeSign *
choose_sign (const Draft *draft)
{
  const BridgeSign *wished = find_sign (draft, choose_wish (draft));

  return wished != NULL ? wished : find_sign (draft, takes_thought);
}

static void
settle (Draft *draft)
{
  BridgeReasoner reasoner;

  bridge_reasoner_init (&reasoner, &draft->signs, bridge_grades[draft->deck->grade].group_size);
  draft->settled = bridge_reasoner_settle (&reasoner, draft->settled);
}

static void
keep_signs (Draft *draft, const BridgeSigns *earlier)
{
  const guint32 cleared = bridge_sign_get_steps (&draft->deck->signs[0]);

  for (guint i = 0; i < earlier->count; i++)
    if ((bridge_sign_get_steps (&earlier->signs[i]) & cleared) == 0)
      draft->signs.signs[draft->signs.count++] = earlier->signs[i];
  settle (draft);
}

static void
drop_if_spare (BridgeSigns *signs, guint index, guint group_size)
{
  BridgeSigns others = *signs;

  others.signs[index] = others.signs[--others.count];
  if (bridge_reasoner_can_finish (&others, group_size))
    *signs = others;
}

/* The newest go first, so that the opening stays if anything needs it. */
static BridgeSigns
finish (BridgeSigns signs, BridgeGrade grade)
{
  const BridgeGradeRules *rules = &bridge_grades[grade];

  for (guint n_left = signs.count; n_left > 0; n_left--)
    drop_if_spare (&signs, n_left - 1, rules->group_size);
  bridge_signs_arrange (&signs);
  signs.grade =
      bridge_reasoner_can_finish (&signs, rules->least_group_size - 1) ? BRIDGE_GRADE_NONE : grade;
  return signs;
}

BridgeSigns
bridge_signs_draft (const BridgeSignDeck *deck, const BridgeSigns *earlier)
{
  Draft draft = { .deck = deck, .signs.length = bridge_bits_count (deck->path.steps) };

  keep_signs (&draft, earlier);
  for (const BridgeSign *sign = choose_sign (&draft); sign != NULL; sign = choose_sign (&draft)) {
    draft.signs.signs[draft.signs.count++] = *sign;
    settle (&draft);
  }

  return draft.settled.steps == deck->path.steps ? finish (draft.signs, deck->grade) : draft.signs;
}
