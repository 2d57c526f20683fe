/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "expert.h"

#include "brute-force.h"
#include "checker.h"
#include "reasons/bridge-finder.h"

typedef struct {
  guint size;
  guint rank; /* the lowest is the easiest */
  BridgeSides sides;
} Move;

static void
try_groups (const BridgeSigns *signs, BridgeSides settled, guint32 group, guint next, Move *easiest)
{
  guint32 open = 0;

  if ((guint) __builtin_popcount (group) < easiest->size) {
    for (guint i = next; i < signs->count; i++)
      try_groups (signs, settled, group | 1U << i, i + 1, easiest);
    return;
  }
  for (guint i = 0; i < signs->count; i++)
    if (group >> i & 1)
      open |= ((2U << signs->signs[i].last) - (1U << signs->signs[i].first)) & ~settled.steps;

  const BridgeSides found = brute_force_combine (signs, group, settled);
  const guint rank = __builtin_popcount (open) << 8 | g_bit_nth_lsf (found.steps | 1U << 31, -1);

  if (found.steps != 0 && (easiest->sides.steps == 0 || rank < easiest->rank))
    *easiest = (Move){ easiest->size, rank, found };
}

Course
course_of (const BridgeSigns *signs)
{
  Course course = { 0 };

  for (BridgeSides settled = { 0 }; settled.steps != (1U << signs->length) - 1;) {
    Move move = { 0 };

    while (move.sides.steps == 0) {
      move.size++;
      g_assert_cmpuint (move.size, <=, 3);
      try_groups (signs, settled, 0, 0, &move);
    }
    course.opening = settled.steps == 0 ? move.size : course.opening;
    course.n_several += move.size > 1;
    course.n_three += move.size == 3;
    settled = (BridgeSides){ settled.steps | move.sides.steps, settled.upper | move.sides.upper };
  }
  return course;
}

gboolean
hangs_together (const BridgeSigns *signs)
{
  guint reached = 0;

  for (guint round = 0; round < signs->count; round++)
    for (guint i = 0; i < signs->count; i++)
      if (signs->signs[i].first <= reached)
        reached = MAX (reached, signs->signs[i].last);
  return reached == signs->length - 1;
}

static void
check_signs (const BridgeSigns *signs)
{
  guint n_stretches = 0;

  for (const BridgeSign *sign = signs->signs; sign < signs->signs + signs->count; sign++) {
    const guint width = sign->last - sign->first + 1;

    n_stretches += sign->kind == BRIDGE_SIGN_STRETCH;
    if (sign->kind == BRIDGE_SIGN_STRETCH)
      g_assert_true (width >= 4 && sign->number >= 2 && sign->number < width);
    if (sign->kind == BRIDGE_SIGN_UPPER)
      g_assert_true (sign->number > 0 && sign->number < width);
  }
  g_assert_cmpuint (n_stretches, >=, 2);
}

/* Those that hints really give. A supposition and its conclusion come on top of three links. */
static void
check_reasons (const BridgeSigns *signs)
{
  for (BridgePosition at = { .signs = signs }; at.known.steps != (1U << signs->length) - 1;) {
    const BridgeReason reason = bridge_reason_find (at);

    g_assert_cmpstr (checker_find_fault (&reason, signs, at.known), ==, NULL);
    g_assert_cmpint (reason.technique, !=, BRIDGE_TECHNIQUE_CASES);
    g_assert_cmpuint (reason.n_links, <=, 3 + 2);
    at.known = bridge_sides_join (at.known, reason.conclusion);
  }
}

void
expert_check (const BridgeSigns *signs)
{
  const Course course = course_of (signs);

  g_assert_cmpuint (course.opening, ==, 2);
  g_assert_cmpuint (course.n_three, <=, 2);
  g_assert_cmpuint (4UL * course.n_several, >, signs->length);
  g_assert_true (hangs_together (signs));
  check_signs (signs);
  check_reasons (signs);
}
