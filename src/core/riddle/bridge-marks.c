/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-marks.h"

#include <glib/gi18n.h>

#include "riddle/bridge-bits.h"
#include "rules/bridge-error.h"
#include "rules/bridge-signal.h"

struct _BridgeMarks {
  GObject parent_instance;

  BridgeGame *game;
  GArray *states; /* BridgeSides */
  int now;
};

G_DEFINE_FINAL_TYPE (BridgeMarks, bridge_marks, G_TYPE_OBJECT)

static guint changed_signal;

BridgeSides
bridge_marks_get_pencil (const BridgeMarks *self)
{
  return g_array_index (self->states, BridgeSides, self->now);
}

/* A step that broke is proved too, to be on the other side. */
BridgeSides
bridge_marks_get_all (const BridgeMarks *self, const BridgeGame *shown)
{
  const BridgeSides path = bridge_sides_of_path (bridge_game_get_bridge (shown));
  const guint32 proved = bridge_bits_below (bridge_game_get_known_steps (shown));

  return bridge_sides_join (bridge_marks_get_pencil (self), bridge_sides_within (path, proved));
}

static void
go_to (BridgeMarks *self, int state)
{
  self->now = state;
  g_signal_emit (self, changed_signal, 0);
}

/* There is nothing to redo afterwards. */
static void
write_state (BridgeMarks *self, int state, BridgeSides pencil)
{
  g_array_set_size (self->states, state);
  g_array_append_val (self->states, pencil);
  go_to (self, state);
}

static gboolean
require_crossing (const BridgeMarks *self, GError **error)
{
  return bridge_game_get_state (self->game) == BRIDGE_STATE_CROSSING ||
         bridge_refuse_state (error, bridge_game_get_hint (self->game));
}

static gboolean
require_open (const BridgeMarks *self, guint step, GError **error)
{
  if (!require_crossing (self, error))
    return FALSE;
  if (step >= bridge_game_get_length (self->game))
    return bridge_refuse_argument (error, bridge_game_get_hint (self->game));
  if (!bridge_game_is_known (self->game, step))
    return TRUE;

  g_set_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT,
               _ ("Step %u is proved, and keeps its mark."), step + 1);
  return FALSE;
}

gboolean
bridge_marks_toggle (BridgeMarks *self, BridgeCell cell, GError **error)
{
  const BridgeSides pencil = bridge_marks_get_pencil (self);

  if (!require_open (self, cell.step, error))
    return FALSE;

  write_state (self, self->now + 1,
               bridge_sides_have (pencil, cell)
                   ? bridge_sides_within (pencil, ~bridge_bit (cell.step))
                   : bridge_sides_with (pencil, cell));
  return TRUE;
}

/* A stroke that was undone midway begins anew. */
gboolean
bridge_marks_draw_on (BridgeMarks *self, BridgeCell cell)
{
  if (!require_open (self, cell.step, NULL))
    return FALSE;

  write_state (self, self->now + bridge_marks_can_retrace (self, BRIDGE_REDO),
               bridge_sides_with (bridge_marks_get_pencil (self), cell));
  return TRUE;
}

static gboolean
would_change (const BridgeMarks *self, BridgeSides pencil)
{
  const guint32 changes = bridge_sides_find_changes (bridge_marks_get_pencil (self), pencil);

  return require_crossing (self, NULL) && changes >> bridge_game_get_known_steps (self->game) != 0;
}

gboolean
bridge_marks_can_clear (const BridgeMarks *self)
{
  return would_change (self, (BridgeSides){ 0 });
}

void
bridge_marks_replace (BridgeMarks *self, BridgeSides pencil)
{
  if (would_change (self, pencil))
    write_state (self, self->now + 1, pencil);
}

/* Gives -1 if there is none that way. */
static int
find_other_state (const BridgeMarks *self, BridgeWay way)
{
  for (int i = self->now + way; i >= 0 && i < (int) self->states->len; i += way)
    if (would_change (self, g_array_index (self->states, BridgeSides, i)))
      return i;
  return -1;
}

gboolean
bridge_marks_can_retrace (const BridgeMarks *self, BridgeWay way)
{
  return find_other_state (self, way) >= 0;
}

void
bridge_marks_retrace (BridgeMarks *self, BridgeWay way)
{
  if (bridge_marks_can_retrace (self, way))
    go_to (self, find_other_state (self, way));
}

static gboolean
step_onto_mark (BridgeGame *game, BridgeSides marks)
{
  const guint32 step = bridge_bit (bridge_game_get_position (game));

  return marks.steps & step &&
         bridge_game_move (game, marks.upper & step ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN, NULL);
}

gboolean
bridge_marks_cross (BridgeMarks *self, GError **error)
{
  const BridgeSides marks = bridge_marks_get_all (self, self->game);
  guint steps = 0;

  while (step_onto_mark (self->game, marks))
    steps++;
  if (steps == 0 && require_crossing (self, error))
    g_set_error (error, BRIDGE_ERROR, BRIDGE_ERROR_WRONG_STATE, _ ("Mark a pane of step %u first."),
                 bridge_game_get_position (self->game) + 1);
  return steps > 0;
}

static void
bridge_marks_finalize (GObject *object)
{
  g_array_unref (BRIDGE_MARKS (object)->states);
  G_OBJECT_CLASS (bridge_marks_parent_class)->finalize (object);
}

static void
bridge_marks_class_init (BridgeMarksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_marks_finalize;
  changed_signal = bridge_signal_new ("changed", BRIDGE_TYPE_MARKS, G_TYPE_NONE);
}

static void
bridge_marks_init (BridgeMarks *self)
{
  self->states = g_array_new (FALSE, FALSE, sizeof (BridgeSides));
}

BridgeMarks *
bridge_marks_new (BridgeGame *game, BridgeSides pencil)
{
  BridgeMarks *self = g_object_new (BRIDGE_TYPE_MARKS, NULL);

  self->game = game;
  g_array_append_val (self->states, pencil);
  return self;
}
