/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "rules/bridge-date.h"
#include "rules/bridge-error.h"
#include "rules/bridge-maker.h"
#include "rules/bridge-random-number-generator.h"
#include "scripted.h"
#include "share/bridge-code.h"

static Bridge *
make (guint length, const char *digits, GError **error)
{
  g_autoptr (BridgeNumberGenerator) generator = scripted_generator_new (digits);

  return bridge_make (length, generator, error);
}

static void
test_one_is_up (void)
{
  g_autoptr (Bridge) shortest = make (3, "100", NULL);
  g_autoptr (Bridge) longest = make (20, "01100000000000000001", NULL);

  assert_taken_text (path_of_bridge (shortest), "UDD");
  assert_taken_text (path_of_bridge (longest), "DUUDDDDDDDDDDDDDDDDU");
}

static void
test_bad_length (void)
{
  const guint lengths[] = { 0, 2, 21, G_MAXUINT };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (make (lengths[i], "", &error));
    g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
  }
}

static void
test_bad_generator (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (make (3, "120", &error));
  g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
}

/* The bounds are ten standard deviations wide. */
static void
test_random_is_fair (void)
{
  g_autoptr (BridgeNumberGenerator) generator = bridge_random_number_generator_new ();
  int ones = 0;

  for (int i = 0; i < 10000; i++) {
    const int number = bridge_number_generator_generate (generator);

    g_assert_true (number == 0 || number == 1);
    ones += number;
  }
  g_assert_cmpint (ABS (ones - 5000), <, 500);
}

static void
test_bad_dates (void)
{
  const char *const texts[] = { "",           "2027-02-29", "2026-13-01",
                                "0000-01-01", "2026-1-011", "26-12-25" };
  GDate date;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (bridge_date_parse (texts[i], &date));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maker/one-is-up", test_one_is_up);
  g_test_add_func ("/maker/bad-length", test_bad_length);
  g_test_add_func ("/maker/bad-generator", test_bad_generator);
  g_test_add_func ("/maker/random-is-fair", test_random_is_fair);
  g_test_add_func ("/maker/bad-dates", test_bad_dates);
  return g_test_run ();
}
