/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-run.h"

#include <glib/gi18n.h>

#include "rounds/bridge-run-words.h"
#include "rules/bridge-error.h"
#include "rules/bridge-maker.h"
#include "share/bridge-run-path.h"
#include "typed/bridge-notes.h"

enum {
  FALLS = 3,
  LEAD_IN_MS = 700,
  LIT_MS = 650,
  LIT_MS_LESS_PER_STEP = 17,
  FLOURISH_MS = 900, /* between two bridges */
  MILESTONE_MS = 1900,
};

struct _BridgeRun {
  BridgeRound parent_instance;

  guint earlier_falls; /* before the bridge that it has reached */
  gboolean shown_again;
  guint seen_attempt; /* of the bridge that it was resumed on, whose showing is passed over */
  BridgeTimer beat;   /* has a clock while the run is watched */
};

G_DEFINE_FINAL_TYPE (BridgeRun, bridge_run, BRIDGE_TYPE_ROUND)

static BridgeGame *
get_game (const BridgeRun *self)
{
  return bridge_round_get_game (&self->parent_instance);
}

static guint
count_falls_left (const BridgeRun *self, const BridgeGame *game)
{
  return FALLS - self->earlier_falls - bridge_game_get_n_falls (game);
}

static guint
measure_beat (const BridgeRun *self)
{
  const BridgeGame *game = get_game (self);
  BridgeCell lit;

  if (!bridge_game_is_showing (game))
    return bridge_run_name_milestone (&self->parent_instance, game) != NULL ? MILESTONE_MS
                                                                            : FLOURISH_MS;
  if (!bridge_game_get_lit (game, &lit))
    return LEAD_IN_MS;

  return LIT_MS - LIT_MS_LESS_PER_STEP * bridge_game_get_length (game);
}

static void
schedule_beat (BridgeRun *self)
{
  bridge_timer_stop (&self->beat);
  if (self->beat.clock != NULL && bridge_round_is_interlude (BRIDGE_ROUND (self)))
    bridge_timer_start (&self->beat, measure_beat (self));
}

/* The end of a showing is no move, but it is worth keeping. */
static void
on_shown (BridgeRun *self, const BridgeGame *game)
{
  schedule_beat (self);
  if (!bridge_game_is_showing (game))
    bridge_round_changed (BRIDGE_ROUND (self));
}

static void
begin_attempt (BridgeRun *self, BridgeGame *game)
{
  while (bridge_game_get_attempts (game) == self->seen_attempt && bridge_game_is_showing (game))
    bridge_game_show_next (game);
  schedule_beat (self);
}

static void
on_fell (BridgeRun *self, BridgeGame *game)
{
  if (count_falls_left (self, game) == 0)
    bridge_game_quit (game, NULL);
}

/* Everyone else hears of the last fall before the run answers it. */
static void
begin_game (BridgeRun *self, Bridge *bridge)
{
  const GConnectFlags last = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  BridgeGame *game = bridge_game_new_shown (bridge);

  bridge_round_set_game (BRIDGE_ROUND (self), game);
  g_signal_connect_object (game, "shown", G_CALLBACK (on_shown), self, last);
  g_signal_connect_object (game, "retried", G_CALLBACK (begin_attempt), self, last);
  g_signal_connect_object (game, "fell", G_CALLBACK (on_fell), self, last);
  g_signal_connect_object (game, "won", G_CALLBACK (schedule_beat), self, last);
  begin_attempt (self, game);
}

/* A run that was begun before runs had seeds goes on with the bridges of one that nobody is told.
 */
static Bridge *
make_bridge (guint32 seed, guint length)
{
  g_autoptr (Bridge) spare = seed == 0 ? bridge_make_random (BRIDGE_MAX_LENGTH, NULL) : NULL;

  return bridge_make_for_run (seed != 0 ? seed : bridge_get_number (spare), length);
}

static void
begin (BridgeRound *round, Bridge *of_seed, BridgeChallenge *challenge)
{
  g_autoptr (Bridge) bridge = make_bridge (challenge->seed, BRIDGE_MIN_LENGTH);

  begin_game (BRIDGE_RUN (round), bridge);
}

static void
go_on (BridgeRun *self)
{
  g_autoptr (Bridge) bridge = make_bridge (bridge_round_get_challenge (BRIDGE_ROUND (self))->seed,
                                           bridge_game_get_length (get_game (self)) + 1);

  self->earlier_falls += bridge_game_get_n_falls (get_game (self));
  self->shown_again = FALSE;
  self->seen_attempt = 0;
  begin_game (self, bridge);
  bridge_round_changed (BRIDGE_ROUND (self));
}

void
bridge_run_beat (BridgeRun *self)
{
  if (bridge_round_is_interlude (BRIDGE_ROUND (self)) && !bridge_game_show_next (get_game (self)))
    go_on (self);
}

/* Half a path is of no use to a player who comes back. */
static void
watch (BridgeRound *round, BridgeClock *clock)
{
  BridgeRun *self = BRIDGE_RUN (round);
  BridgeCell lit;

  g_set_object (&self->beat.clock, clock);
  if (clock == NULL && bridge_game_get_lit (get_game (self), &lit))
    bridge_game_show_again (get_game (self));
  schedule_beat (self);
}

/* The attempt that has had its whole showing and no move yet, or 0. */
static guint
find_seen_attempt (const BridgeGame *game)
{
  const gboolean is_poised =
      bridge_game_awaits_player (game) && bridge_game_get_map (game)->n_steps == 0;

  return is_poised ? bridge_game_get_attempts (game) : 0;
}

gboolean
bridge_run_can_show_again (const BridgeRun *self)
{
  return !self->shown_again && find_seen_attempt (get_game (self)) > 0;
}

gboolean
bridge_run_show_again (BridgeRun *self, GError **error)
{
  if (!bridge_run_can_show_again (self))
    return bridge_refuse_state (
        error, _ ("The path is shown again only once for each bridge, before a first step."));

  self->shown_again = TRUE;
  bridge_game_show_again (get_game (self));
  bridge_round_changed (BRIDGE_ROUND (self));
  return TRUE;
}

static void
append_notes (const BridgeRound *round, GString *line)
{
  const BridgeRun *self = (const BridgeRun *) round;

  g_string_append_printf (line, " falls=%u", self->earlier_falls);
  bridge_notes_append_uint (line, "reshown", self->shown_again);
  bridge_notes_append_uint (line, "seen", find_seen_attempt (get_game (self)));
}

static gboolean
resume (BridgeRound *round, Bridge *bridge, const char *const *notes)
{
  BridgeRun *self = BRIDGE_RUN (round);

  self->earlier_falls = FALLS; /* so that the note cannot be left out */
  if (!bridge_notes_read_uint (notes, "falls", &self->earlier_falls) ||
      self->earlier_falls >= FALLS || !bridge_notes_read_uint (notes, "seen", &self->seen_attempt))
    return FALSE;

  self->shown_again = bridge_notes_find (notes, "reshown") != NULL;
  begin_game (self, bridge);
  return TRUE;
}

/* A shared run could be begun afresh for another look at its first path. */
static gboolean
is_begun (const BridgeRound *round)
{
  const BridgeGame *game = bridge_round_get_game (round);

  return bridge_game_get_length (game) > BRIDGE_MIN_LENGTH ||
         (bridge_challenge_is_shared (bridge_round_get_challenge (round)) &&
          bridge_game_is_known (game, 0));
}

static gboolean
goes_on (const BridgeRound *round)
{
  const BridgeGame *game = bridge_round_get_game (round);

  return bridge_game_get_state (game) == BRIDGE_STATE_WON &&
         bridge_game_get_length (game) < BRIDGE_MAX_LENGTH;
}

/* A run that is dropped has simply ended, with the score that it had reached. */
static void
finish_run (const BridgeRound *round, BridgeFinish *finish)
{
  const BridgeMap *last = bridge_game_get_map (bridge_round_get_game (round));

  finish->dropped = FALSE;
  finish->fell_at = last->fell ? last->n_steps : 0;
}

static char *
describe_stakes (const BridgeRound *round, const BridgeGame *shown)
{
  return bridge_run_describe_stakes (round, shown,
                                     count_falls_left ((const BridgeRun *) round, shown));
}

static void
bridge_run_finalize (GObject *object)
{
  bridge_timer_stop (&BRIDGE_RUN (object)->beat);
  g_clear_object (&BRIDGE_RUN (object)->beat.clock);
  G_OBJECT_CLASS (bridge_run_parent_class)->finalize (object);
}

static void
play_for_record (BridgeRoundClass *round_class)
{
  round_class->goes_on = goes_on;
  round_class->name_milestone = bridge_run_name_milestone;
  round_class->describe_heading = bridge_run_describe_heading;
  round_class->describe_stakes = describe_stakes;
  round_class->help_costs_record = TRUE;
}

static void
bridge_run_class_init (BridgeRunClass *klass)
{
  BridgeRoundClass *round_class = BRIDGE_ROUND_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bridge_run_finalize;
  round_class->begin = begin;
  round_class->resume = resume;
  round_class->finish = finish_run;
  round_class->is_begun = is_begun;
  round_class->watch = watch;
  round_class->append_notes = append_notes;
  play_for_record (round_class);
}

static void
bridge_run_init (BridgeRun *self)
{
  self->beat = (BridgeTimer){ .ring = (GSourceOnceFunc) bridge_run_beat, .data = self };
}
