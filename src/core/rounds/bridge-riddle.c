/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-riddle.h"

#include <glib/gi18n.h>

#include "making/bridge-sign-maker.h"
#include "reasons/bridge-hint.h"
#include "reasons/bridge-lesson.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-progress.h"
#include "riddle/bridge-sign-words.h"
#include "riddle/bridge-solver.h"

enum {
  SECOND = 1000,
  KEEP_MS = 8 * SECOND, /* with the write, a kill then loses under ten seconds */
};

struct _BridgeRiddle {
  BridgeRound parent_instance;

  BridgeSigns signs;       /* none until they are needed */
  BridgeProgress progress; /* get_progress () brings its pencil and time up to date */
  BridgeMarks *marks;
  BridgeHint hint; /* has no booklet unless one is open. That of a walkthrough always is. */
  gboolean is_walkthrough;
  BridgeTimer keep; /* has a clock while the time runs */
  gint64 since;
};

G_DEFINE_FINAL_TYPE (BridgeRiddle, bridge_riddle, BRIDGE_TYPE_ROUND)

static BridgeGame *
get_game (const BridgeRiddle *self)
{
  return bridge_round_get_game (&self->parent_instance);
}

static const BridgeLesson *
find_lesson (const BridgeRiddle *self)
{
  const BridgeChallenge *challenge = bridge_round_get_challenge (&self->parent_instance);

  return challenge->kind == BRIDGE_KIND_LESSON ? bridge_lesson_find (challenge->seed) : NULL;
}

gboolean
bridge_riddle_is_timed (const BridgeRiddle *self)
{
  return find_lesson (self) == NULL && !self->is_walkthrough;
}

const BridgeSigns *
bridge_riddle_get_signs (BridgeRiddle *self)
{
  if (self->signs.count == 0)
    self->signs = find_lesson (self) != NULL
                      ? bridge_lesson_get_signs (find_lesson (self))
                      : bridge_signs_make (bridge_game_get_bridge (get_game (self)),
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

  now.pencil = bridge_marks_get_pencil (self->marks);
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

  if (clock == self->keep.clock || bridge_round_is_over (round) || !bridge_riddle_is_timed (self))
    return;

  set_clock (self, clock);
  bridge_round_changed (round);
}

gboolean
bridge_riddle_is_veiled (const BridgeRiddle *self)
{
  return self->keep.clock == NULL && bridge_riddle_is_timed (self) &&
         !bridge_game_is_over (get_game (self));
}

static BridgeSides
get_path (const BridgeRiddle *self)
{
  return bridge_sides_of_path (bridge_game_get_bridge (get_game (self)));
}

BridgeMarks *
bridge_riddle_get_marks (const BridgeRiddle *self)
{
  return self->marks;
}

static BridgeSides
get_all_marks (const BridgeRiddle *self)
{
  return bridge_marks_get_all (self->marks, get_game (self));
}

const BridgeBooklet *
bridge_riddle_get_booklet (const BridgeRiddle *self)
{
  return self->hint.booklet;
}

BridgePage
bridge_riddle_find_page (const BridgeRiddle *self, const BridgeGame *shown)
{
  if (bridge_game_get_state (shown) != BRIDGE_STATE_CROSSING || bridge_riddle_is_veiled (self))
    return (BridgePage){ 0 };
  if (self->hint.booklet != NULL)
    return *bridge_booklet_get_open_page (self->hint.booklet);
  if (find_lesson (self) != NULL)
    return bridge_lesson_find_page (find_lesson (self), bridge_marks_get_all (self->marks, shown));
  return (BridgePage){ 0 };
}

static void
close_hint_if_spent (BridgeRiddle *self)
{
  if (self->hint.booklet != NULL && bridge_hint_is_spent (&self->hint, get_all_marks (self)))
    g_clear_pointer (&self->hint.booklet, bridge_booklet_free);
}

void
bridge_riddle_close_hint (BridgeRiddle *self)
{
  g_clear_pointer (&self->hint.booklet, bridge_booklet_free);
  bridge_round_changed (BRIDGE_ROUND (self));
}

static void
on_marks_changed (BridgeRiddle *self)
{
  close_hint_if_spent (self);
  bridge_round_changed (BRIDGE_ROUND (self));
}

/* They are no change of the player's, which might close the hint. */
static void
take_marks_of_page (BridgeRiddle *self, const BridgePage *page)
{
  const BridgeSides kept =
      bridge_sides_within (bridge_marks_get_pencil (self->marks), ~page->wipes);

  g_signal_handlers_block_by_func (self->marks, on_marks_changed, self);
  bridge_marks_replace (self->marks, bridge_sides_join (kept, page->marks));
  g_signal_handlers_unblock_by_func (self->marks, on_marks_changed, self);
}

void
bridge_riddle_turn_pages (BridgeRiddle *self, int count)
{
  BridgeBooklet *booklet = self->hint.booklet;

  g_return_if_fail (booklet != NULL);

  booklet->at = CLAMP ((int) booklet->at + count, 0, (int) bridge_booklet_get_last (booklet));
  take_marks_of_page (self, bridge_booklet_get_open_page (booklet));
  bridge_round_changed (BRIDGE_ROUND (self));
}

void
bridge_riddle_ask_for_hint (BridgeRiddle *self)
{
  const BridgePosition position = { bridge_riddle_get_signs (self), get_all_marks (self) };

  if (bridge_game_get_state (get_game (self)) != BRIDGE_STATE_CROSSING)
    return;

  close_hint_if_spent (self);

  const gboolean is_open = self->hint.booklet != NULL;
  if (!is_open)
    self->hint = bridge_hint_find (position, get_path (self));
  self->progress.hinted |= bridge_bit (self->hint.step);
  bridge_riddle_turn_pages (self, is_open ? 1 : 0);
}

static guint32
find_telling_signs (BridgeRiddle *self, const BridgeGame *fallen)
{
  const guint step = bridge_game_get_position (fallen);

  return bridge_solver_find_telling_signs (
      bridge_riddle_get_signs (self),
      bridge_sides_within (get_path (self), bridge_bits_below (step)), step);
}

BridgeSignLooks
bridge_riddle_find_looks (BridgeRiddle *self, const BridgeGame *shown)
{
  const BridgePage page = bridge_riddle_find_page (self, shown);
  BridgeSignLooks looks = bridge_sign_looks_find (
      bridge_riddle_get_signs (self), bridge_marks_get_all (self->marks, shown),
      bridge_game_get_map (shown)->fell ? find_telling_signs (self, shown) : page.lit);

  looks.contradicted |= page.broken;
  return looks;
}

static BridgeFallWords
explain_fall (BridgeRound *round, const BridgeGame *shown)
{
  BridgeRiddle *self = BRIDGE_RIDDLE (round);
  const guint32 lit = find_telling_signs (self, shown);
  char *pointer = g_strdup_printf (bridge_bits_count (lit) == 1
                                       ? _ ("The lit sign could have told you step %u.")
                                       : _ ("The lit signs could have told you step %u."),
                                   bridge_game_get_position (shown) + 1);
  char *signs = bridge_signs_format (bridge_riddle_get_signs (self),
                                     bridge_riddle_is_veiled (self) ? 0 : lit);

  /* Translators: a fall on a new step of a riddle, which was a mistake. */
  return (BridgeFallWords){ _ ("Not That Pane"), pointer, signs };
}

/* Lit signs stay lit while the player works on their step, and ghosts do not. */
static void
on_game_changed (BridgeRiddle *self, const BridgeGame *game)
{
  if (bridge_game_is_over (game))
    set_clock (self, NULL);
  if (self->hint.booklet != NULL && self->hint.booklet->at > 0)
    g_clear_pointer (&self->hint.booklet, bridge_booklet_free);
  close_hint_if_spent (self);
}

/* The riddle hears of a change before the round tells anyone else. */
static void
begin_game (BridgeRound *round, Bridge *bridge)
{
  BridgeRiddle *self = BRIDGE_RIDDLE (round);
  BridgeGame *game = bridge_game_new (bridge);

  self->marks = bridge_marks_new (game, self->progress.pencil);
  g_signal_connect_swapped (self->marks, "changed", G_CALLBACK (on_marks_changed), self);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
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
  const gboolean sound = bridge_progress_read_notes (&BRIDGE_RIDDLE (round)->progress, notes,
                                                     bridge_get_length (bridge));

  begin_game (round, bridge);
  return sound;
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
  finish->hinted = progress.hinted;
  finish->hints = bridge_bits_count (progress.hinted);
  finish->seconds = (progress.milliseconds + SECOND - 1) / SECOND;
}

static void
bridge_riddle_finalize (GObject *object)
{
  set_clock (BRIDGE_RIDDLE (object), NULL);
  g_clear_pointer (&BRIDGE_RIDDLE (object)->hint.booklet, bridge_booklet_free);
  g_object_unref (BRIDGE_RIDDLE (object)->marks);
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
  self->keep = (BridgeTimer){ .ring = (GSourceOnceFunc) keep_time, .data = self };
}

BridgeRound *
bridge_riddle_new_walkthrough (const BridgeFinish *finish)
{
  BridgeRiddle *self = BRIDGE_RIDDLE (bridge_round_new (BRIDGE_TYPE_RIDDLE, finish, NULL));

  self->is_walkthrough = TRUE;
  self->hint.booklet =
      bridge_walkthrough_new (bridge_riddle_get_signs (self), bridge_finish_find_trouble (finish));
  return BRIDGE_ROUND (self);
}
