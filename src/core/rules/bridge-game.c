/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/bridge-game.h"

#include <glib/gi18n.h>

#include "rules/bridge-error.h"
#include "rules/bridge-signal.h"

struct _BridgeGame {
  GObject parent_instance;

  Bridge *bridge;
  BridgeState state;
  BridgeMap map;
  guint attempts;
  guint known_steps;
  GArray *falls; /* BridgeFall */

  struct {
    gboolean wanted; /* before each attempt */
    gboolean on;
    guint n_lit; /* so far this time; the last of them is lit now */
    guint most_lit;
  } showing;
};

G_DEFINE_ENUM_TYPE (BridgeState, bridge_state,
                    G_DEFINE_ENUM_VALUE (BRIDGE_STATE_CROSSING, "crossing"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_STATE_FALLEN, "fallen"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_STATE_WON, "won"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_STATE_GAVE_UP, "gave-up"))

G_DEFINE_FINAL_TYPE (BridgeGame, bridge_game, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  PROP_POSITION,
  PROP_ATTEMPTS,
  N_PROPS
};
static GParamSpec *props[N_PROPS];

typedef enum {
  CHANGED,
  HELD,
  FELL,
  WON,
  RETRIED,
  GAVE_UP,
  SHOWN,
  N_SIGNALS
} Signal;
static guint signals[N_SIGNALS];

/* The properties' values before a call, to notify only those that it changes. */
typedef struct {
  BridgeState state;
  guint position;
  guint attempts;
} Properties;

static Properties
read_properties (const BridgeGame *self)
{
  return (Properties){ self->state, bridge_game_get_position (self), self->attempts };
}

static void
notify_changes (BridgeGame *self, Properties before)
{
  const Properties now = read_properties (self);

  if (now.state != before.state)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);
  if (now.position != before.position)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  if (now.attempts != before.attempts)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ATTEMPTS]);
}

static void
publish (BridgeGame *game, Properties before, Signal event)
{
  /* A handler may drop the last reference. */
  g_autoptr (BridgeGame) self = g_object_ref (game);
  const gboolean won = self->state == BRIDGE_STATE_WON;

  notify_changes (self, before);
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[event], 0);
  if (won)
    g_signal_emit (self, signals[WON], 0);
}

/** Returns: (transfer none): what the player can do now, as an answer to any other input */
const char *
bridge_game_get_hint (const BridgeGame *self)
{
  if (self->showing.on)
    return _ ("Watch the path.");
  if (self->state == BRIDGE_STATE_CROSSING)
    return _ ("Choose Up (U) or Down (D).");
  if (self->state == BRIDGE_STATE_FALLEN)
    return _ ("You have fallen. Choose Retry (R) or Quit (Q).");
  return _ ("This game is over. Choose New Bridge to play again.");
}

static gboolean
require_state (const BridgeGame *self, BridgeState state, GError **error)
{
  if (self->state == state)
    return TRUE;
  if (self->state == BRIDGE_STATE_CROSSING)
    return bridge_refuse_state (error, _ ("You have not fallen. Choose Up (U) or Down (D)."));
  return bridge_refuse_state (error, bridge_game_get_hint (self));
}

static void
record_fall (BridgeGame *self, guint step)
{
  const BridgeFall fall = { step, bridge_game_is_known (self, step) };

  g_array_append_val (self->falls, fall);
  self->state = BRIDGE_STATE_FALLEN;
}

static void
step_onto (BridgeGame *self, BridgeCell cell)
{
  const Properties before = read_properties (self);
  const gboolean held = bridge_get_safe_side (self->bridge, cell.step) == cell.side;

  bridge_map_add (&self->map, cell.side, held);
  if (!held)
    record_fall (self, cell.step);
  else if (cell.step + 1 == bridge_game_get_length (self))
    self->state = BRIDGE_STATE_WON;
  self->known_steps = MAX (self->known_steps, cell.step + 1);
  publish (self, before, held ? HELD : FELL);
}

static gboolean
require_reachable (const BridgeGame *self, BridgeCell cell, GError **error)
{
  const guint next = bridge_game_get_position (self);

  if (self->showing.on)
    return bridge_refuse_state (error, bridge_game_get_hint (self));
  if (cell.side != BRIDGE_SIDE_UP && cell.side != BRIDGE_SIDE_DOWN)
    return bridge_refuse_argument (error, bridge_game_get_hint (self));
  if (cell.step == next)
    return TRUE;

  g_set_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT,
               _ ("Choose one of the two panes of step %u."), next + 1);
  return FALSE;
}

/**
 * @error: (nullable): as for bridge_game_move(), and %BRIDGE_ERROR_INVALID_ARGUMENT for any step
 *   but the next
 *
 * A move that also names its step, as a click on a pane does.
 *
 * Returns: whether the move was accepted
 */
gboolean
bridge_game_move_to (BridgeGame *self, BridgeCell cell, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_GAME (self), FALSE);

  if (!require_state (self, BRIDGE_STATE_CROSSING, error) || !require_reachable (self, cell, error))
    return FALSE;

  step_onto (self, cell);
  return TRUE;
}

/**
 * @error: (nullable): for %BRIDGE_ERROR_WRONG_STATE unless crossing, or
 *   %BRIDGE_ERROR_INVALID_ARGUMENT for what is no side
 *
 * Steps onto a pane of the next step.
 *
 * Returns: whether the move was accepted, as one that ends in a fall is too
 */
gboolean
bridge_game_move (BridgeGame *self, BridgeSide side, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_GAME (self), FALSE);

  return bridge_game_move_to (self, (BridgeCell){ bridge_game_get_position (self), side }, error);
}

/**
 * @error: (nullable): for %BRIDGE_ERROR_WRONG_STATE unless fallen
 *
 * Begins the next attempt on the same bridge.
 *
 * Returns: whether the call was accepted
 */
gboolean
bridge_game_retry (BridgeGame *self, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_GAME (self), FALSE);

  if (!require_state (self, BRIDGE_STATE_FALLEN, error))
    return FALSE;

  const Properties before = read_properties (self);
  self->state = BRIDGE_STATE_CROSSING;
  self->map = (BridgeMap){ 0 };
  self->attempts++;
  self->showing.on = self->showing.wanted;
  publish (self, before, RETRIED);
  return TRUE;
}

/**
 * @error: (nullable): for %BRIDGE_ERROR_WRONG_STATE unless fallen
 *
 * Ends the game as a failure.
 *
 * Returns: whether the call was accepted
 */
gboolean
bridge_game_quit (BridgeGame *self, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_GAME (self), FALSE);

  if (!require_state (self, BRIDGE_STATE_FALLEN, error))
    return FALSE;

  const Properties before = read_properties (self);
  self->state = BRIDGE_STATE_GAVE_UP;
  publish (self, before, GAVE_UP);
  return TRUE;
}

BridgeState
bridge_game_get_state (const BridgeGame *self)
{
  return self->state;
}

gboolean
bridge_game_is_over (const BridgeGame *self)
{
  return self->state == BRIDGE_STATE_WON || self->state == BRIDGE_STATE_GAVE_UP;
}

/** Returns: [property@Bridge.Game:position], which is also the index of the next step */
guint
bridge_game_get_position (const BridgeGame *self)
{
  return self->map.n_steps - (self->map.fell ? 1 : 0);
}

guint
bridge_game_get_attempts (const BridgeGame *self)
{
  return self->attempts;
}

guint
bridge_game_get_length (const BridgeGame *self)
{
  return bridge_get_length (self->bridge);
}

const Bridge *
bridge_game_get_bridge (const BridgeGame *self)
{
  return self->bridge;
}

/** Returns: (transfer none): this attempt's marks, which change with the game */
const BridgeMap *
bridge_game_get_map (const BridgeGame *self)
{
  return &self->map;
}

/** Returns: how many steps, from the first on, some attempt has tried */
guint
bridge_game_get_known_steps (const BridgeGame *self)
{
  return self->known_steps;
}

/**
 * Returns: whether the player has had the chance to learn this step, so that a fall there is a slip
 */
gboolean
bridge_game_is_known (const BridgeGame *self, guint step)
{
  return step < MAX (self->known_steps, self->showing.most_lit);
}

/** Returns: whether this is the safe pane of a known step */
gboolean
bridge_game_is_known_to_hold (const BridgeGame *self, BridgeCell cell)
{
  return bridge_game_is_known (self, cell.step) &&
         bridge_get_safe_side (self->bridge, cell.step) == cell.side;
}

guint
bridge_game_get_n_falls (const BridgeGame *self)
{
  return self->falls->len;
}

/**
 * @index: less than bridge_game_get_n_falls()
 *
 * Returns: the fall that ended attempt @index + 1
 */
BridgeFall
bridge_game_get_fall (const BridgeGame *self, guint index)
{
  g_assert (index < self->falls->len);

  return g_array_index (self->falls, BridgeFall, index);
}

/* Signature dictated by GObjectClass.get_property. */
static void
bridge_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const Properties now = read_properties (BRIDGE_GAME (object));

  if (id == PROP_STATE)
    g_value_set_enum (value, (int) now.state);
  else if (id == PROP_POSITION)
    g_value_set_uint (value, now.position);
  else if (id == PROP_ATTEMPTS)
    g_value_set_uint (value, now.attempts);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
bridge_game_finalize (GObject *object)
{
  BridgeGame *self = BRIDGE_GAME (object);

  g_clear_pointer (&self->bridge, bridge_unref);
  g_array_unref (self->falls);
  G_OBJECT_CLASS (bridge_game_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  /* Whether the player is crossing, has fallen, has won or has given up. */
  props[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, BRIDGE_TYPE_STATE, BRIDGE_STATE_CROSSING, flags);
  /* How many panes have held in this attempt. */
  props[PROP_POSITION] = g_param_spec_uint ("position", NULL, NULL, 0, BRIDGE_MAX_LENGTH, 0, flags);
  /* The number of this attempt. It starts at 1, and only a retry raises it. */
  props[PROP_ATTEMPTS] = g_param_spec_uint ("attempts", NULL, NULL, 1, G_MAXUINT, 1, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
install_signals (void)
{
  /* A call was accepted. Follows the properties' notifications, and precedes the signals below. */
  signals[CHANGED] = bridge_signal_new ("changed", BRIDGE_TYPE_GAME, G_TYPE_NONE);
  /* The chosen pane held. */
  signals[HELD] = bridge_signal_new ("held", BRIDGE_TYPE_GAME, G_TYPE_NONE);
  /* The chosen pane broke, and the attempt is over. */
  signals[FELL] = bridge_signal_new ("fell", BRIDGE_TYPE_GAME, G_TYPE_NONE);
  /* Follows [signal@Bridge.Game::held] on the last step. */
  signals[WON] = bridge_signal_new ("won", BRIDGE_TYPE_GAME, G_TYPE_NONE);
  /* A new attempt has begun. */
  signals[RETRIED] = bridge_signal_new ("retried", BRIDGE_TYPE_GAME, G_TYPE_NONE);
  /* The game has ended as a failure. */
  signals[GAVE_UP] = bridge_signal_new ("gave-up", BRIDGE_TYPE_GAME, G_TYPE_NONE);
  /* The showing has gone on, ended or gone back. It is no move, so nothing else is emitted. */
  signals[SHOWN] = bridge_signal_new ("shown", BRIDGE_TYPE_GAME, G_TYPE_NONE);
}

static void
bridge_game_class_init (BridgeGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bridge_game_get_property;
  object_class->finalize = bridge_game_finalize;
  install_properties (object_class);
  install_signals ();
}

static void
bridge_game_init (BridgeGame *self)
{
  self->attempts = 1;
  self->falls = g_array_new (FALSE, FALSE, sizeof (BridgeFall));
}

/**
 * @bridge: (transfer none): the bridge to cross
 *
 * Returns: (transfer full): a game at the start of its first attempt
 */
BridgeGame *
bridge_game_new (Bridge *bridge)
{
  g_return_val_if_fail (bridge != NULL, NULL);

  BridgeGame *self = g_object_new (BRIDGE_TYPE_GAME, NULL);
  self->bridge = bridge_ref (bridge);
  return self;
}

/** Returns: (transfer full): a game in the same state, which goes its own way from here */
BridgeGame *
bridge_game_copy (const BridgeGame *self)
{
  BridgeGame *copy = bridge_game_new (self->bridge);

  copy->state = self->state;
  copy->map = self->map;
  copy->attempts = self->attempts;
  copy->known_steps = self->known_steps;
  copy->showing = self->showing;
  g_array_append_vals (copy->falls, self->falls->data, self->falls->len);
  return copy;
}

/**
 * @bridge: (transfer none): the bridge to cross
 *
 * Each attempt of this game begins with a showing of the path, during which moves are refused with
 * %BRIDGE_ERROR_WRONG_STATE.
 *
 * Returns: (transfer full): a game whose showing has yet to light a pane
 */
BridgeGame *
bridge_game_new_shown (Bridge *bridge)
{
  BridgeGame *self = bridge_game_new (bridge);

  self->showing.wanted = TRUE;
  self->showing.on = TRUE;
  return self;
}

/**
 * Lights the next safe pane, which makes its step known, or ends the showing after the last.
 *
 * Returns: %FALSE if there is no showing
 */
gboolean
bridge_game_show_next (BridgeGame *self)
{
  if (!self->showing.on)
    return FALSE;

  self->showing.on = self->showing.n_lit < bridge_game_get_length (self);
  self->showing.n_lit = self->showing.on ? self->showing.n_lit + 1 : 0;
  self->showing.most_lit = MAX (self->showing.most_lit, self->showing.n_lit);
  g_signal_emit (self, signals[SHOWN], 0);
  return TRUE;
}

/**
 * Takes the showing back to before its first pane.
 *
 * Returns: %FALSE if this game has no showing, or the attempt has a move
 */
gboolean
bridge_game_show_again (BridgeGame *self)
{
  if (!self->showing.wanted || self->map.n_steps > 0)
    return FALSE;

  self->showing.on = TRUE;
  self->showing.n_lit = 0;
  g_signal_emit (self, signals[SHOWN], 0);
  return TRUE;
}

/** Returns: whether each attempt begins with a showing */
gboolean
bridge_game_has_showing (const BridgeGame *self)
{
  return self->showing.wanted;
}

/** Returns: whether the path is being shown, or is about to be */
gboolean
bridge_game_is_showing (const BridgeGame *self)
{
  return self->showing.on;
}

/**
 * Returns: whether a move, a retry or giving up is due: not during a showing, nor after the end
 */
gboolean
bridge_game_awaits_player (const BridgeGame *self)
{
  return !self->showing.on && !bridge_game_is_over (self);
}

/**
 * @cell: (out): the pane, if one is lit
 *
 * Returns: whether one is
 */
gboolean
bridge_game_get_lit (const BridgeGame *self, BridgeCell *cell)
{
  if (self->showing.n_lit > 0)
    *cell = (BridgeCell){ self->showing.n_lit - 1,
                          bridge_get_safe_side (self->bridge, self->showing.n_lit - 1) };
  return self->showing.n_lit > 0;
}

/** Returns: the step to look at: the one that is lit, or else the position */
guint
bridge_game_get_step_in_play (const BridgeGame *self)
{
  return self->showing.n_lit > 0 ? self->showing.n_lit - 1 : bridge_game_get_position (self);
}
