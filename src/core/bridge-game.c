/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-game.h"

#include <glib/gi18n.h>

#include "bridge-error.h"

struct _BridgeGame {
  GObject parent_instance;

  Bridge *bridge;
  BridgeState state;
  BridgeResult result;
  guint attempts;
  guint known_steps;
  GArray *falls; /* BridgeFall */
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

static gboolean
require_state (const BridgeGame *self, BridgeState state, GError **error)
{
  if (self->state == state)
    return TRUE;
  if (self->state == BRIDGE_STATE_CROSSING)
    return bridge_refuse_state (error, _ ("You have not fallen. Choose Up (U) or Down (D)."));
  if (self->state == BRIDGE_STATE_FALLEN)
    return bridge_refuse_state (error, _ ("You have fallen. Choose Retry (R) or Quit (Q)."));
  return bridge_refuse_state (error, _ ("This game is over. Choose New Bridge to play again."));
}

static void
record_fall (BridgeGame *self, guint step)
{
  const BridgeFall fall = { step, step < self->known_steps };

  g_array_append_val (self->falls, fall);
  self->state = BRIDGE_STATE_FALLEN;
}

static void
step_onto (BridgeGame *self, BridgeCell cell)
{
  const Properties before = read_properties (self);
  const gboolean held = bridge_get_safe_side (self->bridge, cell.step) == cell.side;

  bridge_result_add (&self->result, cell.side, held);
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

  if (cell.side != BRIDGE_SIDE_UP && cell.side != BRIDGE_SIDE_DOWN)
    return bridge_refuse_argument (error, _ ("Choose Up (U) or Down (D)."));
  if (cell.step == next)
    return TRUE;

  g_set_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT,
               _ ("Choose one of the two panes of step %u."), next + 1);
  return FALSE;
}

gboolean
bridge_game_move_to (BridgeGame *self, BridgeCell cell, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_GAME (self), FALSE);

  if (!require_state (self, BRIDGE_STATE_CROSSING, error) || !require_reachable (self, cell, error))
    return FALSE;

  step_onto (self, cell);
  return TRUE;
}

gboolean
bridge_game_move (BridgeGame *self, BridgeSide side, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_GAME (self), FALSE);

  return bridge_game_move_to (self, (BridgeCell){ bridge_game_get_position (self), side }, error);
}

gboolean
bridge_game_retry (BridgeGame *self, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_GAME (self), FALSE);

  if (!require_state (self, BRIDGE_STATE_FALLEN, error))
    return FALSE;

  const Properties before = read_properties (self);
  self->state = BRIDGE_STATE_CROSSING;
  self->result = (BridgeResult){ 0 };
  self->attempts++;
  publish (self, before, RETRIED);
  return TRUE;
}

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

guint
bridge_game_get_position (const BridgeGame *self)
{
  return self->result.n_steps - (self->result.fell ? 1 : 0);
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

const BridgeResult *
bridge_game_get_result (const BridgeGame *self)
{
  return &self->result;
}

guint
bridge_game_get_known_steps (const BridgeGame *self)
{
  return self->known_steps;
}

guint
bridge_game_get_n_falls (const BridgeGame *self)
{
  return self->falls->len;
}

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

  props[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, BRIDGE_TYPE_STATE, BRIDGE_STATE_CROSSING, flags);
  props[PROP_POSITION] = g_param_spec_uint ("position", NULL, NULL, 0, BRIDGE_MAX_LENGTH, 0, flags);
  props[PROP_ATTEMPTS] = g_param_spec_uint ("attempts", NULL, NULL, 1, G_MAXUINT, 1, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
install_signals (void)
{
  static const char *const names[N_SIGNALS] = {
    [CHANGED] = "changed", [HELD] = "held",       [FELL] = "fell",
    [WON] = "won",         [RETRIED] = "retried", [GAVE_UP] = "gave-up",
  };

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], BRIDGE_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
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

BridgeGame *
bridge_game_new (Bridge *bridge)
{
  g_return_val_if_fail (bridge != NULL, NULL);

  BridgeGame *self = g_object_new (BRIDGE_TYPE_GAME, NULL);
  self->bridge = bridge_ref (bridge);
  return self;
}
