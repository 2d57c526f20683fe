/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-round.h"

#include "rules/bridge-signal.h"

typedef struct {
  BridgeFinish so_far; /* without what the game can tell */
  BridgeGame *game;
  BridgeScore friend_score;
  BridgeStakes stakes;
} BridgeRoundPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BridgeRound, bridge_round, G_TYPE_OBJECT)

static guint changed_signal;
static guint weighed_signal;

static BridgeRoundPrivate *
get_private (const BridgeRound *self)
{
  return bridge_round_get_instance_private ((BridgeRound *) self);
}

static const BridgeRoundClass *
get_class (const BridgeRound *self)
{
  return BRIDGE_ROUND_GET_CLASS ((BridgeRound *) self);
}

static void
bridge_round_finalize (GObject *object)
{
  g_clear_object (&get_private (BRIDGE_ROUND (object))->game);
  G_OBJECT_CLASS (bridge_round_parent_class)->finalize (object);
}

static void
bridge_round_class_init (BridgeRoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_round_finalize;
  changed_signal = bridge_signal_new ("changed", BRIDGE_TYPE_ROUND, G_TYPE_NONE);
  weighed_signal = bridge_signal_new ("weighed", BRIDGE_TYPE_ROUND, G_TYPE_NONE);
}

static void
bridge_round_init (BridgeRound *self)
{
}

BridgeRound *
bridge_round_new (GType type, const BridgeFinish *so_far, const char *const *notes)
{
  g_autoptr (BridgeRound) self = g_object_new (type, NULL);
  g_autoptr (Bridge) bridge = bridge_new_from_number (so_far->bridge, NULL);

  get_private (self)->so_far = *so_far;
  if (notes == NULL)
    get_class (self)->begin (self, bridge, &get_private (self)->so_far.challenge);
  else if (!get_class (self)->resume (self, bridge, notes))
    return NULL;

  return g_steal_pointer (&self);
}

void
bridge_round_changed (BridgeRound *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
bridge_round_set_game (BridgeRound *self, BridgeGame *game)
{
  g_clear_object (&get_private (self)->game);
  get_private (self)->game = game;
  g_signal_connect_object (game, "changed", G_CALLBACK (bridge_round_changed), self,
                           G_CONNECT_SWAPPED);
}

guint64
bridge_round_get_id (const BridgeRound *self)
{
  return get_private (self)->so_far.id;
}

const BridgeChallenge *
bridge_round_get_challenge (const BridgeRound *self)
{
  return &get_private (self)->so_far.challenge;
}

BridgeGame *
bridge_round_get_game (const BridgeRound *self)
{
  return get_private (self)->game;
}

BridgeFinish
bridge_round_get_finish (const BridgeRound *self)
{
  const BridgeGame *game = bridge_round_get_game (self);
  BridgeFinish finish = get_private (self)->so_far;

  finish.bridge = bridge_get_number (bridge_game_get_bridge (game));
  finish.won = bridge_game_get_state (game) == BRIDGE_STATE_WON;
  finish.attempts = bridge_game_get_attempts (game);
  get_class (self)->finish (self, &finish);
  return finish;
}

void
bridge_round_append_notes (const BridgeRound *self, GString *line)
{
  if (get_class (self)->append_notes != NULL)
    get_class (self)->append_notes (self, line);
}

const BridgeScore *
bridge_round_get_friend (const BridgeRound *self)
{
  return &get_private (self)->friend_score;
}

void
bridge_round_set_friend (BridgeRound *self, const BridgeScore *score)
{
  get_private (self)->friend_score = *score;
}

const BridgeStakes *
bridge_round_get_stakes (const BridgeRound *self)
{
  return &get_private (self)->stakes;
}

void
bridge_round_set_stakes (BridgeRound *self, const BridgeStakes *stakes)
{
  get_private (self)->stakes = *stakes;
  g_signal_emit (self, weighed_signal, 0);
}

gboolean
bridge_round_is_begun (const BridgeRound *self)
{
  return bridge_game_get_known_steps (bridge_round_get_game (self)) > 0 ||
         (get_class (self)->is_begun != NULL && get_class (self)->is_begun (self));
}

gboolean
bridge_round_is_over (const BridgeRound *self)
{
  const gboolean goes_on = get_class (self)->goes_on != NULL && get_class (self)->goes_on (self);

  return get_private (self)->so_far.dropped ||
         (bridge_game_is_over (bridge_round_get_game (self)) && !goes_on);
}

gboolean
bridge_round_is_interlude (const BridgeRound *self)
{
  return !bridge_game_awaits_player (bridge_round_get_game (self)) && !bridge_round_is_over (self);
}

void
bridge_round_watch (BridgeRound *self, BridgeClock *clock)
{
  if (get_class (self)->watch != NULL)
    get_class (self)->watch (self, clock);
}

void
bridge_round_mark_assisted (BridgeRound *self)
{
  get_private (self)->so_far.assisted = TRUE;
}

gboolean
bridge_round_is_assisted (const BridgeRound *self)
{
  return get_private (self)->so_far.assisted;
}

gboolean
bridge_round_has_record_at_stake (const BridgeRound *self)
{
  return get_class (self)->help_costs_record && !bridge_round_is_assisted (self) &&
         !bridge_round_is_over (self);
}

/* A random bridge that happens to be like a day's is another game, and nobody can know of it. */
static gboolean
can_stand_in (BridgeSource own, BridgeSource asked)
{
  return own != BRIDGE_SOURCE_PRACTICE &&
         (own != BRIDGE_SOURCE_RANDOM || asked != BRIDGE_SOURCE_DAY);
}

gboolean
bridge_round_is_for (const BridgeRound *self, const BridgeChallenge *asked)
{
  const BridgeChallenge *own = bridge_round_get_challenge (self);

  if (bridge_round_is_over (self))
    return FALSE;
  if (!bridge_challenge_is_shared (asked))
    return own->kind == asked->kind &&
           (own->kind == BRIDGE_KIND_RUN ||
            (own->kind == BRIDGE_KIND_LESSON && own->seed == asked->seed));

  return can_stand_in (own->source, asked->source) && bridge_challenge_matches (own, asked) &&
         (bridge_round_is_begun (self) || own->grade == asked->grade);
}

void
bridge_round_take_over (BridgeRound *self, const BridgeRound *asked)
{
  BridgeChallenge *own = &get_private (self)->so_far.challenge;
  const BridgeChallenge *theirs = bridge_round_get_challenge (asked);

  if (bridge_round_get_friend (asked)->attempts > 0)
    bridge_round_set_friend (self, bridge_round_get_friend (asked));
  if (own->source == BRIDGE_SOURCE_DAY || !bridge_challenge_is_shared (theirs))
    return;

  own->source = theirs->source;
  own->day = theirs->day;
}

void
bridge_round_judge_day (BridgeRound *self)
{
  const BridgeFinish finish = bridge_round_get_finish (self);

  get_private (self)->so_far.lost_day = bridge_finish_is_in_time (&finish) &&
                                        bridge_finish_get_ending (&finish) < BRIDGE_ENDING_SOLVED;
}

void
bridge_round_drop (BridgeRound *self)
{
  get_private (self)->so_far.dropped = TRUE;
}
