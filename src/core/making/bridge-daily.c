/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-daily.h"

#include "making/bridge-sign-maker.h"
#include "making/bridge-sign-walk.h"
#include "riddle/bridge-bits.h"
#include "rules/bridge-date.h"
#include "rules/bridge-maker.h"

enum {
  FIRST_YEAR = 2027,
  LAST_TRY = 31,
  LEAST_COMBINATIONS = 3,
  EARLIER_LEAST_LENGTH = 8,
  EARLIER_LENGTHS = 5,
};

static const struct {
  BridgeGrade grade;
  guint length;
  BridgeGrade earlier_grade;
} week[] = {
  [G_DATE_MONDAY] = { BRIDGE_GRADE_EASY, 10, BRIDGE_GRADE_EASY },
  [G_DATE_TUESDAY] = { BRIDGE_GRADE_MEDIUM, 10, BRIDGE_GRADE_EASY },
  [G_DATE_WEDNESDAY] = { BRIDGE_GRADE_MEDIUM, 12, BRIDGE_GRADE_MEDIUM },
  [G_DATE_THURSDAY] = { BRIDGE_GRADE_HARD, 12, BRIDGE_GRADE_MEDIUM },
  [G_DATE_FRIDAY] = { BRIDGE_GRADE_HARD, 14, BRIDGE_GRADE_MEDIUM },
  [G_DATE_SATURDAY] = { BRIDGE_GRADE_EXPERT, 14, BRIDGE_GRADE_HARD },
  [G_DATE_SUNDAY] = { BRIDGE_GRADE_EXPERT, 18, BRIDGE_GRADE_HARD },
};

/* Such a day has one path, and no choice. */
static gboolean
is_earlier (const GDate *day)
{
  return g_date_get_year (day) < FIRST_YEAR;
}

BridgeGrade
bridge_daily_get_grade (const GDate *day)
{
  const GDateWeekday weekday = g_date_get_weekday (day);

  return is_earlier (day) ? week[weekday].earlier_grade : week[weekday].grade;
}

static guint32
draw_seed (const GDate *day, guint try)
{
  g_autofree char *date = bridge_date_format (day);
  g_autofree char *text = is_earlier (day)
                              ? g_strdup_printf ("bridge-crossing %s", date)
                              : g_strdup_printf ("bridge-crossing daily %s %u", date, try);
  const guint32 bytes = bridge_hash_text (text);
  const guint length = is_earlier (day) ? EARLIER_LEAST_LENGTH + (bytes >> 16) % EARLIER_LENGTHS
                                        : week[g_date_get_weekday (day)].length;

  return bridge_bit (length) | (bytes & bridge_bits_below (length));
}

static gboolean
makes_good_riddle (guint32 seed, BridgeGrade grade)
{
  g_autoptr (Bridge) bridge = bridge_new_from_number (seed, NULL);
  const BridgeSigns signs = bridge_signs_make (bridge, grade);

  return signs.grade == grade && bridge_signs_count_free_gaps (&signs) == 0 &&
         (grade == BRIDGE_GRADE_EASY ||
          bridge_signs_walk (&signs).n_combinations >= LEAST_COMBINATIONS);
}

guint32
bridge_daily_choose (const GDate *day)
{
  guint try = 0;

  while (!is_earlier (day) && try < LAST_TRY &&
         !makes_good_riddle (draw_seed (day, try), bridge_daily_get_grade (day)))
    try++;
  return draw_seed (day, try);
}

gboolean
bridge_daily_may_be (const GDate *day, guint32 seed)
{
  for (guint try = 0; try <= LAST_TRY; try++)
    if (draw_seed (day, try) == seed)
      return TRUE;
  return FALSE;
}
