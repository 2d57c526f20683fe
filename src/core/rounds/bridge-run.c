/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-run.h"

#include <glib/gi18n.h>

#include "rules/bridge-error.h"
#include "rules/bridge-maker.h"
#include "rules/bridge-signal.h"

struct _BridgeRun {
  GObject parent_instance;

  BridgeNumberGenerator *generator;
  BridgeGame *game;
  guint earlier_falls;
  gboolean shown_again;
  guint seen_attempt; /* of the bridge that it was resumed on */
};

G_DEFINE_FINAL_TYPE (BridgeRun, bridge_run, G_TYPE_OBJECT)

enum {
  PROP_GAME = 1,
  N_PROPS
};
static GParamSpec *props[N_PROPS];

enum {
  CHANGED,
  CROSSED,
  ENDED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
on_changed (BridgeRun *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The end of a showing is no move, but it is worth keeping. */
static void
on_shown (BridgeRun *self, const BridgeGame *game)
{
  if (!bridge_game_is_showing (game))
    on_changed (self);
}

static void
skip_seen_showing (BridgeRun *self)
{
  while (bridge_game_get_attempts (self->game) == self->seen_attempt &&
         bridge_game_is_showing (self->game))
    bridge_game_show_next (self->game);
}

static void
on_fell (BridgeRun *self, BridgeGame *game)
{
  if (bridge_run_get_falls_left (self) == 0)
    bridge_game_quit (game, NULL);
}

static void
on_game_over (BridgeRun *self, const BridgeGame *game)
{
  if (bridge_game_get_state (game) == BRIDGE_STATE_WON)
    g_signal_emit (self, signals[CROSSED], 0);
  if (bridge_run_is_over (self))
    g_signal_emit (self, signals[ENDED], 0);
}

/* Everyone else hears of the last fall before the run answers it. */
static void
begin_game (BridgeRun *self, Bridge *bridge)
{
  const GConnectFlags last = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  g_clear_object (&self->game);
  self->game = bridge_game_new_shown (bridge);
  self->seen_attempt = 0;
  g_signal_connect_object (self->game, "shown", G_CALLBACK (on_shown), self, last);
  g_signal_connect_object (self->game, "retried", G_CALLBACK (skip_seen_showing), self, last);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "fell", G_CALLBACK (on_fell), self, last);
  g_signal_connect_object (self->game, "won", G_CALLBACK (on_game_over), self, last);
  g_signal_connect_object (self->game, "gave-up", G_CALLBACK (on_game_over), self, last);
}

static Bridge *
make_next_bridge (const BridgeRun *self, GError **error)
{
  if (bridge_game_get_state (self->game) == BRIDGE_STATE_WON && !bridge_run_is_over (self))
    return bridge_make (bridge_game_get_length (self->game) + 1, self->generator, error);

  bridge_refuse_state (error, _ ("There is no next bridge to go on to."));
  return NULL;
}

/**
 * @error: (nullable): for %BRIDGE_ERROR_WRONG_STATE unless a bridge is crossed and the run is not
 *   over, or as for bridge_make()
 *
 * Makes the next bridge, one step longer.
 *
 * Returns: whether it has
 */
gboolean
bridge_run_go_on (BridgeRun *self, GError **error)
{
  g_autoptr (Bridge) bridge = make_next_bridge (self, error);

  if (bridge == NULL)
    return FALSE;

  self->earlier_falls += bridge_game_get_n_falls (self->game);
  self->shown_again = FALSE;
  begin_game (self, bridge);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GAME]);
  on_changed (self);
  return TRUE;
}

gboolean
bridge_run_can_show_again (const BridgeRun *self)
{
  return !self->shown_again && bridge_run_get_seen_attempt (self) > 0;
}

gboolean
bridge_run_show_again (BridgeRun *self, GError **error)
{
  if (!bridge_run_can_show_again (self))
    return bridge_refuse_state (
        error, _ ("The path is shown again only once for each bridge, before a first step."));

  self->shown_again = TRUE;
  bridge_game_show_again (self->game);
  on_changed (self);
  return TRUE;
}

gboolean
bridge_run_get_shown_again (const BridgeRun *self)
{
  return self->shown_again;
}

void
bridge_run_set_shown_again (BridgeRun *self, gboolean shown_again)
{
  self->shown_again = shown_again;
}

guint
bridge_run_get_seen_attempt (const BridgeRun *self)
{
  const gboolean is_poised =
      bridge_game_awaits_player (self->game) && bridge_game_get_result (self->game)->n_steps == 0;

  return is_poised ? bridge_game_get_attempts (self->game) : 0;
}

void
bridge_run_set_seen_attempt (BridgeRun *self, guint attempt)
{
  self->seen_attempt = attempt;
  skip_seen_showing (self);
}

BridgeGame *
bridge_run_get_game (const BridgeRun *self)
{
  return self->game;
}

/** Returns: whether it is won, lost or given up */
gboolean
bridge_run_is_over (const BridgeRun *self)
{
  return bridge_game_get_state (self->game) == BRIDGE_STATE_GAVE_UP ||
         bridge_run_get_longest (self) == BRIDGE_MAX_LENGTH;
}

/** Returns: the falls before the bridge that it has reached */
guint
bridge_run_get_earlier_falls (const BridgeRun *self)
{
  return self->earlier_falls;
}

/** Returns: how many more falls end it */
guint
bridge_run_get_falls_left (const BridgeRun *self)
{
  return BRIDGE_RUN_FALLS - self->earlier_falls - bridge_game_get_n_falls (self->game);
}

/** Returns: its score so far */
guint
bridge_run_get_longest (const BridgeRun *self)
{
  return bridge_run_score (bridge_game_get_length (self->game),
                           bridge_game_get_state (self->game) == BRIDGE_STATE_WON);
}

/**
 * @length: of the bridge that a run has reached
 * @crossed: whether it got across
 *
 * Returns: the longest bridge that it has crossed, or 0
 */
guint
bridge_run_score (guint length, gboolean crossed)
{
  if (crossed)
    return length;
  return length > BRIDGE_MIN_LENGTH ? length - 1 : 0;
}

/* Signature dictated by GObjectClass.get_property. */
static void
bridge_run_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_GAME)
    g_value_set_object (value, BRIDGE_RUN (object)->game);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
bridge_run_finalize (GObject *object)
{
  g_clear_object (&BRIDGE_RUN (object)->game);
  g_clear_object (&BRIDGE_RUN (object)->generator);
  G_OBJECT_CLASS (bridge_run_parent_class)->finalize (object);
}

static void
bridge_run_class_init (BridgeRunClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bridge_run_get_property;
  object_class->finalize = bridge_run_finalize;
  /* The game on the bridge that the run has reached. */
  props[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, BRIDGE_TYPE_GAME,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
  /* Its game has changed or ended a showing, or it has gone on to the next. */
  signals[CHANGED] = bridge_signal_new ("changed", BRIDGE_TYPE_RUN, G_TYPE_NONE);
  /* One of its bridges has been crossed. */
  signals[CROSSED] = bridge_signal_new ("crossed", BRIDGE_TYPE_RUN, G_TYPE_NONE);
  /* It is over, and its score is final. */
  signals[ENDED] = bridge_signal_new ("ended", BRIDGE_TYPE_RUN, G_TYPE_NONE);
}

static void
bridge_run_init (BridgeRun *self)
{
}

/**
 * @generator: (transfer none): for the bridges to come
 * @bridge: (transfer none): the one that it had reached
 * @earlier_falls: fewer than 3
 *
 * Returns: (transfer full): a run at the start of that bridge
 */
BridgeRun *
bridge_run_resume (BridgeNumberGenerator *generator, Bridge *bridge, guint earlier_falls)
{
  g_return_val_if_fail (earlier_falls < BRIDGE_RUN_FALLS, NULL);

  BridgeRun *self = g_object_new (BRIDGE_TYPE_RUN, NULL);
  self->generator = g_object_ref (generator);
  self->earlier_falls = earlier_falls;
  begin_game (self, bridge);
  return self;
}

/**
 * @generator: (transfer none): for its bridges
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: (transfer full) (nullable): a run on a bridge of 3 steps, or %NULL as for bridge_make()
 */
BridgeRun *
bridge_run_new (BridgeNumberGenerator *generator, GError **error)
{
  g_autoptr (Bridge) bridge = bridge_make (BRIDGE_MIN_LENGTH, generator, error);

  return bridge != NULL ? bridge_run_resume (generator, bridge, 0) : NULL;
}
