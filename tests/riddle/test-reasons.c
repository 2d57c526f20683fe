/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every deduction has a reason, and the checker agrees with it. The figures are in docs/reasons.md.
 */

#include "brute-force.h"
#include "checker.h"
#include "games.h"
#include "making/bridge-daily.h"
#include "making/bridge-sign-maker.h"
#include "notation.h"
#include "reasons/bridge-finder.h"
#include "rules/bridge-maker.h"

static const char *const names[BRIDGE_N_TECHNIQUES] = {
  "none", "Count", "Straight", "Zigzag", "Ends", "Subtract", "Pairs", "Suppose", "Cases", "Stretch",
};

typedef struct {
  guint riddles;
  guint several; /* reasons that take several signs */
  guint uses[BRIDGE_N_TECHNIQUES];
  guint lengths[BRIDGE_N_TECHNIQUES][BRIDGE_MAX_LINKS + 1];
} Census;

static BridgeReason
find_checked (const BridgeSigns *signs, BridgeSides settled)
{
  const BridgeReason reason = bridge_reason_find ((BridgePosition){ signs, settled });

  g_assert_cmpstr (checker_find_fault (&reason, signs, settled), ==, NULL);
  g_assert_cmpuint (__builtin_popcount (reason.signs), <=, MIN (signs->grade, 3));
  return reason;
}

static void
walk (Census *census, const Bridge *bridge, BridgeGrade grade)
{
  const BridgeSigns signs = bridge_signs_make (bridge, grade);
  const BridgeSides path = bridge_sides_of_path (bridge);
  BridgeSides settled = { 0 };

  census->riddles++;
  while (settled.steps != path.steps) {
    const BridgeReason reason = find_checked (&signs, settled);

    census->several += __builtin_popcount (reason.signs) > 1;
    census->uses[reason.technique]++;
    census->lengths[reason.technique][reason.n_links]++;
    settled = bridge_sides_join (settled, reason.conclusion);
  }
  g_assert_cmphex (settled.upper, ==, path.upper);
}

static void
report (const Census *census)
{
  const guint cases = census->uses[BRIDGE_TECHNIQUE_CASES];

  g_test_message ("%u riddles. %u reasons take several signs, and %.1f%% of those need no Cases.",
                  census->riddles, census->several, 100 - 100.0 * cases / census->several);
  for (BridgeTechnique technique = 1; technique < BRIDGE_N_TECHNIQUES; technique++) {
    g_autoptr (GString) lengths = g_string_new (NULL);

    for (guint n = 0; n <= BRIDGE_MAX_LINKS; n++)
      if (census->lengths[technique][n] > 0)
        g_string_append_printf (lengths, " %u (%u)", n, census->lengths[technique][n]);
    g_test_message ("%-8s %5u; links (reasons):%s", names[technique], census->uses[technique],
                    lengths->str);
    g_assert_cmpuint (census->uses[technique] + (technique == BRIDGE_TECHNIQUE_CASES), >, 0);
  }
  g_assert_cmpuint (10UL * cases, <=, census->several);
}

static void
test_year_of_dailies (void)
{
  Census census = { 0 };

  for (GDate day = date_from_text ("2027-01-01");
       g_date_get_day_of_year (&day) <= (g_test_slow () ? 365 : 70) &&
       g_date_get_year (&day) == 2027;
       g_date_add_days (&day, 1)) {
    g_autoptr (Bridge) bridge = bridge_new_from_number (bridge_daily_choose (&day), NULL);

    walk (&census, bridge, bridge_daily_get_grade (&day));
  }
  report (&census);
}

static void
test_every_length_and_grade (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  Census census = { 0 };

  for (guint length = BRIDGE_MIN_RIDDLE_LENGTH; length <= BRIDGE_MAX_LENGTH; length++)
    for (guint i = 0; i < (length < 10 ? 3 : 4) * (g_test_slow () ? 500 : 20); i++) {
      g_autoptr (Bridge) bridge = bridge_new (length, g_rand_int (chance), NULL);

      walk (&census, bridge, BRIDGE_GRADE_EASY + i % (length < 10 ? 3 : 4));
    }
  report (&census);
}

/* A player marks in any order, and these signs need be no riddle. */
static void
test_any_position (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (2);
  guint n_found = 0;

  for (int i = 0; i < (g_test_slow () ? 200000 : 4000); i++) {
    const guint32 path = g_rand_int (chance);
    BridgeSigns signs = signs_at_random (chance, path);
    const guint32 some = g_rand_int (chance) & ((1U << signs.length) - 1);
    const guint32 known = some & g_rand_int (chance);
    const BridgeSides settled = { known, path & known };
    guint32 within_reach = 0;

    signs.grade = BRIDGE_GRADE_EASY + i % 3;
    for (guint size = 1; size <= signs.grade && within_reach == 0; size++)
      within_reach = brute_force_deduce (&signs, size, settled).steps;
    if (within_reach != 0)
      n_found += find_checked (&signs, settled).n_links > 1;
    else
      g_assert_cmpuint (bridge_reason_find ((BridgePosition){ &signs, settled }).n_links, ==, 0);
  }
  g_assert_cmpuint (n_found, >, 100);
}

static const struct {
  const char *signs, *settled;
  BridgeTechnique technique;
  const char *conclusion;
} examples[] = {
  { "u5-8:1", ".....U", BRIDGE_TECHNIQUE_COUNT, "....D.DD" },
  { "t4-6:0", "...U", BRIDGE_TECHNIQUE_STRAIGHT, "....UU" },
  { "t6-9:3", ".....U", BRIDGE_TECHNIQUE_ZIGZAG, "......DUD" },
  { "t3-7:2", "......D", BRIDGE_TECHNIQUE_ENDS, "..D" },
  { "t4-7:2", "...U.D", BRIDGE_TECHNIQUE_ENDS, "......U" },
  { "u8-11:2 u9-11:1", "", BRIDGE_TECHNIQUE_SUBTRACT, ".......U" },
  { "u1-3:1 u2-4:2", "", BRIDGE_TECHNIQUE_SUBTRACT, "D" },
  { "t1-3:2 t1-5:2", "...U", BRIDGE_TECHNIQUE_SUBTRACT, "..U.U" },
  { "u5-8:1 t5-6:1", "", BRIDGE_TECHNIQUE_PAIRS, "......DD" },
  { "u5-9:3 t6-9:3", "", BRIDGE_TECHNIQUE_PAIRS, "....U" },
  { "u1-5:2 u1-2:1 t3-4:1", "", BRIDGE_TECHNIQUE_PAIRS, "....D" },
  { "u1-3:1 t1-2:0", "", BRIDGE_TECHNIQUE_SUPPOSE, "D" },
  { "t1-5:1", ".U.U", BRIDGE_TECHNIQUE_SUPPOSE, "..U" },
  { "s2-5:2", "UUU", BRIDGE_TECHNIQUE_STRETCH, "...D" },
  { "s1-6:4", "..U", BRIDGE_TECHNIQUE_STRETCH, "...U" },
  { "s1-5:3", "UD.U", BRIDGE_TECHNIQUE_STRETCH, "..U.U" },
  { "t6-9:3 s7-10:2", ".........D", BRIDGE_TECHNIQUE_SUPPOSE, ".....U" },
};

static BridgeSigns
signs_of_example (gsize i)
{
  BridgeSigns signs = signs_from_text (11, examples[i].signs);

  signs.grade = BRIDGE_GRADE_HARD;
  return signs;
}

static void
test_examples (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    const BridgeSigns signs = signs_of_example (i);
    const BridgeReason reason = find_checked (&signs, sides_from_text (examples[i].settled));

    g_assert_cmpstr (names[reason.technique], ==, names[examples[i].technique]);
    g_assert_cmphex (reason.conclusion.steps, ==, sides_from_text (examples[i].conclusion).steps);
    g_assert_cmphex (reason.conclusion.upper, ==, sides_from_text (examples[i].conclusion).upper);
  }
}

static void
assert_spoiling_shows (const BridgeReason *reason, const BridgeSigns *signs, BridgeSides settled)
{
  BridgeReason spoilt = *reason;

  spoilt.technique = reason->technique % (BRIDGE_N_TECHNIQUES - 1) + 1;
  g_assert_nonnull (checker_find_fault (&spoilt, signs, settled));
  for (guint i = 0; i < reason->n_links; i++) {
    BridgeLink *link = &spoilt.links[i];

    spoilt = *reason;
    link->sides.upper ^= link->sides.steps;
    if (link->claim == BRIDGE_CLAIM_BREAKS)
      link->amount.number = signs->signs[link->sign].number;
    else if (link->claim == BRIDGE_CLAIM_ASTRAY)
      link->claim = BRIDGE_CLAIM_BREAKS;
    else if (link->places != 0 && settled.upper == 0)
      *link = (BridgeLink){ link->claim, link->sign, reason->links[i].sides,
                            .places = link->places << 1 };
    else if (link->claim == BRIDGE_CLAIM_SPLITS)
      link->cases++;
    else if (link->sides.steps == 0)
      link->amount.number++;
    spoilt.conclusion = spoilt.links[spoilt.n_links - 1].sides;
    g_assert_nonnull (checker_find_fault (&spoilt, signs, settled));
  }
}

static void
test_checker_can_fail (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (3);
  guint32 techniques = 0;

  for (int i = 0; i < 3000; i++) {
    const guint32 path = g_rand_int (chance);
    const BridgeSides settled = { i % 2 * 4, path & i % 2 * 4 };
    BridgeSigns signs = signs_at_random (chance, path);

    signs.grade = BRIDGE_GRADE_HARD;

    const BridgeReason reason = bridge_reason_find ((BridgePosition){ &signs, settled });
    techniques |= 1U << reason.technique;
    if (reason.n_links > 0)
      assert_spoiling_shows (&reason, &signs, settled);
  }
  g_assert_cmphex (techniques, ==, (1U << BRIDGE_N_TECHNIQUES) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reasons/examples", test_examples);
  g_test_add_func ("/reasons/checker-can-fail", test_checker_can_fail);
  g_test_add_func ("/reasons/year-of-dailies", test_year_of_dailies);
  g_test_add_func ("/reasons/every-length-and-grade", test_every_length_and_grade);
  g_test_add_func ("/reasons/any-position", test_any_position);
  return g_test_run ();
}
