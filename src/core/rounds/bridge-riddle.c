/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-riddle.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-maker.h"
#include "rules/bridge-signal.h"

struct _BridgeRiddle {
  GObject parent_instance;

  BridgeGame *game;
  BridgeGrade grade;
  BridgeSigns *signs;
  BridgeRiddleProgress progress;
  BridgeHint hint;

  BridgeClock *clock; /* while the time runs */
  gint64 since;
};

G_DEFINE_FINAL_TYPE (BridgeRiddle, bridge_riddle, G_TYPE_OBJECT)

static guint changed_signal;

BridgeGame *
bridge_riddle_get_game (const BridgeRiddle *self)
{
  return self->game;
}

const BridgeSigns *
bridge_riddle_get_signs (BridgeRiddle *self)
{
  if (self->signs != NULL)
    return self->signs;

  const BridgeSigns made = bridge_signs_make (bridge_game_get_bridge (self->game), self->grade);

  self->signs = g_memdup2 (&made, sizeof made);
  return self->signs;
}

BridgeRiddleProgress
bridge_riddle_get_progress (const BridgeRiddle *self)
{
  BridgeRiddleProgress now = self->progress;
  const gint64 running = self->clock != NULL ? bridge_clock_get_ms (self->clock) - self->since : 0;

  now.milliseconds = (guint) MIN (now.milliseconds + running, BRIDGE_MAX_SECONDS * 1000L);
  return now;
}

void
bridge_riddle_restore (BridgeRiddle *self, const BridgeRiddleProgress *progress)
{
  self->progress = *progress;
}

static void
set_clock (BridgeRiddle *self, BridgeClock *clock)
{
  self->progress = bridge_riddle_get_progress (self);
  g_set_object (&self->clock, clock);
  self->since = clock != NULL ? bridge_clock_get_ms (clock) : 0;
}

void
bridge_riddle_watch (BridgeRiddle *self, BridgeClock *clock)
{
  if (clock == self->clock || bridge_game_is_over (self->game))
    return;

  set_clock (self, clock);
  if (clock == NULL)
    g_signal_emit (self, changed_signal, 0);
}

static BridgeSides
get_path (const BridgeRiddle *self)
{
  return bridge_sides_of_path (bridge_game_get_bridge (self->game));
}

static BridgeSides
get_trodden (const BridgeRiddle *self)
{
  return bridge_sides_within (get_path (self),
                              bridge_bits_below (bridge_game_get_known_steps (self->game)));
}

/* Lit signs stay lit while the player works on their step. */
static void
note_deed (BridgeRiddle *self)
{
  const guint32 settled = self->progress.pencil.steps | get_trodden (self).steps;

  if (self->hint.stage != BRIDGE_HINT_LOOK || settled & bridge_bit (self->hint.deduction.cell.step))
    self->hint = (BridgeHint){ 0 };
  g_signal_emit (self, changed_signal, 0);
}

gboolean
bridge_riddle_is_marked (const BridgeRiddle *self, BridgeCell cell)
{
  return bridge_sides_have (self->progress.pencil, cell);
}

void
bridge_riddle_toggle_mark (BridgeRiddle *self, BridgeCell cell)
{
  const BridgeSides pencil = self->progress.pencil;

  if (bridge_game_is_over (self->game) || cell.step >= bridge_game_get_length (self->game))
    return;

  self->progress.pencil = bridge_sides_have (pencil, cell)
                              ? bridge_sides_within (pencil, ~bridge_bit (cell.step))
                              : bridge_sides_with (pencil, cell);
  note_deed (self);
}

/* A mark that the player has walked past can mislead nobody, and is not worth a hint. */
static BridgeSides
get_marks_ahead (const BridgeRiddle *self)
{
  return bridge_sides_within (self->progress.pencil,
                              ~bridge_bits_below (bridge_game_get_position (self->game)));
}

void
bridge_riddle_ask_for_hint (BridgeRiddle *self)
{
  const BridgeWorkings workings = { bridge_riddle_get_signs (self), get_path (self),
                                    get_trodden (self), get_marks_ahead (self) };

  if (bridge_game_is_over (self->game))
    return;

  self->hint = bridge_hint_find_next (&self->hint, &workings);
  self->progress.hinted |= bridge_bit (self->hint.deduction.cell.step);
  if (bridge_hint_marks_pane (&self->hint))
    self->progress.pencil = bridge_sides_with (self->progress.pencil, self->hint.deduction.cell);
  g_signal_emit (self, changed_signal, 0);
}

const BridgeHint *
bridge_riddle_get_hint (const BridgeRiddle *self)
{
  return &self->hint;
}

/* Or a sweep would lead onto the broken pane again. */
static void
erase_refuted_marks (BridgeRiddle *self)
{
  const BridgeSides pencil = self->progress.pencil;
  const guint32 refuted = bridge_sides_find_clashes (pencil, get_trodden (self));

  self->progress.pencil = bridge_sides_within (pencil, ~refuted);
  self->progress.attempt = bridge_game_get_attempts (self->game);
}

static void
on_game_changed (BridgeRiddle *self)
{
  if (bridge_game_get_attempts (self->game) > self->progress.attempt)
    erase_refuted_marks (self);
  if (bridge_game_is_over (self->game))
    set_clock (self, NULL);
  note_deed (self);
}

static void
bridge_riddle_finalize (GObject *object)
{
  BridgeRiddle *self = BRIDGE_RIDDLE (object);

  g_clear_object (&self->game);
  g_clear_object (&self->clock);
  g_free (self->signs);
  G_OBJECT_CLASS (bridge_riddle_parent_class)->finalize (object);
}

static void
bridge_riddle_class_init (BridgeRiddleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_riddle_finalize;
  changed_signal = bridge_signal_new ("changed", BRIDGE_TYPE_RIDDLE, G_TYPE_NONE);
}

static void
bridge_riddle_init (BridgeRiddle *self)
{
  self->progress.attempt = 1;
}

BridgeRiddle *
bridge_riddle_new (Bridge *bridge, BridgeGrade grade)
{
  BridgeRiddle *self = g_object_new (BRIDGE_TYPE_RIDDLE, NULL);

  self->game = bridge_game_new (bridge);
  self->grade = grade;
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

BridgeRiddle *
bridge_riddle_new_with_signs (Bridge *bridge, const BridgeSigns *signs)
{
  BridgeRiddle *self = bridge_riddle_new (bridge, signs->grade);

  self->signs = g_memdup2 (signs, sizeof *signs);
  return self;
}
