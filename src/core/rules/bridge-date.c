/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/bridge-date.h"

/**
 * Reads the clock. The rules take their dates as arguments; this is for their callers.
 *
 * Returns: the date on the player's own calendar
 */
GDate
bridge_date_today (void)
{
  GDate today = { 0 };

  tzset (); /* or the time zone would be the one that the program started in */
  g_date_set_time_t (&today, (time_t) (g_get_real_time () / G_USEC_PER_SEC));
  return today;
}

/** Returns: (transfer full): YYYY-MM-DD, whatever the locale */
char *
bridge_date_format (const GDate *date)
{
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (date), (int) g_date_get_month (date),
                          g_date_get_day (date));
}

/**
 * @text: YYYY-MM-DD
 *
 * Returns: whether @text is such a date
 */
gboolean
bridge_date_parse (const char *text, GDate *date)
{
  g_autofree char *shape = g_strdelimit (g_strdup (text), "0123456789", '0');

  if (!g_str_equal (shape, "0000-00-00"))
    return FALSE;

  const GDateYear year = g_ascii_strtoull (text, NULL, 10);
  const GDateMonth month = g_ascii_strtoull (text + 5, NULL, 10);
  const GDateDay day = g_ascii_strtoull (text + 8, NULL, 10);

  g_date_clear (date, 1);
  if (g_date_valid_dmy (day, month, year))
    g_date_set_dmy (date, day, month, year);
  return g_date_valid (date);
}
