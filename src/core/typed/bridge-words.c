/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "typed/bridge-words.h"

#include <glib/gi18n.h>
#include <langinfo.h>

char *
bridge_format_date (const GDate *date, const char *format)
{
  g_autoptr (GDateTime) noon = g_date_time_new_utc (g_date_get_year (date), g_date_get_month (date),
                                                    g_date_get_day (date), 12, 0, 0);

  return g_date_time_format (noon, format);
}

/*
 * A locale's own short form has the month as a number, which reads well only after the year. That
 * year must be whole: in Persian, its last two digits would read as another calendar's.
 */
char *
bridge_describe_date (const GDate *date)
{
  const char *own = nl_langinfo (D_FMT);
  const char *first = own + strcspn (own, "deDmbBCFyY");

  if (*first == 'd' || *first == 'e' || *first == 'y')
    /* Translators: a short date where the day comes first, in the codes of g_date_time_format(). */
    /* xgettext:no-c-format */
    return bridge_format_date (date, C_ ("date format", "%-d %b %Y"));
  if (strchr ("CFY", *first) != NULL)
    return bridge_format_date (date, "%x");
  /* Translators: a short date where the month comes first. Put it as your language would. */
  /* xgettext:no-c-format */
  return bridge_format_date (date, C_ ("date format", "%b %-d, %Y"));
}

#ifdef __GLIBC__
/* The locale counts its first day from a date of its choice, which is a number and no string. */
GDateWeekday
bridge_get_first_weekday (void)
{
  const union {
    const char *string;
    guint number;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  g_autoptr (GDate) day =
      g_date_new_dmy (origin.number % 100, origin.number / 100 % 100, origin.number / 10000);

  g_date_add_days (day, *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1);
  return g_date_get_weekday (day);
}
#else
/* Other C libraries, such as musl, do not know it. This is ISO 8601's. */
GDateWeekday
bridge_get_first_weekday (void)
{
  return G_DATE_MONDAY;
}
#endif

guint
bridge_get_place_in_week (const GDate *day)
{
  return (g_date_get_weekday (day) + BRIDGE_WEEK - bridge_get_first_weekday ()) % BRIDGE_WEEK;
}

char *
bridge_describe_daily (const GDate *day)
{
  g_autofree char *date = bridge_describe_date (day);

  /* Translators: the daily bridge of a date. */
  return g_strdup_printf (_ ("Daily · %s"), date);
}

char *
bridge_describe_length (guint length)
{
  return g_strdup_printf (ngettext ("%u step", "%u steps", length), length);
}

char *
bridge_describe_days_in_a_row (guint days)
{
  return g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", days), days);
}

char *
bridge_describe_attempt (guint attempt)
{
  /* Translators: the number of the attempt under way, not a count. */
  return g_strdup_printf (_ ("Attempt %u"), attempt);
}

char *
bridge_format_time (guint seconds)
{
  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
  return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

GPtrArray *
bridge_phrases_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

char *
bridge_phrases_join (const GPtrArray *phrases, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < phrases->len; i++)
    if (phrases->pdata[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                              (const char *) phrases->pdata[i]);
  return g_string_free (text, text->len == 0);
}

char *
bridge_join_phrases (char *first, const char *separator, char *second)
{
  g_autoptr (GPtrArray) both = bridge_phrases_new ();

  g_ptr_array_add (both, first);
  g_ptr_array_add (both, second);
  return bridge_phrases_join (both, separator);
}
