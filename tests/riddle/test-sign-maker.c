/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"
#include "expert.h"
#include "games.h"
#include "making/bridge-sign-maker.h"
#include "riddle/bridge-solver.h"
#include "rules/bridge-maker.h"

enum {
  ZIGZAG = 0x55555,
};

static void
check_true_and_in_lanes (const BridgeSigns *signs, guint32 path)
{
  guint32 taken[2][BRIDGE_SIGN_LANES] = { 0 };
  guint previous_rank = 0;

  for (guint i = 0; i < signs->count; i++) {
    const BridgeSign *sign = &signs->signs[i];
    const guint is_below = sign->kind != BRIDGE_SIGN_UPPER;
    const guint rank = is_below << 24 | sign->first << 16 | sign->last << 8 | sign->kind;

    g_assert_cmpuint (rank, >, previous_rank);
    previous_rank = rank;
    g_assert_cmpuint (sign->last, <, signs->length);
    g_assert_cmpuint (sign->last, >=, sign->first + 1);
    g_assert_cmpuint (sign->last, <=, sign->first + 5);
    g_assert_cmpuint (sign->number, ==, brute_force_measure (sign, path));

    g_assert_cmpuint (sign->lane, <, BRIDGE_SIGN_LANES);
    g_assert_cmphex (taken[is_below][sign->lane] & bridge_sign_get_steps (sign), ==, 0);
    taken[is_below][sign->lane] |= bridge_sign_get_steps (sign);
  }
}

static void
check_one_path (const BridgeSigns *signs, guint32 path)
{
  const BridgeSides found = brute_force_combine (signs, G_MAXUINT32, (BridgeSides){ 0 });

  g_assert_cmphex (found.steps, ==, (1U << signs->length) - 1);
  g_assert_cmphex (found.upper, ==, path & found.steps);
}

static void
check_none_to_spare (const BridgeSigns *signs)
{
  for (guint i = 0; i < signs->count; i++) {
    BridgeSigns others = *signs;

    others.signs[i] = others.signs[--others.count];
    g_assert_false (brute_force_finishes (&others, MIN (signs->grade, 3)));
  }
}

static void
check_riddle (guint length, guint32 path, BridgeGrade asked)
{
  g_autoptr (Bridge) bridge = bridge_new (length, path, NULL);
  const BridgeSigns signs = bridge_signs_make (bridge, asked);
  const guint n_turns =
      brute_force_measure (&(BridgeSign){ .kind = BRIDGE_SIGN_TURNS, .last = length - 1 }, path);

  g_assert_cmpuint (signs.length, ==, length);
  g_assert_cmpint (signs.grade, >=, BRIDGE_GRADE_EASY);
  g_assert_cmpint (signs.grade, <=,
                   n_turns == length - 1 ? MAX (asked, BRIDGE_GRADE_MEDIUM) : asked);
  if (signs.grade == BRIDGE_GRADE_EXPERT)
    expert_check (&signs);
  else
    g_assert_cmpint (signs.grade, ==, brute_force_grade (&signs));
  check_true_and_in_lanes (&signs, path);
  check_one_path (&signs, path);
  check_none_to_spare (&signs);

  if (signs.grade != asked) {
    const BridgeSigns shared = bridge_signs_make (bridge, signs.grade);

    g_assert_cmpmem (&shared, sizeof shared, &signs, sizeof signs);
  }
}

static void
check_each_grade (guint length, guint32 path)
{
  for (BridgeGrade grade = BRIDGE_GRADE_EASY; grade < BRIDGE_N_GRADES; grade++)
    if (grade != BRIDGE_GRADE_EXPERT || length >= 10)
      check_riddle (length, path, grade);
}

static void
test_short_paths (void)
{
  const guint32 stride = g_test_slow () ? 1 : 257;

  for (guint length = BRIDGE_MIN_RIDDLE_LENGTH; length <= 12; length++) {
    for (guint32 path = 0; path < 1U << length; path += stride)
      check_each_grade (length, path);
  }
}

static void
test_long_paths (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);

  for (guint length = 13; length <= BRIDGE_MAX_LENGTH; length++) {
    for (int i = 0; i < (g_test_slow () ? 100 : 1); i++)
      check_each_grade (length, g_rand_int (chance));
  }
}

/* These have the fewest places to open at, or the fewest signs that say anything new. */
static void
test_awkward_paths (void)
{
  const guint longest = g_test_slow () ? BRIDGE_MAX_LENGTH : BRIDGE_MIN_RIDDLE_LENGTH;

  for (guint length = BRIDGE_MIN_RIDDLE_LENGTH; length <= longest; length++) {
    for (guint n_flipped = 0; n_flipped <= length; n_flipped++) {
      check_each_grade (length, (1U << n_flipped) - 1);
      check_each_grade (length, ((1U << n_flipped) - 1) ^ ZIGZAG);
    }
  }
}

static void
test_expert_is_reached (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (2);
  const guint n_paths = g_test_slow () ? 1000 : 12;
  guint n_missed = 0;

  for (guint length = 12; length <= BRIDGE_MAX_LENGTH; length++) {
    guint n_reached = 0;

    for (guint i = 0; i < n_paths; i++) {
      g_autoptr (Bridge) bridge = bridge_new (length, g_rand_int (chance), NULL);
      const BridgeSigns signs = bridge_signs_make (bridge, BRIDGE_GRADE_EXPERT);

      if (signs.grade == BRIDGE_GRADE_EXPERT)
        expert_check (&signs);
      n_reached += signs.grade == BRIDGE_GRADE_EXPERT;
    }
    g_test_message ("%u of %u paths of %u steps reach Expert", n_reached, n_paths, length);
    g_assert_true (!g_test_slow () || n_reached >= 950);
    n_missed += n_paths - n_reached;
  }
  g_assert_cmpuint (20UL * n_missed, <=, 9UL * n_paths);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sign-maker/short-paths", test_short_paths);
  g_test_add_func ("/sign-maker/long-paths", test_long_paths);
  g_test_add_func ("/sign-maker/awkward-paths", test_awkward_paths);
  g_test_add_func ("/sign-maker/expert-is-reached", test_expert_is_reached);
  return g_test_run ();
}
