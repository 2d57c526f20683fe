/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <time.h>

#include "games.h"
#include "making/bridge-daily.h"
#include "making/bridge-sign-maker.h"
#include "reasons/bridge-finder.h"
#include "reasons/bridge-walkthrough.h"
#include "rules/bridge-maker.h"

enum {
  N_RANDOM_PATHS = 500,
  ZIGZAG = 0x55555,
};

/* Processor time, so that other work on the machine counts for little. */
static void
add_time_since (GArray *times, clock_t start)
{
  const double milliseconds = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  g_array_append_val (times, milliseconds);
}

static void
time_making (GArray *times, const Bridge *bridge, BridgeGrade grade)
{
  const clock_t start = clock ();

  bridge_signs_make (bridge, grade);
  add_time_since (times, start);
}

static void
time_longest (GArray *times, guint32 path, BridgeGrade grade)
{
  g_autoptr (Bridge) bridge = bridge_new (BRIDGE_MAX_LENGTH, path, NULL);

  time_making (times, bridge, grade);
}

static int
compare_times (gconstpointer one, gconstpointer other)
{
  const double difference = *(const double *) one - *(const double *) other;

  return (difference > 0) - (difference < 0);
}

static void
report (GArray *times, const char *subject, const char *grade)
{
  g_array_sort (times, compare_times);
  g_print ("%-18s %-7s %5u timed, median %6.2f ms, slowest %6.2f ms\n", subject, grade, times->len,
           g_array_index (times, double, times->len / 2),
           g_array_index (times, double, times->len - 1));
}

/* The choice of the path, and then its signs once more, as when a round begins. */
static void
bench_dailies (void)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) sundays = g_array_new (FALSE, FALSE, sizeof (double));

  for (GDate day = date_from_text ("2027-01-01"); g_date_get_year (&day) == 2027;
       g_date_add_days (&day, 1)) {
    const clock_t start = clock ();
    g_autoptr (Bridge) bridge = bridge_new_from_number (bridge_daily_choose (&day), NULL);

    bridge_signs_make (bridge, bridge_daily_get_grade (&day));
    add_time_since (times, start);
    if (g_date_get_weekday (&day) == G_DATE_SUNDAY)
      add_time_since (sundays, start);
  }
  report (times, "dailies of 2027", "");
  report (sundays, "their Sundays", "");
}

static void
bench_random (BridgeGrade grade)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);

  for (int i = 0; i < N_RANDOM_PATHS; i++)
    time_longest (times, g_rand_int (chance), grade);
  report (times, "20 random steps", bridge_grades[grade].name);
}

/* Straight and zigzag paths with one stretch flipped take the most drafts. */
static void
bench_awkward (BridgeGrade grade)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint end = 1; end <= BRIDGE_MAX_LENGTH; end++) {
    for (guint start = 0; start < end; start++) {
      const guint32 stretch = (1U << end) - (1U << start);

      time_longest (times, stretch, grade);
      time_longest (times, stretch ^ ZIGZAG, grade);
    }
  }
  report (times, "20 awkward steps", bridge_grades[grade].name);
}

static void
time_reasons (GArray *times, const BridgeSigns *signs)
{
  BridgePosition position = { .signs = signs };

  while (__builtin_popcount (position.known.steps) < (int) signs->length) {
    const clock_t start = clock ();

    position.known = bridge_sides_join (position.known, bridge_reason_find (position).conclusion);
    add_time_since (times, start);
  }
}

static void
bench_reasons (BridgeGrade grade)
{
  g_autoptr (GArray) reasons = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) walkthroughs = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);

  for (int i = 0; i < N_RANDOM_PATHS; i++) {
    g_autoptr (Bridge) bridge = bridge_new (BRIDGE_MAX_LENGTH, g_rand_int (chance), NULL);
    const BridgeSigns signs = bridge_signs_make (bridge, grade);
    const clock_t start = clock ();

    bridge_booklet_free (bridge_walkthrough_new (&signs, (BridgeTrouble){ 0 }));
    add_time_since (walkthroughs, start);
    time_reasons (reasons, &signs);
  }
  report (reasons, "one reason", bridge_grades[grade].name);
  report (walkthroughs, "a walkthrough", bridge_grades[grade].name);
}

static void
count_reached (guint length, BridgeGrade grade)
{
  guint n_reached = 0;

  for (guint32 path = 0; path < 1U << length; path++) {
    g_autoptr (Bridge) bridge = bridge_new (length, path, NULL);

    n_reached += bridge_signs_make (bridge, grade).grade == grade;
  }
  g_print ("%u of %u paths of %u steps reach %s\n", n_reached, 1U << length, length,
           bridge_grades[grade].name);
}

int
main (void)
{
  bench_dailies ();
  for (BridgeGrade grade = BRIDGE_GRADE_EASY; grade < BRIDGE_N_GRADES; grade++) {
    bench_random (grade);
    bench_awkward (grade);
    bench_reasons (grade);
    for (guint length = bridge_grades[grade].least_length; length <= 9; length++)
      count_reached (length, grade);
  }
  return 0;
}
