/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-day-texts.h"

#include <glib/gi18n.h>

char *
bridge_describe_month (const GDate *date)
{
  /* Translators: a month, in the codes of g_date_time_format(). */
  /* xgettext:no-c-format */
  return bridge_format_date (date, C_ ("date format", "%OB %Y"));
}

static const struct {
  const char *name;
  const char *picture;
} states[] = {
  /* Translators: how far the player has got with a day's bridge. */
  [BRIDGE_DAY_NEW] = { NC_ ("state of a day", "New"), "marks.new" },
  [BRIDGE_DAY_BEGUN] = { NC_ ("state of a day", "Begun"), "marks.begun" },
  [BRIDGE_DAY_GAVE_UP] = { NC_ ("state of a day", "Given up"), "marks.gave-up" },
  [BRIDGE_DAY_CROSSED] = { NC_ ("state of a day", "Crossed"), "marks.crossed" },
  [BRIDGE_DAY_SOLVED] = { NC_ ("state of a day", "Solved"), "marks.won" },
  [BRIDGE_DAY_CLEAN] = { NC_ ("state of a day", "Clean"), "marks.perfect" },
};

const char *
bridge_name_day_state (BridgeDayState state)
{
  return g_dpgettext2 (NULL, "state of a day", states[state].name);
}

const char *
bridge_picture_day_state (BridgeDayState state)
{
  return states[state].picture;
}

char *
bridge_describe_day (const GDate *day, BridgeDayState state)
{
  return bridge_join_phrases (bridge_describe_date (day), " · ",
                              g_strdup (bridge_name_day_state (state)));
}

char *
bridge_describe_streak (const BridgeLedger *ledger, const GDate *today)
{
  const guint days = bridge_ledger_get_streak (ledger, today);

  if (days > 0)
    return bridge_describe_days_in_a_row (days);
  return g_strdup (bridge_ledger_find_result (ledger, today) != NULL
                       ? _ ("Tomorrow’s bridge can start a new streak")
                       : _ ("Today’s Bridge starts a streak"));
}

char *
bridge_describe_countdown (guint minutes)
{
  if (minutes < 60)
    return g_strdup_printf (_ ("Next bridge in %u min"), minutes);
  return g_strdup_printf (_ ("Next bridge in %u h %u min"), minutes / 60, minutes % 60);
}
