/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"

/* Longer than the game holds clicks back, after a fall or as the half of a double click. */
static const gint64 PATIENCE = G_TIME_SPAN_SECOND;

void
player_await (const char *text)
{
  WAIT_UNTIL (reader_sees (text));
}

static gboolean
has_window (void)
{
  return robot_get_active_window () != 0;
}

void
player_await_end (void)
{
  WAIT_UNTIL (!reader_sees ("") && !has_window ());
}

static gboolean
try_click (const char *text, const char *result)
{
  const Spot within = reader_locate (text);

  robot_move (robot_locate (robot_get_active_window (), within));
  robot_click ();

  const gint64 clicked = g_get_monotonic_time ();
  WAIT_UNTIL (reader_sees (result) || g_get_monotonic_time () - clicked > PATIENCE);
  return reader_sees (result);
}

void
player_click (const char *text, const char *result)
{
  player_await (text);
  WAIT_UNTIL (has_window () && try_click (text, result));
}

void
player_press (const char *chord)
{
  WAIT_UNTIL (has_window ());
  robot_press (chord);
}
