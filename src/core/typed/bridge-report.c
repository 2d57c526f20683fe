/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "typed/bridge-report.h"

#include <glib/gi18n.h>

static const char mark_letters[] = {
  [BRIDGE_MARK_NONE] = ' ',
  [BRIDGE_MARK_HELD] = 'O',
  [BRIDGE_MARK_BROKE] = 'X',
};

static char *
format_row (const BridgeMap *map, BridgeSide side)
{
  GString *row = g_string_new ("[ ");

  for (BridgeCell cell = { 0, side }; cell.step < map->n_steps; cell.step++) {
    if (cell.step > 0)
      g_string_append (row, " | ");
    g_string_append_c (row, mark_letters[bridge_map_get_mark (map, cell)]);
  }
  g_string_append (row, " ]");
  return g_string_free (row, FALSE);
}

/** Returns: (transfer full): its two rows, upper first, with no final newline */
char *
bridge_report_map (const BridgeMap *map)
{
  g_autofree char *upper = format_row (map, BRIDGE_SIDE_UP);
  g_autofree char *lower = format_row (map, BRIDGE_SIDE_DOWN);

  return g_strjoin ("\n", upper, lower, NULL);
}

const char *
bridge_report_heading (void)
{
  return _ ("Final result");
}

const char *
bridge_report_success (gboolean won)
{
  return won ? _ ("Result: Success") : _ ("Result: Failure");
}

char *
bridge_report_count (guint attempts)
{
  return g_strdup_printf (_ ("Total attempts: %u"), attempts);
}

/**
 * @last: the attempt that ended a game
 * @attempts: of that game
 *
 * Returns: (transfer full): the heading, the map, the outcome and the attempts
 */
char *
bridge_report_ending (const BridgeMap *last, guint attempts)
{
  const gboolean won = last->n_steps > 0 && !last->fell;
  g_autofree char *map = bridge_report_map (last);
  g_autofree char *count = bridge_report_count (attempts);

  return g_strdup_printf ("%s\n%s\n\n%s\n%s\n", bridge_report_heading (), map,
                          bridge_report_success (won), count);
}
