/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Today's Bridge. Friends compare across releases, so nothing that is pinned here may change. */

#include "brute-force.h"
#include "expert.h"
#include "games.h"
#include "making/bridge-daily.h"
#include "making/bridge-sign-maker.h"
#include "share/bridge-code.h"

static void
test_examples (void)
{
  static const char *const examples[][4] = {
    { "2026-12-21", "easy", "UDDDDDDUUDDU", "V9C-ETZ" },
    { "2026-12-22", "easy", "DUUDUUUDDD", "579-EFF" },
    { "2026-12-25", "medium", "UDUUDDDUUU", "Q2M-3VA" },
    { "2026-12-26", "hard", "UDUDDUUUD", "EMH-A21" },
    { "2026-12-31", "medium", "DUUDUUDUDDU", "W7S-XGM" },
    { "2027-01-01", "hard", "DUUDDDDDDDUDUD", "N8F-V0B" },
    { "2027-01-03", "expert", "DUDUDUUUDUDUDUUDDD", "6Z1-4AM" },
    { "2028-02-29", "medium", "UDDDDDDUUD", "BGS-1JW" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    const GDate day = date_from_text (examples[i][0]);
    g_autoptr (Bridge) bridge = bridge_new_from_number (bridge_daily_choose (&day), NULL);

    g_assert_cmpstr (bridge_grades[bridge_daily_get_grade (&day)].word, ==, examples[i][1]);
    assert_taken_text (path_of_bridge (bridge), examples[i][2]);
    assert_taken_text (bridge_code_format_number (bridge_get_number (bridge)), examples[i][3]);
  }
}

/* Gives how many of its deductions take several signs. */
static guint
check_day (const GDate *day, guint32 seed)
{
  static const guint from_monday[][2] = { { 1, 10 }, { 2, 10 }, { 2, 12 }, { 3, 12 },
                                          { 3, 14 }, { 4, 14 }, { 4, 18 } };
  const guint *plan = from_monday[g_date_get_weekday (day) - G_DATE_MONDAY];
  g_autoptr (Bridge) bridge = bridge_new_from_number (seed, NULL);
  const BridgeSigns signs = bridge_signs_make (bridge, bridge_daily_get_grade (day));
  const guint n_several = course_of (&signs).n_several;

  g_assert_cmpuint (signs.grade, ==, plan[0]);
  g_assert_cmpuint (signs.length, ==, plan[1]);
  g_assert_true (bridge_daily_may_be (day, seed) && hangs_together (&signs));
  g_assert_cmphex (brute_force_combine (&signs, G_MAXUINT32, (BridgeSides){ 0 }).upper, ==,
                   seed - (1U << plan[1]));
  g_assert_true (signs.grade == BRIDGE_GRADE_EASY || n_several >= 3);
  if (signs.grade == BRIDGE_GRADE_EXPERT)
    expert_check (&signs);
  else
    g_assert_cmpint (brute_force_grade (&signs), ==, signs.grade);
  return n_several;
}

/* Ten weeks, or in the slow run ten years. */
static void
test_days_follow_the_table (void)
{
  const guint n_weeks = g_test_slow () ? 522 : 10;
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);
  GDate day = date_from_text ("2027-01-01");
  guint n_several[G_DATE_SUNDAY + 1] = { 0 };

  for (guint i = 0; i < 7 * n_weeks; i++, g_date_add_days (&day, 1)) {
    const guint32 seed = bridge_daily_choose (&day);
    g_autofree char *code = bridge_code_format_number (seed);

    n_several[g_date_get_weekday (&day)] += check_day (&day, seed);
    g_checksum_update (digest, (const guchar *) code, -1);
  }
  for (guint weekday = G_DATE_MONDAY; weekday <= G_DATE_SUNDAY; weekday++)
    g_test_message ("Weekday %u: %.1f deductions of several signs", weekday,
                    (double) n_several[weekday] / n_weeks);
  g_assert_cmpstr (g_checksum_get_string (digest), ==,
                   g_test_slow ()
                       ? "45e1a20738bbfd00b06bc729228886c2884dc8ab94dc103132db4c1a70d8927a"
                       : "0661176dcf4697e2373bc955f61ffd4ea870975d06e9e312de073796812ad568");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/week/examples", test_examples);
  g_test_add_func ("/week/days-follow-the-table", test_days_follow_the_table);
  return g_test_run ();
}
