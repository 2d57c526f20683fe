/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-presenter.h"

#include "bridge-captions.h"
#include "bridge-pacer.h"
#include "rules/bridge-signal.h"

struct _BridgePresenter {
  GObject parent_instance;

  BridgeSession *session;
  BridgeClock *clock;
  GSignalGroup *round_signals;
  BridgePacer pacer;

  /* As last notified. */
  BridgePhase phase;
  char *captions[BRIDGE_N_CAPTIONS];
};

G_DEFINE_FINAL_TYPE (BridgePresenter, bridge_presenter, G_TYPE_OBJECT)

enum {
  PROP_ROUND = 1,
  PROP_GAME,
  PROP_PHASE,
  PROP_FIRST_CAPTION,
  N_PROPS = PROP_FIRST_CAPTION + BRIDGE_N_CAPTIONS
};
static GParamSpec *props[N_PROPS];

enum {
  CHANGED,
  HAPPENED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
update_caption (BridgePresenter *self, BridgeCaption caption)
{
  g_autofree char *earlier = self->captions[caption];

  self->captions[caption] = bridge_caption_write (caption, self->pacer.round, self->pacer.shown);
  if (g_strcmp0 (earlier, self->captions[caption]) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FIRST_CAPTION + caption]);
}

static void
publish (gpointer data)
{
  BridgePresenter *self = data;
  const BridgePhase earlier = self->phase;

  self->phase = bridge_pacer_get_phase (&self->pacer);
  if (self->phase != earlier)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PHASE]);
  for (BridgeCaption caption = 0; caption < BRIDGE_N_CAPTIONS; caption++)
    update_caption (self, caption);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
publish_event (gpointer self, BridgeEvent event)
{
  publish (self);
  g_signal_emit (self, signals[HAPPENED], 0, event);
}

static void
present_game (BridgePresenter *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
  publish_event (self, BRIDGE_EVENT_BEGAN);
}

static void
present_round (BridgePresenter *self)
{
  BridgeRound *round = bridge_session_get_round (self->session);

  g_signal_group_set_target (self->round_signals, NULL);
  bridge_pacer_follow (&self->pacer, round);
  g_signal_group_set_target (self->round_signals, round);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ROUND]);
  present_game (self);
}

/* A riddle may have a new mark or hint, and a run may have gone on to its next bridge. */
static void
on_round_changed (BridgePresenter *self, BridgeRound *round)
{
  if (bridge_round_get_game (round) == self->pacer.real) {
    publish (self);
    return;
  }

  bridge_pacer_follow (&self->pacer, round);
  present_game (self);
}

/* While the session is taking up another round, there is nothing to say of the old one. */
static void
on_assist_changed (BridgePresenter *self)
{
  if (self->pacer.round == bridge_session_get_round (self->session))
    publish (self);
}

void
bridge_presenter_begin (BridgePresenter *self)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (self->session, "notify::round", G_CALLBACK (present_round), self, swap);
  g_signal_connect_object (self->session, "notify::assist", G_CALLBACK (on_assist_changed), self,
                           swap);
  present_round (self);
}

BridgeRound *
bridge_presenter_get_round (const BridgePresenter *self)
{
  return self->pacer.round;
}

BridgeSession *
bridge_presenter_get_session (const BridgePresenter *self)
{
  return self->session;
}

BridgePhase
bridge_presenter_get_phase (const BridgePresenter *self)
{
  return bridge_pacer_get_phase (&self->pacer);
}

const BridgeGame *
bridge_presenter_get_game (const BridgePresenter *self)
{
  return self->pacer.shown;
}

BridgeCell
bridge_presenter_get_guess (const BridgePresenter *self)
{
  return self->pacer.guess;
}

gboolean
bridge_presenter_is_guess (const BridgePresenter *self, BridgeCell cell)
{
  return !bridge_game_is_known (self->pacer.shown, cell.step) &&
         !bridge_round_is_marked (self->pacer.round, cell);
}

gboolean
bridge_presenter_shows_known (const BridgePresenter *self)
{
  return bridge_session_get_assist (self->session);
}

void
bridge_presenter_reveal (BridgePresenter *self)
{
  bridge_pacer_reveal (&self->pacer);
}

void
bridge_presenter_settle (BridgePresenter *self)
{
  bridge_pacer_reveal (&self->pacer);
  bridge_pacer_settle (&self->pacer);
}

/* Signature dictated by GObjectClass.get_property. */
static void
bridge_presenter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BridgePresenter *self = BRIDGE_PRESENTER (object);
  const char *caption = id >= PROP_FIRST_CAPTION ? self->captions[id - PROP_FIRST_CAPTION] : NULL;

  if (id == PROP_ROUND)
    g_value_set_object (value, self->pacer.round);
  else if (id == PROP_GAME)
    g_value_set_object (value, self->pacer.shown);
  else if (id == PROP_PHASE)
    g_value_set_enum (value, (int) self->phase);
  else
    g_value_set_string (value, caption != NULL ? caption : "");
}

static void
bridge_presenter_dispose (GObject *object)
{
  BridgePresenter *self = BRIDGE_PRESENTER (object);

  g_clear_object (&self->round_signals);
  bridge_pacer_follow (&self->pacer, NULL);
  g_clear_object (&self->session);
  g_clear_object (&self->clock);
  for (BridgeCaption caption = 0; caption < BRIDGE_N_CAPTIONS; caption++)
    g_clear_pointer (&self->captions[caption], g_free);
  G_OBJECT_CLASS (bridge_presenter_parent_class)->dispose (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  props[PROP_ROUND] = g_param_spec_object ("round", NULL, NULL, BRIDGE_TYPE_ROUND, flags);
  props[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, BRIDGE_TYPE_GAME, flags);
  props[PROP_PHASE] =
      g_param_spec_enum ("phase", NULL, NULL, BRIDGE_TYPE_PHASE, BRIDGE_PHASE_NONE, flags);
  for (BridgeCaption caption = 0; caption < BRIDGE_N_CAPTIONS; caption++)
    props[PROP_FIRST_CAPTION + caption] =
        g_param_spec_string (bridge_caption_get_name (caption), NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bridge_presenter_class_init (BridgePresenterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bridge_presenter_get_property;
  object_class->dispose = bridge_presenter_dispose;
  install_properties (object_class);
  signals[CHANGED] = bridge_signal_new ("changed", BRIDGE_TYPE_PRESENTER, G_TYPE_NONE);
  signals[HAPPENED] = bridge_signal_new ("happened", BRIDGE_TYPE_PRESENTER, G_TYPE_UINT);
}

static void
bridge_presenter_init (BridgePresenter *self)
{
  self->pacer = (BridgePacer){ publish, publish_event, .data = self };
  self->round_signals = g_signal_group_new (BRIDGE_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "changed", G_CALLBACK (on_round_changed),
                                  self);
  g_signal_group_connect_swapped (self->round_signals, "weighed", G_CALLBACK (publish), self);
}

BridgePresenter *
bridge_presenter_new (BridgeSession *session, BridgeClock *clock)
{
  BridgePresenter *self = g_object_new (BRIDGE_TYPE_PRESENTER, NULL);

  self->session = g_object_ref (session);
  self->clock = g_object_ref (clock);
  bridge_pacer_init (&self->pacer, clock);
  return self;
}
