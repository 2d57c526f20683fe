/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-riddle.h"

#include <glib/gi18n.h>

#include "riddle/bridge-bits.h"
#include "riddle/bridge-progress.h"
#include "riddle/bridge-sign-maker.h"
#include "riddle/bridge-sign-words.h"
#include "rules/bridge-error.h"

enum {
  SECOND = 1000,
  KEEP_MS = 8 * SECOND, /* with the write, a kill then loses under ten seconds */
};

struct _BridgeRiddle {
  BridgeRound parent_instance;

  BridgeSigns signs; /* none until they are needed */
  BridgeProgress progress;
  BridgeMarkLog log; /* its present state is the progress's pencil */
  BridgeHint hint;
  BridgeTimer keep; /* has a clock while the time runs */
  gint64 since;
};

G_DEFINE_FINAL_TYPE (BridgeRiddle, bridge_riddle, BRIDGE_TYPE_ROUND)

static BridgeGame *
get_game (const BridgeRiddle *self)
{
  return bridge_round_get_game (&self->parent_instance);
}

static gboolean
is_lesson (const BridgeRiddle *self)
{
  return bridge_round_get_challenge (&self->parent_instance)->kind == BRIDGE_KIND_LESSON;
}

const BridgeSigns *
bridge_riddle_get_signs (BridgeRiddle *self)
{
  if (is_lesson (self))
    return &bridge_lesson_signs;

  if (self->signs.count == 0)
    self->signs = bridge_signs_make (bridge_game_get_bridge (get_game (self)),
                                     bridge_round_get_challenge (BRIDGE_ROUND (self))->grade);
  return &self->signs;
}

static BridgeProgress
get_progress (const BridgeRound *round)
{
  const BridgeRiddle *self = (const BridgeRiddle *) round;
  BridgeClock *clock = self->keep.clock;
  const gint64 running = clock != NULL ? bridge_clock_get_ms (clock) - self->since : 0;
  BridgeProgress now = self->progress;

  now.milliseconds = (guint) MIN (now.milliseconds + running, BRIDGE_MAX_SECONDS * 1000L);
  return now;
}

static void
set_clock (BridgeRiddle *self, BridgeClock *clock)
{
  self->progress = get_progress (BRIDGE_ROUND (self));
  g_set_object (&self->keep.clock, clock);
  bridge_timer_stop (&self->keep);
  if (clock == NULL)
    return;

  self->since = bridge_clock_get_ms (clock);
  bridge_timer_start (&self->keep, KEEP_MS);
}

static void
keep_time (BridgeRiddle *self)
{
  bridge_timer_start (&self->keep, KEEP_MS);
  bridge_round_changed (BRIDGE_ROUND (self));
}

static void
watch (BridgeRound *round, BridgeClock *clock)
{
  BridgeRiddle *self = BRIDGE_RIDDLE (round);

  if (clock == self->keep.clock || bridge_round_is_over (round) || is_lesson (self))
    return;

  set_clock (self, clock);
  bridge_round_changed (round);
}

gboolean
bridge_riddle_is_veiled (const BridgeRiddle *self)
{
  return self->keep.clock == NULL && !is_lesson (self) && !bridge_game_is_over (get_game (self));
}

static BridgeSides
get_path (const BridgeRiddle *self)
{
  return bridge_sides_of_path (bridge_game_get_bridge (get_game (self)));
}

/* A step that broke is proved too, to be on the other side. */
static BridgeSides
get_proved (const BridgeRiddle *self, const BridgeGame *shown)
{
  return bridge_sides_within (get_path (self),
                              bridge_bits_below (bridge_game_get_known_steps (shown)));
}

BridgeSides
bridge_riddle_get_marks (const BridgeRiddle *self, const BridgeGame *shown)
{
  return bridge_sides_join (self->progress.pencil, get_proved (self, shown));
}

/* The lesson goes on as far as its marks are right. */
const BridgeTeaching *
bridge_riddle_find_teaching (const BridgeRiddle *self, const BridgeGame *shown)
{
  const guint32 to_do =
      bridge_sides_find_changes (bridge_riddle_get_marks (self, shown), get_path (self));

  if (!is_lesson (self) || bridge_game_get_state (shown) != BRIDGE_STATE_CROSSING)
    return NULL;

  return &bridge_lesson_teachings[to_do != 0 ? bridge_bits_first (to_do)
                                             : bridge_lesson_signs.length];
}

/* Lit signs stay lit while the player works on their step. */
static void
close_hint (BridgeRiddle *self)
{
  const guint32 settled = bridge_riddle_get_marks (self, get_game (self)).steps;

  if (self->hint.stage != BRIDGE_HINT_LOOK || settled & bridge_bit (self->hint.deduction.cell.step))
    self->hint = (BridgeHint){ 0 };
}

static void
follow_log (BridgeRiddle *self)
{
  self->progress.pencil = bridge_mark_log_get (&self->log);
  close_hint (self);
  bridge_round_changed (BRIDGE_ROUND (self));
}

static gboolean
require_crossing (const BridgeRiddle *self, GError **error)
{
  return bridge_game_get_state (get_game (self)) == BRIDGE_STATE_CROSSING ||
         bridge_refuse_state (error, bridge_game_get_hint (get_game (self)));
}

static gboolean
require_open (const BridgeRiddle *self, guint step, GError **error)
{
  if (step >= bridge_game_get_length (get_game (self)))
    return bridge_refuse_argument (error, bridge_game_get_hint (get_game (self)));
  if (!bridge_game_is_known (get_game (self), step))
    return TRUE;

  g_set_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT,
               _ ("Step %u is proved, and keeps its mark."), step + 1);
  return FALSE;
}

gboolean
bridge_riddle_toggle_mark (BridgeRiddle *self, BridgeCell cell, GError **error)
{
  const BridgeSides pencil = self->progress.pencil;

  if (!require_crossing (self, error) || !require_open (self, cell.step, error))
    return FALSE;

  bridge_mark_log_add (&self->log, bridge_sides_have (pencil, cell)
                                       ? bridge_sides_within (pencil, ~bridge_bit (cell.step))
                                       : bridge_sides_with (pencil, cell));
  follow_log (self);
  return TRUE;
}

gboolean
bridge_riddle_mark_on (BridgeRiddle *self, BridgeCell cell)
{
  if (!require_crossing (self, NULL) || !require_open (self, cell.step, NULL))
    return FALSE;

  if (bridge_riddle_can_retrace (self, BRIDGE_REDO))
    bridge_mark_log_add (&self->log, self->progress.pencil); /* the stroke was undone midway */
  bridge_mark_log_amend (&self->log, bridge_sides_with (self->progress.pencil, cell));
  follow_log (self);
  return TRUE;
}

static guint32
get_open_steps (const BridgeRiddle *self)
{
  return require_crossing (self, NULL) ? ~get_proved (self, get_game (self)).steps : 0;
}

gboolean
bridge_riddle_can_clear_marks (const BridgeRiddle *self)
{
  return (self->progress.pencil.steps & get_open_steps (self)) != 0;
}

void
bridge_riddle_clear_marks (BridgeRiddle *self)
{
  if (!bridge_riddle_can_clear_marks (self))
    return;

  bridge_mark_log_add (&self->log, (BridgeSides){ 0 });
  follow_log (self);
}

gboolean
bridge_riddle_can_retrace (const BridgeRiddle *self, BridgeWay way)
{
  return bridge_mark_log_find (&self->log, way, get_open_steps (self)) >= 0;
}

void
bridge_riddle_retrace (BridgeRiddle *self, BridgeWay way)
{
  if (!bridge_riddle_can_retrace (self, way))
    return;

  self->log.now = bridge_mark_log_find (&self->log, way, get_open_steps (self));
  follow_log (self);
}

static gboolean
step_onto_mark (BridgeGame *game, BridgeSides marks)
{
  const guint32 step = bridge_bit (bridge_game_get_position (game));

  return marks.steps & step &&
         bridge_game_move (game, marks.upper & step ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN, NULL);
}

gboolean
bridge_riddle_cross (BridgeRiddle *self, GError **error)
{
  const BridgeSides marks = bridge_riddle_get_marks (self, get_game (self));
  guint steps = 0;

  while (step_onto_mark (get_game (self), marks))
    steps++;
  if (steps == 0 && require_crossing (self, error))
    g_set_error (error, BRIDGE_ERROR, BRIDGE_ERROR_WRONG_STATE,
                 _ ("Mark a pane of step %u first. Cross then walks along your marks."),
                 bridge_game_get_position (get_game (self)) + 1);
  return steps > 0;
}

static void
mark_for_hint (BridgeRiddle *self)
{
  self->progress.pencil = bridge_sides_with (self->progress.pencil, self->hint.deduction.cell);
  bridge_mark_log_add (&self->log, self->progress.pencil);
}

void
bridge_riddle_ask_for_hint (BridgeRiddle *self)
{
  const BridgeWorkings workings = { bridge_riddle_get_signs (self), get_path (self),
                                    bridge_riddle_get_marks (self, get_game (self)) };

  if (bridge_game_is_over (get_game (self)))
    return;

  self->hint = bridge_hint_find_next (&self->hint, &workings);
  self->progress.hinted |= bridge_bit (self->hint.deduction.cell.step);
  if (bridge_hint_marks_pane (&self->hint))
    mark_for_hint (self);
  bridge_round_changed (BRIDGE_ROUND (self));
}

const BridgeHint *
bridge_riddle_get_hint (const BridgeRiddle *self)
{
  return &self->hint;
}

static BridgeSides
get_held (const BridgeRiddle *self, const BridgeGame *shown)
{
  return bridge_sides_within (get_path (self),
                              bridge_bits_below (bridge_game_get_position (shown)));
}

static guint32
find_lit (BridgeRiddle *self, const BridgeGame *shown)
{
  const BridgeTeaching *teaching = bridge_riddle_find_teaching (self, shown);

  if (bridge_game_get_map (shown)->fell)
    return bridge_solver_find_telling_signs (bridge_riddle_get_signs (self), get_held (self, shown),
                                             bridge_game_get_position (shown));
  if (self->hint.stage == BRIDGE_HINT_NONE && teaching != NULL)
    return teaching->lit;

  return self->hint.deduction.signs;
}

BridgeSignLooks
bridge_riddle_find_looks (BridgeRiddle *self, const BridgeGame *shown)
{
  return bridge_sign_looks_find (bridge_riddle_get_signs (self),
                                 bridge_riddle_get_marks (self, shown), find_lit (self, shown));
}

static BridgeFallWords
explain_fall (BridgeRound *round, const BridgeGame *shown)
{
  BridgeRiddle *self = BRIDGE_RIDDLE (round);
  const guint32 lit = find_lit (self, shown);
  char *pointer = g_strdup_printf (bridge_bits_count (lit) == 1
                                       ? _ ("The lit sign could have told you step %u.")
                                       : _ ("The lit signs could have told you step %u."),
                                   bridge_game_get_position (shown) + 1);
  char *signs = bridge_signs_format (bridge_riddle_get_signs (self),
                                     bridge_riddle_is_veiled (self) ? 0 : lit);

  /* Translators: a fall on a new step of a riddle, which was a mistake. */
  return (BridgeFallWords){ _ ("Not That Pane"), pointer, signs };
}

static void
on_game_changed (BridgeRiddle *self, const BridgeGame *game)
{
  if (bridge_game_is_over (game))
    set_clock (self, NULL);
  close_hint (self);
}

/* The riddle hears of a change before the round tells anyone else. */
static void
begin_game (BridgeRound *round, Bridge *bridge)
{
  BridgeGame *game = bridge_game_new (bridge);

  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), round, G_CONNECT_SWAPPED);
  bridge_round_set_game (round, game);
}

static void
begin (BridgeRound *round, Bridge *bridge, BridgeChallenge *challenge)
{
  begin_game (round, bridge);
  if (challenge->grade != BRIDGE_GRADE_NONE)
    challenge->grade = bridge_riddle_get_signs (BRIDGE_RIDDLE (round))->grade;
}

static gboolean
resume (BridgeRound *round, Bridge *bridge, const char *const *notes)
{
  BridgeRiddle *self = BRIDGE_RIDDLE (round);

  begin_game (round, bridge);
  if (!bridge_progress_read_notes (&self->progress, notes, bridge_get_length (bridge)))
    return FALSE;

  bridge_mark_log_amend (&self->log, self->progress.pencil);
  return TRUE;
}

static void
append_notes (const BridgeRound *round, GString *line)
{
  const BridgeProgress progress = get_progress (round);

  bridge_progress_append_notes (&progress, line);
}

/* For a shared riddle time alone counts, or it could be studied and then begun afresh. */
static gboolean
is_begun (const BridgeRound *round)
{
  const BridgeProgress progress = get_progress (round);
  const gboolean shared = bridge_challenge_is_shared (bridge_round_get_challenge (round));

  return progress.pencil.steps != 0 || progress.hinted != 0 ||
         (shared && progress.milliseconds >= SECOND);
}

static void
finish_riddle (const BridgeRound *round, BridgeFinish *finish)
{
  const BridgeProgress progress = get_progress (round);

  bridge_finish_trace (finish, bridge_round_get_game (round));
  finish->hints = bridge_bits_count (progress.hinted);
  finish->seconds = (progress.milliseconds + SECOND - 1) / SECOND;
}

static void
bridge_riddle_finalize (GObject *object)
{
  set_clock (BRIDGE_RIDDLE (object), NULL);
  bridge_mark_log_clear (&BRIDGE_RIDDLE (object)->log);
  G_OBJECT_CLASS (bridge_riddle_parent_class)->finalize (object);
}

static void
bridge_riddle_class_init (BridgeRiddleClass *klass)
{
  BridgeRoundClass *round_class = BRIDGE_ROUND_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bridge_riddle_finalize;
  round_class->begin = begin;
  round_class->resume = resume;
  round_class->finish = finish_riddle;
  round_class->is_begun = is_begun;
  round_class->watch = watch;
  round_class->append_notes = append_notes;
  round_class->explain_fall = explain_fall;
}

static void
bridge_riddle_init (BridgeRiddle *self)
{
  self->log = bridge_mark_log_new ();
  self->keep = (BridgeTimer){ .ring = (GSourceOnceFunc) keep_time, .data = self };
}
