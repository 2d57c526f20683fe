/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"
#include "games.h"
#include "notation.h"
#include "riddle/bridge-tally.h"

static void
test_numbers (void)
{
  const BridgeSigns signs = signs_from_text (6, "u2-5:2 t2-5:2 s1-4:2 s2-6:2");
  const guint32 upper = sides_from_text ("UUDDUD").upper;

  g_assert_cmphex (bridge_sign_get_steps (&signs.signs[0]), ==, 0x1e);
  g_assert_cmpuint (bridge_sign_measure (&signs.signs[0], upper), ==, 2);
  g_assert_cmpuint (bridge_sign_measure (&signs.signs[1], upper), ==, 2);
  g_assert_cmpuint (bridge_sign_measure (&signs.signs[2], sides_from_text ("UDDUUU").upper), ==, 2);
  g_assert_cmpuint (bridge_sign_measure (&signs.signs[3], sides_from_text ("UUDDDU").upper), ==, 3);
}

/* Every set of marks on the first seven steps, against every number that the sign could bear. */
static void
check_allows (BridgeSign sign)
{
  for (guint32 steps = 0; steps < 128; steps++) {
    guint numbers_by_marks[128] = { 0 };

    for (guint32 path = 0; path < 128; path++)
      numbers_by_marks[path & steps] |= 1U << brute_force_measure (&sign, path);

    for (guint32 upper = 0; upper < 128; upper++) {
      for (sign.number = 0; (upper & ~steps) == 0 && sign.number <= 7; sign.number++)
        g_assert_cmpint (bridge_sign_allows (&sign, (BridgeSides){ steps, upper }), ==,
                         numbers_by_marks[upper] >> sign.number & 1);
    }
  }
}

static void
test_allows (void)
{
  for (guint last = 2; last <= 6; last++) {
    check_allows ((BridgeSign){ .kind = BRIDGE_SIGN_UPPER, .first = 1, .last = last });
    check_allows ((BridgeSign){ .kind = BRIDGE_SIGN_TURNS, .first = 1, .last = last });
    check_allows ((BridgeSign){ .kind = BRIDGE_SIGN_STRETCH, .first = 1, .last = last });
  }
}

static void
assert_sides (BridgeSides sides, const char *expected)
{
  g_assert_cmphex (sides.steps, ==, sides_from_text (expected).steps);
  g_assert_cmphex (sides.upper, ==, sides_from_text (expected).upper);
}

static void
test_sides_with (void)
{
  const BridgeSides sides = sides_from_text ("U.D");

  assert_sides (bridge_sides_with (sides, (BridgeCell){ 1, BRIDGE_SIDE_UP }), "UUD");
  assert_sides (bridge_sides_with (sides, (BridgeCell){ 4, BRIDGE_SIDE_DOWN }), "U.D.D");
  assert_sides (bridge_sides_with (sides, (BridgeCell){ 0, BRIDGE_SIDE_DOWN }), "D.D");
  assert_sides (bridge_sides_with (sides, (BridgeCell){ 2, BRIDGE_SIDE_UP }), "U.U");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sign/numbers", test_numbers);
  g_test_add_func ("/sign/allows", test_allows);
  g_test_add_func ("/sign/sides-with", test_sides_with);
  return g_test_run ();
}
