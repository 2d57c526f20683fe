/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-presenter.h"

#include "bridge-descriptions.h"
#include "bridge-widgets.h"
#include "rules/bridge-signal.h"

enum {
  WAIT_MS = 480,   /* from a guess to its outcome */
  STRIDE_MS = 140, /* from one step of a walk to the next */
  FALL_MS = 530,   /* from a fall to its dialog */
};

/* Milliseconds from a crossing to whatever follows it. */
static const guint triumph_ms[] = {
  [BRIDGE_TRIUMPH_STAGE] = 0, /* no dialog follows */
  [BRIDGE_TRIUMPH_WIN] = 1150,
  [BRIDGE_TRIUMPH_FLAWLESS] = 1700,
  [BRIDGE_TRIUMPH_MILESTONE] = 0,
};

typedef enum {
  PROP_TITLE = 1,
  PROP_HEADING,
  PROP_PROGRESS,
  PROP_STAKES,
  PROP_ROUND, /* the first that is no caption */
  PROP_GAME,
  PROP_PHASE,
  N_PROPS
} Property;
static GParamSpec *props[N_PROPS];

enum {
  CHANGED,
  HAPPENED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _BridgePresenter {
  GObject parent_instance;

  BridgeSession *session;
  BridgeRound *walkthrough; /* is shown in place of the session's round */
  GSignalGroup *round_signals;
  GSignalGroup *game_signals;
  BridgeGame *shown;
  BridgeMap ahead;    /* the real game's, as of its latest move */
  gboolean gathering; /* the moves of a walk */
  guint goal;         /* the position where the latest walk was to end */
  BridgeTimer stride;
  BridgeTimer wait;
  BridgeTimer settle;

  /* As last notified. */
  BridgePhase phase;
  char *captions[PROP_ROUND];
};

G_DEFINE_FINAL_TYPE (BridgePresenter, bridge_presenter, G_TYPE_OBJECT)

BridgeSession *
bridge_presenter_get_session (const BridgePresenter *self)
{
  return self->session;
}

BridgeRound *
bridge_presenter_get_round (const BridgePresenter *self)
{
  return self->walkthrough != NULL ? self->walkthrough : bridge_session_get_round (self->session);
}

const BridgeGame *
bridge_presenter_get_game (const BridgePresenter *self)
{
  return self->shown;
}

BridgeCell
bridge_presenter_get_guess (const BridgePresenter *self)
{
  return bridge_map_get_last_cell (&self->ahead);
}

static gboolean
is_behind (const BridgePresenter *self)
{
  return bridge_timer_is_running (&self->wait) || bridge_timer_is_running (&self->stride);
}

BridgePhase
bridge_presenter_get_phase (const BridgePresenter *self)
{
  const gboolean settling = bridge_timer_is_running (&self->settle);

  if (self->shown == NULL || self->walkthrough != NULL)
    return self->shown == NULL ? BRIDGE_PHASE_NONE : BRIDGE_PHASE_WALKTHROUGH;
  if (bridge_game_get_state (self->shown) == BRIDGE_STATE_FALLEN)
    return settling ? BRIDGE_PHASE_FALLING : BRIDGE_PHASE_FALLEN;
  if (bridge_game_is_over (self->shown) && bridge_round_is_over (bridge_presenter_get_round (self)))
    return settling ? BRIDGE_PHASE_ENDING : BRIDGE_PHASE_OVER;
  if (!bridge_game_awaits_player (self->shown))
    return bridge_game_is_showing (self->shown) ? BRIDGE_PHASE_SHOWING : BRIDGE_PHASE_BETWEEN;

  return is_behind (self) ? BRIDGE_PHASE_WAITING : BRIDGE_PHASE_CROSSING;
}

/* Takes over @text. */
static void
set_caption (BridgePresenter *self, Property caption, char *text)
{
  g_autofree char *earlier = self->captions[caption];

  self->captions[caption] = text;
  if (g_strcmp0 (earlier, text) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[caption]);
}

static void
write_captions (BridgePresenter *self, const BridgeRound *round)
{
  set_caption (self, PROP_TITLE, bridge_challenge_describe (bridge_round_get_challenge (round)));
  set_caption (self, PROP_HEADING, bridge_round_describe_heading (round, self->shown));
  set_caption (self, PROP_PROGRESS, bridge_describe_progress (self->shown));
  set_caption (self, PROP_STAKES, bridge_round_describe_stakes (round, self->shown));
}

static void
publish (BridgePresenter *self)
{
  const BridgePhase earlier = self->phase;

  self->phase = bridge_presenter_get_phase (self);
  if (self->phase != earlier)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PHASE]);
  if (self->shown != NULL)
    write_captions (self, bridge_presenter_get_round (self));
  else
    set_caption (self, PROP_TITLE, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
tell (BridgePresenter *self, BridgeEvent event)
{
  publish (self);
  g_signal_emit (self, signals[HAPPENED], 0, event);
}

static void
settle_after (BridgePresenter *self, guint milliseconds)
{
  bridge_timer_start (&self->settle, bridge_allows_motion () ? milliseconds : 0);
}

static guint
count_unshown (const BridgePresenter *self)
{
  return self->ahead.n_steps - bridge_game_get_map (self->shown)->n_steps;
}

static void
take_move (BridgePresenter *self)
{
  bridge_game_move (self->shown, self->ahead.sides[bridge_game_get_position (self->shown)], NULL);
}

static void
show_move (BridgePresenter *self)
{
  take_move (self);

  const BridgeState state = bridge_game_get_state (self->shown);
  if (state == BRIDGE_STATE_FALLEN)
    settle_after (self, FALL_MS);
  else if (state == BRIDGE_STATE_WON)
    settle_after (self, triumph_ms[bridge_round_get_triumph (bridge_presenter_get_round (self))]);
  tell (self, state == BRIDGE_STATE_FALLEN ? BRIDGE_EVENT_FELL : BRIDGE_EVENT_HELD);
  if (state == BRIDGE_STATE_WON)
    tell (self, BRIDGE_EVENT_WON);
}

/* A new step has a wait, but in a walk only at its goal. An earlier one would foretell a fall. */
static gboolean
holds_breath (const BridgePresenter *self)
{
  const guint step = bridge_game_get_position (self->shown);

  return step + 1 >= self->goal && !bridge_game_is_known (self->shown, step) &&
         bridge_allows_motion ();
}

static void
step_on (BridgePresenter *self)
{
  if (holds_breath (self)) {
    bridge_timer_start (&self->wait, WAIT_MS);
    tell (self, BRIDGE_EVENT_LEAPT);
    return;
  }

  if (count_unshown (self) > 1)
    bridge_timer_start (&self->stride, STRIDE_MS);
  show_move (self);
}

/* The steps that are left of a walk are passed over in silence, but for the last. */
void
bridge_presenter_reveal (BridgePresenter *self)
{
  if (!is_behind (self))
    return;

  bridge_timer_stop (&self->wait);
  bridge_timer_stop (&self->stride);
  while (count_unshown (self) > 1)
    take_move (self);
  show_move (self);
}

void
bridge_presenter_settle (BridgePresenter *self)
{
  bridge_presenter_reveal (self);
  bridge_timer_stop (&self->settle);
  publish (self);
}

static void
on_moved (BridgePresenter *self, const BridgeGame *real)
{
  if (self->gathering)
    return;

  bridge_presenter_reveal (self);
  self->ahead = *bridge_game_get_map (real);
  self->goal = self->ahead.n_steps;
  step_on (self);
}

void
bridge_presenter_begin_walk (BridgePresenter *self, guint goal)
{
  bridge_presenter_reveal (self);
  self->goal = goal;
  self->gathering = TRUE;
}

void
bridge_presenter_end_walk (BridgePresenter *self)
{
  self->gathering = FALSE;
  self->ahead = *bridge_game_get_map (bridge_round_get_game (bridge_presenter_get_round (self)));
  if (count_unshown (self) > 0)
    step_on (self);
}

static void
on_retried (BridgePresenter *self)
{
  bridge_presenter_reveal (self);
  bridge_timer_stop (&self->settle);
  bridge_game_retry (self->shown, NULL);
  tell (self, BRIDGE_EVENT_RETRIED);
}

/* A fall that is still being shown is shown to its end. */
static void
on_gave_up (BridgePresenter *self)
{
  bridge_presenter_reveal (self);
  bridge_game_quit (self->shown, NULL);
  tell (self, BRIDGE_EVENT_GAVE_UP);
}

static void
on_shown (BridgePresenter *self, const BridgeGame *real)
{
  BridgeCell lit;

  if (bridge_game_is_showing (real) && !bridge_game_get_lit (real, &lit))
    bridge_game_show_again (self->shown);
  else
    bridge_game_show_next (self->shown);
  tell (self, bridge_game_is_showing (self->shown) ? BRIDGE_EVENT_LIT : BRIDGE_EVENT_CUED);
}

static void
take_game (BridgePresenter *self, BridgeGame *real)
{
  bridge_timer_stop (&self->stride);
  bridge_timer_stop (&self->wait);
  bridge_timer_stop (&self->settle);
  g_signal_group_set_target (self->game_signals, real);
  g_clear_object (&self->shown);
  self->shown = real != NULL ? bridge_game_copy (real) : NULL;
}

static void
present_game (BridgePresenter *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
  tell (self, BRIDGE_EVENT_BEGAN);
}

/* A dialog that closes with the last round changes this one, before its followers are in place. */
static void
present_round (BridgePresenter *self)
{
  BridgeRound *round = bridge_presenter_get_round (self);

  take_game (self, round != NULL ? bridge_round_get_game (round) : NULL);
  g_signal_group_set_target (self->round_signals, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ROUND]);
  g_signal_group_set_target (self->round_signals, round);
  present_game (self);
}

/* A riddle may have a new mark or hint, and a run may have gone on to its next bridge. */
static void
on_round_changed (BridgePresenter *self, const BridgeRound *round)
{
  if (bridge_game_get_bridge (bridge_round_get_game (round)) ==
      bridge_game_get_bridge (self->shown)) {
    publish (self);
    return;
  }

  take_game (self, bridge_round_get_game (round));
  present_game (self);
}

void
bridge_presenter_walk_through (BridgePresenter *self, BridgeRound *walkthrough)
{
  BridgeRound *earlier = self->walkthrough; /* its followers are still in place */

  self->walkthrough = walkthrough;
  present_round (self);
  g_clear_object (&earlier);
}

static void
on_round (BridgePresenter *self)
{
  bridge_presenter_walk_through (self, NULL);
}

void
bridge_presenter_begin (BridgePresenter *self)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (self->session, "notify::round", G_CALLBACK (on_round), self, swap);
  g_signal_connect_object (self->session, "notify::assist", G_CALLBACK (publish), self, swap);
  present_round (self);
}

/* Signature dictated by GObjectClass.get_property. */
static void
bridge_presenter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const BridgePresenter *self = BRIDGE_PRESENTER (object);

  if (id == PROP_ROUND)
    g_value_set_object (value, bridge_presenter_get_round (self));
  else if (id == PROP_GAME)
    g_value_set_object (value, self->shown);
  else if (id == PROP_PHASE)
    g_value_set_enum (value, (int) self->phase);
  else
    g_value_set_string (value, self->captions[id] != NULL ? self->captions[id] : "");
}

static void
bridge_presenter_finalize (GObject *object)
{
  BridgePresenter *self = BRIDGE_PRESENTER (object);

  take_game (self, NULL);
  g_object_unref (self->game_signals);
  g_object_unref (self->round_signals);
  g_clear_object (&self->walkthrough);
  g_object_unref (self->session);
  for (gsize i = 0; i < G_N_ELEMENTS (self->captions); i++)
    g_free (self->captions[i]);
  G_OBJECT_CLASS (bridge_presenter_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  props[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, "", flags);
  props[PROP_PROGRESS] = g_param_spec_string ("progress", NULL, NULL, "", flags);
  props[PROP_STAKES] = g_param_spec_string ("stakes", NULL, NULL, "", flags);
  props[PROP_ROUND] = g_param_spec_object ("round", NULL, NULL, BRIDGE_TYPE_ROUND, flags);
  props[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, BRIDGE_TYPE_GAME, flags);
  props[PROP_PHASE] =
      g_param_spec_enum ("phase", NULL, NULL, BRIDGE_TYPE_PHASE, BRIDGE_PHASE_NONE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bridge_presenter_class_init (BridgePresenterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bridge_presenter_get_property;
  object_class->finalize = bridge_presenter_finalize;
  install_properties (object_class);
  signals[CHANGED] = bridge_signal_new ("changed", BRIDGE_TYPE_PRESENTER, G_TYPE_NONE);
  signals[HAPPENED] = bridge_signal_new ("happened", BRIDGE_TYPE_PRESENTER, G_TYPE_UINT);
}

static void
follow_game (BridgePresenter *self, GSignalGroup *group)
{
  g_signal_group_connect_swapped (group, "held", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (group, "fell", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (group, "retried", G_CALLBACK (on_retried), self);
  g_signal_group_connect_swapped (group, "gave-up", G_CALLBACK (on_gave_up), self);
  g_signal_group_connect_swapped (group, "shown", G_CALLBACK (on_shown), self);
}

static void
bridge_presenter_init (BridgePresenter *self)
{
  self->round_signals = g_signal_group_new (BRIDGE_TYPE_ROUND);
  self->game_signals = g_signal_group_new (BRIDGE_TYPE_GAME);
  g_signal_group_connect_swapped (self->round_signals, "changed", G_CALLBACK (on_round_changed),
                                  self);
  g_signal_group_connect_swapped (self->round_signals, "weighed", G_CALLBACK (publish), self);
  follow_game (self, self->game_signals);
}

BridgePresenter *
bridge_presenter_new (BridgeSession *session)
{
  BridgePresenter *self = g_object_new (BRIDGE_TYPE_PRESENTER, NULL);
  BridgeClock *clock = bridge_session_get_clock (session);

  self->session = g_object_ref (session);
  self->stride = (BridgeTimer){ clock, (GSourceOnceFunc) step_on, .data = self };
  self->wait = (BridgeTimer){ clock, (GSourceOnceFunc) show_move, .data = self };
  self->settle = (BridgeTimer){ clock, (GSourceOnceFunc) publish, .data = self };
  return self;
}
