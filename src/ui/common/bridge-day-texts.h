/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-session.h"

/* Days and the daily bridge put into words. */

/* Such as "Mar 9, 2027", and "March 2027". */
char *bridge_describe_date (const GDate *date);
char *bridge_describe_month (const GDate *date);

/* Such as "Mar 9, 2027 · Begun". */
char *bridge_describe_day (const GDate *day, BridgeDayState state);
char *bridge_describe_streak (guint days);
char *bridge_describe_countdown (guint minutes);

/* @format is for g_date_time_format (). */
char *bridge_format_date (const GDate *date, const char *format);
