/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order of a date and the first day of the week follow LC_TIME, whatever the language. */

#include <locale.h>

#include "games.h"
#include "typed/bridge-words.h"

typedef struct {
  const char *locale;
  const char *date; /* the month's name, and the locale's own form, are GLib's affair */
  GDateWeekday first;
  guint place; /* of a Tuesday */
} Custom;

static const Custom customs[] = {
  { "en_US", "%b 9, 2027", G_DATE_SUNDAY, 2 },  { "en_GB", "9 %b 2027", G_DATE_MONDAY, 1 },
  { "de_DE", "9 %b 2027", G_DATE_MONDAY, 1 },   { "ko_KR", "%x", G_DATE_SUNDAY, 2 },
  { "ar_EG", "9 %b 2027", G_DATE_SATURDAY, 3 }, { "fa_IR", "9 %b 2027", G_DATE_SATURDAY, 3 },
  { "my_MM", "%x", G_DATE_SUNDAY, 2 },
};

static void
use_locale (const char *source)
{
  g_autofree char *name = g_strconcat (source, ".UTF-8", NULL);
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), name, NULL);
  g_autoptr (GSubprocess) maker = NULL;

  /* tests/isolate has made the Korean one. */
  if (!g_str_equal (source, "ko_KR")) {
    maker = g_subprocess_new (0, NULL, "localedef", "-i", source, "-f", "UTF-8", path, NULL);
    g_assert_true (g_subprocess_wait_check (maker, NULL, NULL));
  }
  g_assert_nonnull (setlocale (LC_TIME, name));
}

static void
test_custom (gconstpointer data)
{
  const Custom *custom = data;
  const GDate tuesday = date_from_text ("2027-03-09");

  use_locale (custom->locale);

  g_autofree char *expected = bridge_format_date (&tuesday, custom->date);

  assert_taken_text (bridge_describe_date (&tuesday), expected);
  g_assert_cmpint (bridge_get_first_weekday (), ==, custom->first);
  g_assert_cmpuint (bridge_get_place_in_week (&tuesday), ==, custom->place);
}

int
main (int argc, char **argv)
{
  g_autofree char *places = g_strjoin (":", g_getenv ("TMPDIR"), g_getenv ("LOCPATH"), NULL);

  g_setenv ("LOCPATH", places, TRUE);
  g_assert_nonnull (setlocale (LC_ALL, ""));
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (customs); i++) {
    g_autofree char *name = g_strconcat ("/dates/", customs[i].locale, NULL);

    g_test_add_data_func (name, &customs[i], test_custom);
  }
  return g_test_run ();
}
