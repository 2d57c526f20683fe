/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-round.h"

#include "rules/bridge-signal.h"

struct _BridgeRound {
  GObject parent_instance;

  BridgeFinish so_far;    /* without what the game can tell */
  const BridgeKind *kind; /* the challenge's */
  GObject *play;
  BridgeScore friend_score;
  gboolean dropped;
};

G_DEFINE_FINAL_TYPE (BridgeRound, bridge_round, G_TYPE_OBJECT)

static guint changed_signal;

static void
bridge_round_finalize (GObject *object)
{
  g_clear_object (&BRIDGE_ROUND (object)->play);
  G_OBJECT_CLASS (bridge_round_parent_class)->finalize (object);
}

static void
bridge_round_class_init (BridgeRoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_round_finalize;
  changed_signal = bridge_signal_new ("changed", BRIDGE_TYPE_ROUND, G_TYPE_NONE);
}

static void
bridge_round_init (BridgeRound *self)
{
}

static void
on_changed (BridgeRound *self)
{
  g_signal_emit (self, changed_signal, 0);
}

BridgeRound *
bridge_round_new_for_play (const BridgeFinish *so_far, GObject *play)
{
  if (play == NULL)
    return NULL;

  BridgeRound *self = g_object_new (BRIDGE_TYPE_ROUND, NULL);
  self->so_far = *so_far;
  self->kind = so_far->challenge.kind;
  self->play = play;
  g_signal_connect_object (play, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

BridgeRound *
bridge_round_begin (BridgeChallenge challenge, const GDate *today)
{
  GObject *play = challenge.kind->begin (&challenge);
  const guint64 id = (guint64) g_random_int () << 32 | g_random_int ();

  return bridge_round_new_for_play (&(BridgeFinish){ id, *today, .challenge = challenge }, play);
}

guint64
bridge_round_get_id (const BridgeRound *self)
{
  return self->so_far.id;
}

gboolean
bridge_round_is_assisted (const BridgeRound *self)
{
  return self->so_far.assisted;
}

const BridgeChallenge *
bridge_round_get_challenge (const BridgeRound *self)
{
  return &self->so_far.challenge;
}

BridgeGame *
bridge_round_get_game (const BridgeRound *self)
{
  return self->kind->get_game (self->play);
}

gpointer
bridge_round_get_play (const BridgeRound *self)
{
  return self->play;
}

const BridgeScore *
bridge_round_get_friend (const BridgeRound *self)
{
  return &self->friend_score;
}

void
bridge_round_set_friend (BridgeRound *self, const BridgeScore *score)
{
  self->friend_score = *score;
}

gboolean
bridge_round_is_over (const BridgeRound *self)
{
  return self->dropped || self->kind->is_over (self->play);
}

gboolean
bridge_round_is_interlude (const BridgeRound *self)
{
  return !bridge_game_awaits_player (bridge_round_get_game (self)) && !bridge_round_is_over (self);
}

void
bridge_round_beat (BridgeRound *self)
{
  if (bridge_round_is_interlude (self) && !bridge_game_show_next (bridge_round_get_game (self)))
    self->kind->go_on (self->play);
}

gboolean
bridge_round_has_moves (const BridgeRound *self)
{
  return bridge_game_get_known_steps (bridge_round_get_game (self)) > 0 ||
         (self->kind->has_progress != NULL && self->kind->has_progress (self->play));
}

BridgeTriumph
bridge_round_get_triumph (const BridgeRound *self)
{
  const BridgeFinish finish = bridge_round_get_finish (self);

  if (!bridge_round_is_over (self))
    return BRIDGE_TRIUMPH_STAGE;

  return bridge_finish_is_flawless (&finish) ? BRIDGE_TRIUMPH_FLAWLESS : BRIDGE_TRIUMPH_WIN;
}

void
bridge_round_mark_assisted (BridgeRound *self)
{
  self->so_far.assisted = TRUE;
}

void
bridge_round_watch (BridgeRound *self, BridgeClock *clock)
{
  if (self->kind->watch != NULL)
    self->kind->watch (self->play, clock);
}

gboolean
bridge_round_is_for (const BridgeRound *self, const BridgeChallenge *asked)
{
  const BridgeChallenge *own = &self->so_far.challenge;

  if (bridge_round_is_over (self) || own->source == BRIDGE_SOURCE_PRACTICE)
    return FALSE;
  if (!bridge_challenge_is_shared (asked))
    return own->kind == asked->kind && own->kind->one_at_a_time;
  return bridge_challenge_matches (own, asked) &&
         (bridge_round_has_moves (self) || own->grade == asked->grade);
}

void
bridge_round_take_over (BridgeRound *self, const BridgeRound *asked)
{
  BridgeChallenge *own = &self->so_far.challenge;

  if (asked->friend_score.attempts > 0)
    self->friend_score = asked->friend_score;
  if (own->source == BRIDGE_SOURCE_DAY || !bridge_challenge_is_shared (&asked->so_far.challenge))
    return;

  own->source = asked->so_far.challenge.source;
  own->day = asked->so_far.challenge.day;
}

/* A shared run could be begun afresh for another look at its first path. */
gboolean
bridge_round_must_be_kept (const BridgeRound *self)
{
  if (bridge_round_is_over (self))
    return FALSE;
  if (bridge_challenge_is_shared (&self->so_far.challenge))
    return bridge_round_has_moves (self) || bridge_game_is_known (bridge_round_get_game (self), 0);
  return self->kind->one_at_a_time && bridge_round_has_moves (self);
}

void
bridge_round_drop (BridgeRound *self)
{
  self->dropped = TRUE;
}

BridgeFinish
bridge_round_get_finish (const BridgeRound *self)
{
  const BridgeGame *game = bridge_round_get_game (self);
  BridgeFinish finish = self->so_far;

  finish.bridge = bridge_get_number (bridge_game_get_bridge (game));
  finish.dropped = self->dropped;
  finish.won = bridge_game_get_state (game) == BRIDGE_STATE_WON;
  finish.attempts = bridge_game_get_attempts (game);
  self->kind->finish (self->play, &finish);
  return finish;
}
