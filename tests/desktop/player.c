/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"

#include "finger.h"

/* Longer than the game holds clicks back, after a fall or as the half of a double click. */
static const guint GUARD_MS = 600;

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

static Spot
locate_on_screen (const char *text)
{
  const Spot within = reader_locate (text);

  return robot_locate (robot_get_active_window (), within);
}

/* A control moves while its window is placed, its dialog slides in or the board scrolls. */
static gboolean
rests_under_pointer (const char *text)
{
  const Spot before = locate_on_screen (text);

  robot_move (before);
  watch_for (GUARD_MS);

  const Spot after = locate_on_screen (text);
  return after.x == before.x && after.y == before.y;
}

void
player_click (const char *text, const char *result)
{
  player_await (text);
  WAIT_UNTIL (has_window () && rests_under_pointer (text));
  robot_click ();
  player_await (result);
}

static gboolean
rests (const char *text)
{
  const Spot before = reader_locate (text);

  watch_for (GUARD_MS);

  const Spot after = reader_locate (text);
  return after.x == before.x && after.y == before.y;
}

void
player_tap (const char *text, const char *result)
{
  WAIT_UNTIL (rests (text));
  finger_tap (reader_locate (text));
  player_await (result);
}

void
player_swipe (const char *from, const char *to)
{
  WAIT_UNTIL (rests (from));

  const Spot start = reader_locate (from);
  finger_swipe (start, reader_locate (to));
  WAIT_UNTIL (reader_locate (from).x != start.x);
}

void
player_press (const char *chord)
{
  WAIT_UNTIL (has_window ());
  robot_press (chord);
}
