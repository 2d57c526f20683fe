/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-session.h"

#include "bridge-standings.h"
#include "bridge-waiting.h"
#include "rounds/bridge-riddle.h"
#include "rules/bridge-signal.h"

struct _BridgeSession {
  GObject parent_instance;

  BridgeStore *store;
  BridgeClock *clock;
  BridgeSave *save;
  BridgeRound *round;    /* the save's current one, until it is over */
  BridgeRound *previous; /* where Undo leads. It waits in the save too, if it is begun. */
  GSignalGroup *round_signals;
  gboolean assist;
  gboolean watched;
  BridgeFinish finish; /* kept, because the ledger may be cleared while the round is on view */
};

G_DEFINE_FINAL_TYPE (BridgeSession, bridge_session, G_TYPE_OBJECT)

enum {
  PROP_ROUND = 1,
  PROP_CAN_UNDO,
  PROP_ASSIST,
  N_PROPS
};
static GParamSpec *props[N_PROPS];

static guint put_aside_signal;

/*
 * A showing makes steps known with no change to save, so it counts from its beginning. A riddle
 * shows its known steps to everyone.
 */
static void
note_assistance (BridgeSession *self)
{
  const BridgeGame *game = bridge_round_get_game (self->round);

  if (self->assist && !BRIDGE_IS_RIDDLE (self->round) &&
      (bridge_game_is_known (game, 0) || bridge_game_is_showing (game)))
    bridge_round_mark_assisted (self->round);
}

/* What was turned on for another game must not spoil a record that is under way. */
static void
spare_record (BridgeSession *self, const BridgeRound *round)
{
  if (!self->assist || !bridge_round_has_record_at_stake (round) || !bridge_round_is_begun (round))
    return;

  self->assist = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ASSIST]);
}

static void
record (BridgeSession *self, const BridgeRound *round)
{
  const BridgeFinish finish = bridge_round_get_finish (round);

  bridge_store_record (self->store, &finish);
}

static void
keep_round (BridgeSession *self)
{
  note_assistance (self);
  if (self->save->current != NULL && bridge_round_is_over (self->round)) {
    g_ptr_array_add (self->save->aside, g_steal_pointer (&self->save->current));
    bridge_round_judge_day (self->round);
    record (self, self->round);
  }
  bridge_store_save (self->store, self->save);
}

static void
forget_recorded (BridgeSession *self)
{
  if (bridge_waiting_remove_finished (self->save))
    bridge_store_save (self->store, self->save);
}

void
bridge_session_clear_statistics (BridgeSession *self)
{
  bridge_waiting_remove_finished (self->save);
  bridge_store_clear_history (self->store, self->save);
}

static void
drop_surplus (BridgeSession *self)
{
  BridgeRound *round = NULL;

  while ((round = bridge_waiting_find_last (self->save, BRIDGE_MAX_ASIDE)) != NULL) {
    bridge_round_drop (round);
    record (self, round);
  }
}

static gboolean
is_lesson (const BridgeRound *round)
{
  return round != NULL && bridge_round_get_challenge (round)->kind == BRIDGE_KIND_LESSON;
}

/*
 * A lesson leads back to the game that it was taken from, though that may have no mark yet, and
 * past any other lesson.
 */
static gboolean
must_wait (const BridgeRound *left, const BridgeRound *next)
{
  return is_lesson (next) ? !is_lesson (left) : left != NULL && bridge_round_is_begun (left);
}

static void
make_current (BridgeSession *self, BridgeRound *round)
{
  g_autoptr (BridgeRound) left = self->save->current;

  self->save->current = g_object_ref (round);
  if (left != NULL && must_wait (left, round))
    g_ptr_array_add (self->save->aside, g_steal_pointer (&left));
  g_ptr_array_remove (self->save->aside, round);
  g_set_object (&self->round, round);
  g_signal_group_set_target (self->round_signals, round);
  drop_surplus (self);
}

static void
weigh (gpointer data)
{
  BridgeSession *self = data;

  if (self->round == NULL)
    return;

  const BridgeStakes stakes =
      bridge_standings_weigh (bridge_session_get_ledger (self), self->save, self->round);
  bridge_round_set_stakes (self->round, &stakes);
}

static void
watch_round (BridgeSession *self, gboolean watched)
{
  if (self->round != NULL)
    bridge_round_watch (self->round, watched ? self->clock : NULL);
}

void
bridge_session_set_watched (BridgeSession *self, gboolean watched)
{
  if (self->watched == watched)
    return;

  self->watched = watched;
  watch_round (self, watched);
}

static void
set_round (BridgeSession *self, BridgeRound *round)
{
  watch_round (self, FALSE);
  spare_record (self, round);
  make_current (self, round);
  keep_round (self);
  watch_round (self, self->watched);
  bridge_ledger_when_loaded (bridge_session_get_ledger (self), weigh, self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ROUND]);
}

static void
set_previous (BridgeSession *self, BridgeRound *round)
{
  const gboolean could_undo = self->previous != NULL;

  g_set_object (&self->previous, round);
  if (could_undo != (round != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_UNDO]);
}

/* Two slips onto New Bridge in a row must not lead Undo away from the game that had moves in it. */
static void
give_way (BridgeSession *self, BridgeRound *round)
{
  const gboolean in_progress = self->save->current != NULL;
  const gboolean repeats_lesson = is_lesson (self->round) && is_lesson (round);

  if (!repeats_lesson && (self->previous == NULL || must_wait (self->save->current, round)))
    set_previous (self, self->save->current);
  set_round (self, round);
  if (in_progress && !repeats_lesson)
    g_signal_emit (self, put_aside_signal, 0);
}

gboolean
bridge_session_undo (BridgeSession *self)
{
  g_autoptr (BridgeRound) round = self->previous != NULL ? g_object_ref (self->previous) : NULL;

  if (round == NULL)
    return FALSE;

  set_previous (self, NULL);
  if (must_wait (self->save->current, round))
    give_way (self, round);
  else
    set_round (self, round);
  return TRUE;
}

/* Starting a shared bridge afresh would wipe out the falls already taken on it. */
static BridgeRound *
find_unfinished (const BridgeSession *self, const BridgeChallenge *asked)
{
  BridgeRound *kept = bridge_waiting_find (self->save, asked);

  if (kept == NULL && self->previous != NULL && bridge_round_is_for (self->previous, asked))
    return self->previous;
  return kept;
}

void
bridge_session_start (BridgeSession *self, BridgeRound *round)
{
  const gboolean waits = g_ptr_array_find (self->save->aside, round, NULL);
  BridgeRound *earlier = waits ? NULL : find_unfinished (self, bridge_round_get_challenge (round));
  g_autoptr (BridgeRound) next = g_object_ref (earlier != NULL ? earlier : round);

  bridge_round_take_over (next, round);
  if (next == self->round)
    set_round (self, next);
  else if (next == self->previous)
    bridge_session_undo (self);
  else
    give_way (self, next);
}

static void
set_assist (BridgeSession *self, gboolean assist)
{
  if (self->assist == assist)
    return;

  self->assist = assist;
  if (self->save->current != NULL)
    keep_round (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ASSIST]);
}

BridgeRound *
bridge_session_get_round (const BridgeSession *self)
{
  return self->round;
}

const BridgeSave *
bridge_session_get_save (const BridgeSession *self)
{
  return self->save;
}

gboolean
bridge_session_get_assist (const BridgeSession *self)
{
  return self->assist;
}

const BridgeFinish *
bridge_session_get_finish (const BridgeSession *self)
{
  const gboolean entered = self->finish.attempts > 0 && bridge_round_is_over (self->round) &&
                           self->finish.id == bridge_round_get_id (self->round);

  return entered ? &self->finish : NULL;
}

BridgeStore *
bridge_session_get_store (const BridgeSession *self)
{
  return self->store;
}

BridgeLedger *
bridge_session_get_ledger (const BridgeSession *self)
{
  return bridge_store_get_ledger (self->store);
}

BridgeClock *
bridge_session_get_clock (const BridgeSession *self)
{
  return self->clock;
}

GDate
bridge_session_get_today (const BridgeSession *self)
{
  return bridge_clock_get_today (self->clock);
}

/* Signature dictated by GObjectClass.get_property. */
static void
bridge_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BridgeSession *self = BRIDGE_SESSION (object);

  if (id == PROP_ROUND)
    g_value_set_object (value, self->round);
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, self->previous != NULL);
  else if (id == PROP_ASSIST)
    g_value_set_boolean (value, self->assist);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

/* Signature dictated by GObjectClass.set_property. */
static void
bridge_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ASSIST)
    set_assist (BRIDGE_SESSION (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
bridge_session_finalize (GObject *object)
{
  BridgeSession *self = BRIDGE_SESSION (object);

  g_clear_object (&self->round_signals);
  watch_round (self, FALSE);
  g_clear_object (&self->round);
  g_clear_object (&self->previous);
  bridge_save_free (self->save);
  g_object_unref (self->store);
  g_object_unref (self->clock);
  G_OBJECT_CLASS (bridge_session_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  props[PROP_ROUND] = g_param_spec_object ("round", NULL, NULL, BRIDGE_TYPE_ROUND, flags);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_ASSIST] = g_param_spec_boolean ("assist", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bridge_session_class_init (BridgeSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bridge_session_get_property;
  object_class->set_property = bridge_session_set_property;
  object_class->finalize = bridge_session_finalize;
  install_properties (object_class);

  put_aside_signal = bridge_signal_new ("put-aside", BRIDGE_TYPE_SESSION, G_TYPE_NONE);
}

static void
bridge_session_init (BridgeSession *self)
{
  self->save = bridge_save_new ();
  self->round_signals = g_signal_group_new (BRIDGE_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "changed", G_CALLBACK (keep_round), self);
}

static void
note_finish (BridgeSession *self)
{
  const BridgeLedger *ledger = bridge_session_get_ledger (self);

  if (self->round == NULL)
    return;

  const BridgeFinish *finish = bridge_ledger_find (ledger, bridge_round_get_id (self->round));
  if (finish == NULL)
    return;

  self->finish = *finish;
  bridge_standings_rank (ledger, self->save, &self->finish);
}

static void
on_ledger_changed (BridgeSession *self, BridgeLedger *ledger)
{
  note_finish (self);
  bridge_ledger_when_loaded (ledger, weigh, self);
}

static void
follow_store (BridgeSession *self)
{
  BridgeLedger *ledger = bridge_session_get_ledger (self);
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (self->store, "recorded", G_CALLBACK (forget_recorded), self, swap);
  g_signal_connect_object (ledger, "loaded", G_CALLBACK (on_ledger_changed), self, swap);
  g_signal_connect_object (ledger, "entered", G_CALLBACK (on_ledger_changed), self, swap);
}

/* A round that was saved at its end is on its way to the history, and is not shown again. */
static void
resume (BridgeSession *self)
{
  if (self->save->current != NULL && bridge_round_is_over (self->save->current))
    g_ptr_array_add (self->save->aside, g_steal_pointer (&self->save->current));
  g_set_object (&self->round, self->save->current);
  g_signal_group_set_target (self->round_signals, self->round);
  if (self->round != NULL)
    g_set_object (&self->previous, bridge_waiting_find_last (self->save, 0));
}

BridgeSession *
bridge_session_new (const char *directory, BridgeClock *clock)
{
  BridgeSession *self = g_object_new (BRIDGE_TYPE_SESSION, NULL);

  self->clock = g_object_ref (clock);
  self->store = bridge_store_new (directory, self->save);
  follow_store (self);
  resume (self);
  return self;
}
