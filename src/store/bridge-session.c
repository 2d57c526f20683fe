/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-session.h"

#include "bridge-signal.h"
#include "bridge-store.h"

struct _BridgeSession {
  GObject parent_instance;

  BridgeStore *store;
  BridgeRound *round;
  BridgeRound *replaced;
  GSignalGroup *game_signals;
  gboolean assist;
  BridgeEntry entry;
};

G_DEFINE_FINAL_TYPE (BridgeSession, bridge_session, G_TYPE_OBJECT)

enum {
  PROP_ROUND = 1,
  PROP_GAME,
  PROP_CAN_UNDO,
  PROP_ASSIST,
  N_PROPS
};
static GParamSpec *props[N_PROPS];

enum {
  REPLACED,
  FINISHED,
  LOADED,
  PROBLEM,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static gboolean
is_in_progress (const BridgeRound *round)
{
  return round != NULL && !bridge_round_is_over (round);
}

static void
keep_round (BridgeSession *self)
{
  if (self->assist && bridge_round_has_moves (self->round))
    bridge_round_mark_assisted (self->round);
  bridge_store_keep (self->store, self->round);
  if (bridge_round_is_over (self->round))
    g_signal_emit (self, signals[FINISHED], 0, self->round);
}

static void
set_round (BridgeSession *self, BridgeRound *round)
{
  g_set_object (&self->round, round);
  g_signal_group_set_target (self->game_signals, bridge_round_get_game (round));
  keep_round (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ROUND]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
}

static void
set_replaced (BridgeSession *self, BridgeRound *round)
{
  const gboolean could_undo = self->replaced != NULL;

  g_set_object (&self->replaced, round);
  if (could_undo != (round != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_UNDO]);
}

/* Two slips onto New Bridge in a row must not push out the game that had moves in it. */
static void
replace_round (BridgeSession *self, BridgeRound *round)
{
  const gboolean in_progress = is_in_progress (self->round);

  if (in_progress && (self->replaced == NULL || bridge_round_has_moves (self->round)))
    set_replaced (self, self->round);
  set_round (self, round);
  if (in_progress)
    g_signal_emit (self, signals[REPLACED], 0);
}

void
bridge_session_undo (BridgeSession *self)
{
  g_autoptr (BridgeRound) round = self->replaced != NULL ? g_object_ref (self->replaced) : NULL;

  if (round == NULL)
    return;

  set_replaced (self, NULL);
  if (bridge_round_has_moves (self->round))
    replace_round (self, round);
  else
    set_round (self, round);
}

static guint32
bridge_number_of (const BridgeRound *round)
{
  return bridge_get_number (bridge_game_get_bridge (bridge_round_get_game (round)));
}

/* Starting a shared bridge afresh would wipe out the falls already taken on it. */
static gboolean
continues (const BridgeRound *round, const BridgeRound *earlier)
{
  const BridgeOrigin origin = bridge_round_get_info (round)->origin;

  return (origin == BRIDGE_ORIGIN_CODE || origin == BRIDGE_ORIGIN_DAILY) &&
         is_in_progress (earlier) && bridge_number_of (round) == bridge_number_of (earlier);
}

void
bridge_session_start (BridgeSession *self, BridgeRound *round)
{
  g_return_if_fail (BRIDGE_IS_ROUND (round));

  if (continues (round, self->round))
    return;
  if (continues (round, self->replaced))
    bridge_session_undo (self);
  else
    replace_round (self, round);
}

static void
set_assist (BridgeSession *self, gboolean assist)
{
  if (self->assist == assist)
    return;

  self->assist = assist;
  if (is_in_progress (self->round))
    keep_round (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ASSIST]);
}

BridgeRound *
bridge_session_get_round (const BridgeSession *self)
{
  return self->round;
}

BridgeGame *
bridge_session_get_game (const BridgeSession *self)
{
  return self->round != NULL ? bridge_round_get_game (self->round) : NULL;
}

gboolean
bridge_session_get_assist (const BridgeSession *self)
{
  return self->assist;
}

const BridgeEntry *
bridge_session_get_entry (const BridgeSession *self)
{
  return &self->entry;
}

gboolean
bridge_session_is_busy (const BridgeSession *self)
{
  return bridge_store_is_busy (self->store);
}

const BridgeStatistics *
bridge_session_get_statistics (const BridgeSession *self)
{
  return bridge_recorder_get_statistics (bridge_store_get_recorder (self->store));
}

void
bridge_session_clear_statistics (BridgeSession *self)
{
  bridge_store_clear_statistics (self->store);
}

/* Signature dictated by GObjectClass.get_property. */
static void
bridge_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BridgeSession *self = BRIDGE_SESSION (object);

  if (id == PROP_ROUND || id == PROP_GAME)
    g_value_set_object (value,
                        id == PROP_ROUND ? (gpointer) self->round : bridge_session_get_game (self));
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, self->replaced != NULL);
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
bridge_session_dispose (GObject *object)
{
  BridgeSession *self = BRIDGE_SESSION (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->store);
  g_clear_object (&self->round);
  g_clear_object (&self->replaced);
  G_OBJECT_CLASS (bridge_session_parent_class)->dispose (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  props[PROP_ROUND] = g_param_spec_object ("round", NULL, NULL, BRIDGE_TYPE_ROUND, flags);
  props[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, BRIDGE_TYPE_GAME, flags);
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
  object_class->dispose = bridge_session_dispose;
  install_properties (object_class);

  signals[REPLACED] = bridge_signal_new ("replaced", BRIDGE_TYPE_SESSION, G_TYPE_NONE);
  signals[FINISHED] = bridge_signal_new ("finished", BRIDGE_TYPE_SESSION, BRIDGE_TYPE_ROUND);
  signals[LOADED] = bridge_signal_new ("loaded", BRIDGE_TYPE_SESSION, G_TYPE_NONE);
  signals[PROBLEM] = bridge_signal_new ("problem", BRIDGE_TYPE_SESSION, G_TYPE_STRING);
}

static void
bridge_session_init (BridgeSession *self)
{
  self->game_signals = g_signal_group_new (BRIDGE_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (keep_round), self);
}

static void
on_problem (BridgeSession *self, const char *message)
{
  g_signal_emit (self, signals[PROBLEM], 0, message);
}

static void
on_loaded (BridgeSession *self)
{
  g_signal_emit (self, signals[LOADED], 0);
}

static void
on_entered (BridgeSession *self, const BridgeEntry *entry)
{
  if (self->round != NULL && bridge_round_get_info (self->round)->id == entry->record.info.id)
    self->entry = *entry;
}

static void
follow_store (BridgeSession *self)
{
  BridgeRecorder *recorder = bridge_store_get_recorder (self->store);

  g_signal_connect_swapped (self->store, "problem", G_CALLBACK (on_problem), self);
  g_signal_connect_swapped (recorder, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (recorder, "entered", G_CALLBACK (on_entered), self);
}

BridgeSession *
bridge_session_new (const char *directory)
{
  BridgeSession *self = g_object_new (BRIDGE_TYPE_SESSION, NULL);

  self->store = bridge_store_new (directory);
  follow_store (self);
  g_set_object (&self->round, bridge_store_get_current (self->store));
  g_signal_group_set_target (self->game_signals, bridge_session_get_game (self));
  return self;
}
