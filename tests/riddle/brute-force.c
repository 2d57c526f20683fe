/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"

typedef struct {
  const BridgeSigns *signs;
  guint32 chosen;
  BridgeSides settled;
  guint32 spanned;
  guint32 seen_upper;
  guint32 seen_lower;
} Trial;

guint
brute_force_measure (const BridgeSign *sign, guint32 upper)
{
  guint n_upper = 0;
  guint n_turns = 0;
  guint stretch = 0;
  guint longest = 0;

  for (guint step = sign->first; step <= sign->last; step++) {
    const gboolean turned = step > sign->first && (upper >> step & 1) != (upper >> (step - 1) & 1);

    n_upper += upper >> step & 1;
    n_turns += turned;
    stretch = turned ? 1 : stretch + 1;
    longest = MAX (longest, stretch);
  }
  return (guint[]){ n_upper, n_turns, longest }[sign->kind];
}

static gboolean
may_end_in (const Trial *trial, guint step, guint32 upper)
{
  if ((trial->settled.steps & (trial->settled.upper ^ upper)) >> step & 1)
    return FALSE;

  for (guint i = 0; i < trial->signs->count; i++) {
    const BridgeSign *sign = &trial->signs->signs[i];

    if (trial->chosen >> i & 1 && sign->last == step &&
        brute_force_measure (sign, upper) != sign->number)
      return FALSE;
  }
  return TRUE;
}

static void
try_paths (Trial *trial, guint step, guint32 upper)
{
  if (step == trial->signs->length) {
    trial->seen_upper |= upper;
    trial->seen_lower |= ~upper;
  } else if (!(trial->spanned >> step & 1)) {
    try_paths (trial, step + 1, upper);
  } else {
    for (guint32 side = 0; side <= 1; side++) {
      if (may_end_in (trial, step, upper | side << step))
        try_paths (trial, step + 1, upper | side << step);
    }
  }
}

BridgeSides
brute_force_combine (const BridgeSigns *signs, guint32 chosen, BridgeSides settled)
{
  Trial trial = { .signs = signs, .chosen = chosen, .settled = settled };

  for (guint i = 0; i < signs->count; i++) {
    if (chosen >> i & 1)
      trial.spanned |= (2U << signs->signs[i].last) - (1U << signs->signs[i].first);
  }
  try_paths (&trial, 0, 0);

  const guint32 found = (trial.seen_upper ^ trial.seen_lower) & trial.spanned & ~settled.steps;
  return (BridgeSides){ found, found & trial.seen_upper };
}

BridgeSides
brute_force_deduce (const BridgeSigns *signs, guint group_size, BridgeSides settled)
{
  BridgeSides all = { 0 };

  for (guint32 chosen = 1; chosen < 1U << signs->count; chosen++) {
    if ((guint) __builtin_popcount (chosen) == group_size) {
      const BridgeSides found = brute_force_combine (signs, chosen, settled);

      all.steps |= found.steps;
      all.upper |= found.upper;
    }
  }
  return all;
}

gboolean
brute_force_finishes (const BridgeSigns *signs, guint most_signs)
{
  const guint32 all_steps = (1U << signs->length) - 1;
  BridgeSides settled = { 0 };
  guint group_size = 1;

  while (group_size <= most_signs && settled.steps != all_steps) {
    const BridgeSides found = brute_force_deduce (signs, group_size, settled);

    settled.steps |= found.steps;
    settled.upper |= found.upper;
    group_size = found.steps != 0 ? 1 : group_size + 1;
  }
  return settled.steps == all_steps;
}

BridgeGrade
brute_force_grade (const BridgeSigns *signs)
{
  for (BridgeGrade grade = BRIDGE_GRADE_EASY; grade <= BRIDGE_GRADE_HARD; grade++) {
    if (brute_force_finishes (signs, grade))
      return grade;
  }
  return BRIDGE_GRADE_NONE;
}
