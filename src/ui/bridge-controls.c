/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-controls.h"

#include <glib/gi18n.h>

#include "bridge-input-guard.h"
#include "bridge-input.h"
#include "bridge-keys.h"

struct _BridgeControls {
  GObject parent_instance;

  BridgeGame *game;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (BridgeControls, bridge_controls, G_TYPE_OBJECT)

static guint refused_signal;

static void
refuse (BridgeControls *self, const char *message)
{
  g_signal_emit (self, refused_signal, 0, message);
}

/* The buttons change when an attempt ends, and more moves may already be on their way. */
static void
move_to (BridgeControls *self, BridgeCell cell)
{
  g_autoptr (GError) error = NULL;

  if (!bridge_game_move_to (self->game, cell, &error) && !bridge_input_guard_is_paused ())
    refuse (self, error->message);
  if (error == NULL && bridge_game_get_state (self->game) != BRIDGE_STATE_CROSSING)
    bridge_input_guard_pause ();
}

static void
on_move (GSimpleAction *action, GVariant *letter, gpointer data)
{
  BridgeControls *self = data;
  BridgeCell cell = { .step = bridge_game_get_position (self->game) };

  if (bridge_input_parse_side (g_variant_get_string (letter, NULL), &cell.side, NULL))
    move_to (self, cell);
}

static void
on_choose (GSimpleAction *action, GVariant *pane, gpointer self)
{
  BridgeCell cell = { 0 };

  g_variant_get (pane, "(uu)", &cell.step, &cell.side);
  bridge_input_guard_end_click ();
  move_to (self, cell);
}

static void
answer_fall (BridgeControls *self, gboolean (*answer) (BridgeGame *game, GError **error))
{
  g_autoptr (GError) error = NULL;

  bridge_input_guard_end_click ();
  if (bridge_game_get_state (self->game) == BRIDGE_STATE_FALLEN)
    bridge_input_guard_resume ();
  if (!answer (self->game, &error))
    refuse (self, error->message);
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  answer_fall (self, bridge_game_retry);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  answer_fall (self, bridge_game_quit);
}

static gunichar
get_letter (GdkEvent *event)
{
  const guint key = gdk_key_event_get_keyval (event);

  if (bridge_keys_has_shortcut_modifier (event))
    return 0;
  if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    return 'U';
  return key == GDK_KEY_Down || key == GDK_KEY_KP_Down ? 'D' : bridge_keys_get_letter (event);
}

static const char *
get_hint (const BridgeGame *game)
{
  if (bridge_game_is_over (game))
    return _ ("This game is over. Choose New Bridge to play again.");
  if (bridge_game_get_state (game) == BRIDGE_STATE_FALLEN)
    return _ ("You have fallen. Choose Retry (R) or Quit (Q).");
  return _ ("Choose Up (U) or Down (D).");
}

void
bridge_controls_press_letter (BridgeControls *self, gunichar letter)
{
  GActionGroup *actions = G_ACTION_GROUP (self->actions);

  if (letter == 'U' || letter == 'D')
    g_action_group_activate_action (actions, "move", g_variant_new_printf ("%c", (char) letter));
  else if (letter == 'R' || letter == 'Q')
    g_action_group_activate_action (actions, letter == 'R' ? "retry" : "quit", NULL);
  else
    refuse (self, get_hint (self->game));
}

gboolean
bridge_controls_press_key (BridgeControls *self, GdkEvent *event)
{
  const gunichar letter = get_letter (event);

  if (letter != 0 && !bridge_input_guard_key_repeats ())
    bridge_controls_press_letter (self, letter);
  return letter != 0;
}

void
bridge_controls_set_game (BridgeControls *self, BridgeGame *game)
{
  g_set_object (&self->game, game);
}

GActionGroup *
bridge_controls_get_actions (BridgeControls *self)
{
  return G_ACTION_GROUP (self->actions);
}

static void
bridge_controls_dispose (GObject *object)
{
  BridgeControls *self = BRIDGE_CONTROLS (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (bridge_controls_parent_class)->dispose (object);
}

static void
bridge_controls_class_init (BridgeControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_controls_dispose;
  refused_signal = g_signal_new ("refused", BRIDGE_TYPE_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static const GActionEntry entries[] = {
  { .name = "move", .activate = on_move, .parameter_type = "s" },
  { .name = "choose", .activate = on_choose, .parameter_type = "(uu)" },
  { .name = "retry", .activate = on_retry },
  { .name = "quit", .activate = on_quit },
};

static void
bridge_controls_init (BridgeControls *self)
{
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

BridgeControls *
bridge_controls_new (void)
{
  return g_object_new (BRIDGE_TYPE_CONTROLS, NULL);
}
