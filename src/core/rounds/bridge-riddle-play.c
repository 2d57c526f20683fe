/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-riddle-play.h"

#include "riddle/bridge-bits.h"
#include "typed/bridge-notes.h"

enum {
  SECOND = 1000
};

BridgeGame *
bridge_riddle_play_get_game (gpointer riddle)
{
  return bridge_riddle_get_game (riddle);
}

gboolean
bridge_riddle_play_is_over (gpointer riddle)
{
  return bridge_game_is_over (bridge_riddle_get_game (riddle));
}

/* Time alone counts, or a riddle could be studied and then begun afresh. */
gboolean
bridge_riddle_play_has_progress (gpointer riddle)
{
  const BridgeRiddleProgress progress = bridge_riddle_get_progress (riddle);

  return progress.pencil.steps != 0 || progress.hinted != 0 || progress.milliseconds >= SECOND;
}

void
bridge_riddle_play_watch (gpointer riddle, BridgeClock *clock)
{
  bridge_riddle_watch (riddle, clock);
}

static void
append_pencil (GString *line, BridgeSides pencil)
{
  g_string_append (line, " pencil=");
  for (guint step = 0; pencil.steps >> step != 0; step++)
    g_string_append_c (line,
                       pencil.steps & bridge_bit (step) ? "DU"[pencil.upper >> step & 1] : '-');
}

void
bridge_riddle_play_append_notes (gpointer riddle, GString *line)
{
  const BridgeRiddleProgress progress = bridge_riddle_get_progress (riddle);

  if (progress.pencil.steps != 0) {
    append_pencil (line, progress.pencil);
    bridge_notes_append_uint (line, "attempt", progress.attempt);
  }
  bridge_notes_append_uint (line, "hinted", progress.hinted);
  bridge_notes_append_uint (line, "ms", progress.milliseconds);
}

static gboolean
parse_pencil (const char *letters, guint length, BridgeSides *pencil)
{
  if (letters == NULL || strlen (letters) > length || letters[strspn (letters, "UD-")] != '\0')
    return letters == NULL;

  for (guint step = 0; letters[step] != '\0'; step++)
    if (letters[step] != '-')
      *pencil = bridge_sides_with (*pencil, (BridgeCell){ step, letters[step] == 'U' });
  return TRUE;
}

static gboolean
parse_progress (const char *const *notes, guint length, BridgeRiddleProgress *progress)
{
  return parse_pencil (bridge_notes_find (notes, "pencil"), length, &progress->pencil) &&
         bridge_notes_read_uint (notes, "attempt", &progress->attempt) &&
         bridge_notes_read_uint (notes, "hinted", &progress->hinted) &&
         bridge_notes_read_uint (notes, "ms", &progress->milliseconds) &&
         progress->hinted <= bridge_bits_below (length + 1);
}

GObject *
bridge_riddle_play_resume (BridgeRiddle *fresh, const char *const *notes)
{
  g_autoptr (BridgeRiddle) riddle = fresh;
  BridgeRiddleProgress progress = bridge_riddle_get_progress (riddle);

  if (!parse_progress (notes, bridge_game_get_length (bridge_riddle_get_game (riddle)), &progress))
    return NULL;

  bridge_riddle_restore (riddle, &progress);
  return G_OBJECT (g_steal_pointer (&riddle));
}

void
bridge_riddle_play_finish (gpointer riddle, BridgeFinish *finish)
{
  const BridgeRiddleProgress progress = bridge_riddle_get_progress (riddle);

  bridge_finish_trace (finish, bridge_riddle_get_game (riddle));
  finish->hints = bridge_bits_count (progress.hinted);
  finish->seconds = (progress.milliseconds + SECOND - 1) / SECOND;
}
