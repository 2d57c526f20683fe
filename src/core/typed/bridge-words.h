/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Dates, lengths and attempts as the player reads them. Each gives a new string. */

#include <glib.h>

/* @format is for g_date_time_format (). */
char *bridge_format_date (const GDate *date, const char *format);

/* Such as "Mar 9, 2027", and "Daily · Mar 9, 2027". */
char *bridge_describe_date (const GDate *date);
char *bridge_describe_daily (const GDate *day);

enum {
  BRIDGE_WEEK = 7
};

/* These two follow LC_TIME, as the order within a date does. The first day has place 0. */
GDateWeekday bridge_get_first_weekday (void);
guint bridge_get_place_in_week (const GDate *day);

char *bridge_describe_length (guint length);
char *bridge_describe_days_in_a_row (guint days);
char *bridge_describe_attempt (guint attempt);

/* Such as "2:31" or "1:02:31", in any language. */
char *bridge_format_time (guint seconds);

/* A list that takes over new strings. Joining passes over a NULL, and gives NULL for nothing. */
GPtrArray *bridge_phrases_new (void);
char *bridge_phrases_join (const GPtrArray *phrases, const char *separator);

/* The same for two, which it takes over. */
char *bridge_join_phrases (char *first, const char *separator, char *second);
