/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"
#include "games.h"
#include "notation.h"
#include "riddle/bridge-reasoner.h"
#include "riddle/bridge-solver.h"

/* Its path is DUUDDUDUDUD. */
static BridgeSigns
worked_example (void)
{
  return signs_from_text (11, "u1-2:1 u1-5:2 u8-11:2 u9-11:1 t1-3:1 t4-5:0 t6-10:4");
}

static BridgeFinding
find_easiest (const BridgeSigns *signs, BridgeSides settled)
{
  BridgeReasoner reasoner;

  bridge_reasoner_init (&reasoner, signs, BRIDGE_MAX_GROUP);
  return bridge_reasoner_find (&reasoner, settled, reasoner.steps);
}

/* Its first step and that one's side, and its signs. */
static char *
describe_move (const BridgeSigns *signs, const char *settled)
{
  const BridgeFinding move = find_easiest (signs, sides_from_text (settled));

  if (move.signs == 0)
    return g_strdup ("none");

  const BridgeCell cell = bridge_sides_get_first (move.sides);
  g_autofree char *taken = text_of_signs (signs, move.signs);
  return g_strdup_printf ("%u%c by %s", cell.step + 1, bridge_side_to_letter (cell.side), taken);
}

static char *
describe_telling (const BridgeSigns *signs, const char *settled, guint step_from_1)
{
  return text_of_signs (
      signs, bridge_solver_find_telling_signs (signs, sides_from_text (settled), step_from_1 - 1));
}

static void
test_worked_example (void)
{
  const BridgeSigns signs = worked_example ();

  g_assert_false (bridge_reasoner_can_finish (&signs, 2));
  g_assert_true (bridge_reasoner_can_finish (&signs, 3));
  assert_taken_text (describe_move (&signs, "..........."), "8U by u8-11:2 u9-11:1");
  assert_taken_text (describe_move (&signs, ".......U..."), "6U by t6-10:4");
  assert_taken_text (describe_move (&signs, ".....UDUDU."), "11D by u8-11:2");
  assert_taken_text (describe_move (&signs, ".....UDUDUD"), "2U by u1-5:2 t1-3:1 t4-5:0");
  assert_taken_text (describe_move (&signs, ".U...UDUDUD"), "1D by u1-2:1");
  assert_taken_text (describe_move (&signs, "..UDDUDUDUD"), "1D by t1-3:1");
  assert_taken_text (describe_move (&signs, "DUUDDUDUDUD"), "none");
}

static void
test_easiest_first (void)
{
  const BridgeSigns signs = signs_from_text (12, "u1-2:1 u1-3:1 u4-6:0 u8-9:2 u11-12:0");

  assert_taken_text (describe_move (&signs, "............"), "8U by u8-9:2");
  assert_taken_text (describe_move (&signs, ".......UU..."), "11D by u11-12:0");
  assert_taken_text (describe_move (&signs, ".......UU.DD"), "4D by u4-6:0");
  assert_taken_text (describe_move (&signs, "...DDD.UU.DD"), "3D by u1-2:1 u1-3:1");
}

static void
test_contradicted_sign_tells_nothing (void)
{
  const BridgeSigns signs = signs_from_text (6, "u1-3:0");

  assert_taken_text (describe_move (&signs, "D....."), "2D by u1-3:0");
  assert_taken_text (describe_move (&signs, "U....."), "none");
}

static void
test_telling_signs (void)
{
  const BridgeSigns example = worked_example ();
  const BridgeSigns chain = signs_from_text (9, "u1-2:0 u7-8:2 t2-3:1 t3-4:1 t4-5:1 t5-6:0");

  assert_taken_text (describe_telling (&example, "", 8), "u8-11:2 u9-11:1");
  assert_taken_text (describe_telling (&example, ".......U", 6), "t6-10:4");
  assert_taken_text (describe_telling (&example, "", 1), "u1-2:1 u1-5:2 t1-3:1 t4-5:0");
  assert_taken_text (describe_telling (&example, "D", 1), "");

  assert_taken_text (describe_telling (&chain, "", 6), "u1-2:0 t2-3:1 t3-4:1 t4-5:1 t5-6:0");
  assert_taken_text (describe_telling (&chain, "DD", 6), "t2-3:1 t3-4:1 t4-5:1 t5-6:0");
  assert_taken_text (describe_telling (&chain, "", 9), "");
}

static guint
count_fewest_signs (const BridgeSigns *signs, BridgeSides settled, guint32 wanted)
{
  for (guint size = 1; size <= 3; size++) {
    if (brute_force_deduce (signs, size, settled).steps & wanted)
      return size;
  }
  return 0;
}

static void
check_move (const BridgeSigns *signs, BridgeSides settled)
{
  const BridgeFinding move = find_easiest (signs, settled);
  const BridgeSides truth = brute_force_combine (signs, move.signs, settled);

  g_assert_cmpuint (__builtin_popcount (move.signs), ==,
                    count_fewest_signs (signs, settled, G_MAXUINT32));
  g_assert_cmphex (move.sides.steps, ==, truth.steps);
  g_assert_cmphex (move.sides.upper, ==, truth.upper);
}

static void
check_telling (const BridgeSigns *signs, BridgeSides settled, guint step)
{
  const guint32 telling = bridge_solver_find_telling_signs (signs, settled, step);
  const guint fewest = count_fewest_signs (signs, settled, 1U << step);

  if (fewest != 0)
    g_assert_cmpuint (__builtin_popcount (telling), ==, fewest);
  if (telling != 0)
    g_assert_true (brute_force_combine (signs, telling, settled).steps >> step & 1);
  else
    g_assert_true (settled.steps >> step & 1 || !bridge_reasoner_can_finish (signs, 3));
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  guint n_of_grade[BRIDGE_N_GRADES] = { 0 };

  for (int i = 0; i < (g_test_slow () ? 50000 : 1000); i++) {
    const guint32 path = g_rand_int (chance);
    const BridgeSigns signs = signs_at_random (chance, path);
    const BridgeGrade grade = brute_force_grade (&signs);
    guint32 known = (1U << signs.length) - 1;

    known &= g_rand_int (chance);
    known &= g_rand_int (chance);

    for (guint size = 1; size <= 3; size++)
      g_assert_cmpint (bridge_reasoner_can_finish (&signs, size), ==, grade != 0 && grade <= size);
    n_of_grade[grade]++;
    check_move (&signs, (BridgeSides){ known, path & known });
    check_telling (&signs, (BridgeSides){ known, path & known }, i % signs.length);
  }
  for (BridgeGrade grade = BRIDGE_GRADE_NONE; grade <= BRIDGE_GRADE_HARD; grade++)
    g_assert_cmpuint (n_of_grade[grade], >=, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/worked-example", test_worked_example);
  g_test_add_func ("/solver/easiest-first", test_easiest_first);
  g_test_add_func ("/solver/contradicted-sign", test_contradicted_sign_tells_nothing);
  g_test_add_func ("/solver/telling-signs", test_telling_signs);
  g_test_add_func ("/solver/brute-force", test_against_brute_force);
  return g_test_run ();
}
