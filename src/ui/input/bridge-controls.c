/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-controls.h"

#include <glib/gi18n.h>

#include "bridge-keys.h"
#include "bridge-pencil.h"
#include "rounds/bridge-run.h"
#include "rules/bridge-signal.h"
#include "typed/bridge-input.h"

struct _BridgeControls {
  GObject parent_instance;

  BridgePresenter *presenter;
  BridgeInputGuard *guard;
  GSimpleActionGroup *actions;
  GtkRoot *window; /* outlives the controls */
  gboolean pencil; /* a choice marks the next step too */
};

G_DEFINE_FINAL_TYPE (BridgeControls, bridge_controls, G_TYPE_OBJECT)

static guint refused_signal;
static guint told_signal;

/*
 * Any input first ends a wait, so that the player sees the game that it is made in. Gives NULL
 * when input is to be passed over.
 */
static BridgeGame *
take_turn (BridgeControls *self)
{
  const BridgeRound *round =
      bridge_session_get_round (bridge_presenter_get_session (self->presenter));

  bridge_presenter_reveal (self->presenter);
  return round != NULL && !bridge_round_is_interlude (round) ? bridge_round_get_game (round) : NULL;
}

/* When an attempt ends, more moves may already be on their way. They are no mistake. */
static void
move_to (BridgeControls *self, BridgeGame *game, BridgeCell cell)
{
  g_autoptr (GError) error = NULL;

  if (!bridge_game_move_to (game, cell, &error) && !bridge_input_guard_is_paused (self->guard))
    g_signal_emit (self, refused_signal, 0, error->message);
}

/* Takes over @news, and gives whether there is any. */
static gboolean
tell (BridgeControls *self, char *news)
{
  g_autofree char *taken = news;

  if (taken != NULL)
    g_signal_emit (self, told_signal, 0, taken);
  return taken != NULL;
}

static void
choose (BridgeControls *self, BridgeGame *game, BridgeCell cell)
{
  const gboolean marks = self->pencil || cell.step > bridge_game_get_position (game);

  if (!marks || !tell (self, bridge_pencil_toggle (self->presenter, cell)))
    move_to (self, game, cell);
}

static void
on_move (GSimpleAction *action, GVariant *letter, gpointer self)
{
  BridgeGame *game = take_turn (self);
  BridgeSide side = BRIDGE_SIDE_UP;

  if (game != NULL && bridge_input_parse_side (g_variant_get_string (letter, NULL), &side, NULL))
    choose (self, game, (BridgeCell){ bridge_game_get_position (game), side });
}

static void
on_choose (GSimpleAction *action, GVariant *pane, gpointer self)
{
  BridgeGame *game = take_turn (self);
  BridgeCell cell = { 0 };

  g_variant_get (pane, "(uu)", &cell.step, &cell.side);
  bridge_input_guard_end_click (BRIDGE_CONTROLS (self)->guard);
  if (game != NULL)
    choose (self, game, cell);
}

static void
on_mark (GSimpleAction *action, GVariant *pane, gpointer self)
{
  BridgeCell cell = { 0 };

  g_variant_get (pane, "(uu)", &cell.step, &cell.side);
  if (take_turn (self) != NULL)
    tell (self, bridge_pencil_toggle (BRIDGE_CONTROLS (self)->presenter, cell));
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BridgeControls *self = data;
  const BridgeGame *game = take_turn (self);

  bridge_input_guard_end_click (self->guard);
  if (game != NULL && !tell (self, bridge_pencil_ask_for_hint (self->presenter)))
    g_signal_emit (self, refused_signal, 0, bridge_game_get_hint (game));
}

static void
on_pencil (GSimpleAction *action, GVariant *state, gpointer self)
{
  BRIDGE_CONTROLS (self)->pencil = g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
}

static void
on_show_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BridgeControls *self = data;
  BridgeRound *run = bridge_presenter_get_round (self->presenter);
  g_autoptr (GError) error = NULL;

  if (BRIDGE_IS_RUN (run) && take_turn (self) != NULL &&
      !bridge_run_show_again (BRIDGE_RUN (run), &error))
    g_signal_emit (self, refused_signal, 0, error->message);
}

gboolean
bridge_controls_can_sweep (const BridgePresenter *presenter, BridgeCell cell)
{
  return bridge_game_is_known (bridge_presenter_get_game (presenter), cell.step) ||
         bridge_round_is_marked (bridge_presenter_get_round (presenter), cell);
}

/* A sweep never guesses, and passes other panes on its way without meaning them. */
static void
on_sweep (GSimpleAction *action, GVariant *pane, gpointer self)
{
  BridgeGame *game = take_turn (self);
  BridgeCell cell = { 0 };

  g_variant_get (pane, "(uu)", &cell.step, &cell.side);
  if (game != NULL && !BRIDGE_CONTROLS (self)->pencil &&
      bridge_controls_can_sweep (BRIDGE_CONTROLS (self)->presenter, cell))
    bridge_game_move_to (game, cell, NULL);
}

static void
answer_fall (BridgeControls *self, gboolean (*answer) (BridgeGame *game, GError **error))
{
  BridgeGame *game = take_turn (self);
  g_autoptr (GError) error = NULL;

  bridge_input_guard_end_click (self->guard);
  if (game != NULL && !answer (game, &error))
    g_signal_emit (self, refused_signal, 0, error->message);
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

/* In a riddle the focus can be on a pane further on, and U and D are then for that step. */
static guint
find_step_in_focus (const BridgeControls *self, const BridgeGame *game)
{
  GtkWidget *focus = gtk_root_get_focus (self->window);
  BridgeCell cell = { 0 };

  if (bridge_pencil_find_riddle (self->presenter) != NULL && GTK_IS_ACTIONABLE (focus) &&
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (focus)), "play.choose") == 0)
    g_variant_get (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (focus)), "(uu)",
                   &cell.step, &cell.side);
  return MAX (cell.step, bridge_game_get_position (game));
}

static const char *
find_action (const BridgeControls *self, gunichar letter)
{
  if (letter == 'R' || letter == 'Q')
    return letter == 'R' ? "retry" : "quit";
  if ((letter == 'H' || letter == 'P') && bridge_presenter_get_riddle (self->presenter) != NULL)
    return letter == 'H' ? "hint" : "pencil";
  return letter == 'S' && BRIDGE_IS_RUN (bridge_presenter_get_round (self->presenter))
             ? "show-again"
             : NULL;
}

static void
press_for_action (BridgeControls *self, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), action, NULL);
  if (g_str_equal (action, "pencil"))
    /* Translators: spoken. While the pencil is on, choosing a pane only marks it. */
    tell (self, g_strdup (self->pencil ? _ ("Pencil on") : _ ("Pencil off")));
}

static void
press_letter (BridgeControls *self, gunichar letter)
{
  BridgeGame *game = take_turn (self);
  const BridgeSide side = letter == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN;

  if (find_action (self, letter) != NULL)
    press_for_action (self, find_action (self, letter));
  else if (game != NULL && (letter == 'U' || letter == 'D'))
    choose (self, game, (BridgeCell){ find_step_in_focus (self, game), side });
  else if (game != NULL)
    g_signal_emit (self, refused_signal, 0, bridge_game_get_hint (game));
}

gboolean
bridge_controls_press_key (BridgeControls *self, GdkEvent *event)
{
  const gunichar letter =
      bridge_presenter_get_game (self->presenter) != NULL ? bridge_keys_get_letter (event) : 0;

  if (letter != 0 && !bridge_input_guard_key_repeats (self->guard))
    press_letter (self, letter);
  return letter != 0;
}

/* The guard comes last, because the controller added last is the first to see an event. */
void
bridge_controls_watch (BridgeControls *self, GtkWidget *dialog)
{
  bridge_keys_translate_shortcuts (dialog);
  bridge_input_guard_watch (self->guard, dialog);
}

BridgeInputGuard *
bridge_controls_get_guard (const BridgeControls *self)
{
  return self->guard;
}

static void
bridge_controls_dispose (GObject *object)
{
  BridgeControls *self = BRIDGE_CONTROLS (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->guard);
  g_clear_object (&self->presenter);
  G_OBJECT_CLASS (bridge_controls_parent_class)->dispose (object);
}

static void
bridge_controls_class_init (BridgeControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_controls_dispose;
  refused_signal = bridge_signal_new ("refused", BRIDGE_TYPE_CONTROLS, G_TYPE_STRING);
  told_signal = bridge_signal_new ("told", BRIDGE_TYPE_CONTROLS, G_TYPE_STRING);
}

static const GActionEntry entries[] = {
  { .name = "move", .activate = on_move, .parameter_type = "s" },
  { .name = "choose", .activate = on_choose, .parameter_type = "(uu)" },
  { .name = "sweep", .activate = on_sweep, .parameter_type = "(uu)" },
  { .name = "retry", .activate = on_retry },
  { .name = "quit", .activate = on_quit },
  { .name = "mark", .activate = on_mark, .parameter_type = "(uu)" },
  { .name = "hint", .activate = on_hint },
  { .name = "pencil", .state = "false", .change_state = on_pencil },
  { .name = "show-again", .activate = on_show_again },
};

static void
bridge_controls_init (BridgeControls *self)
{
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

/* The buttons change as an attempt ends, under a hand that may be about to click. */
static void
on_happened (BridgeControls *self, BridgeEvent event)
{
  if (event == BRIDGE_EVENT_FELL || event == BRIDGE_EVENT_WON)
    bridge_input_guard_pause (self->guard);
  else if (event == BRIDGE_EVENT_BEGAN || event == BRIDGE_EVENT_RETRIED)
    bridge_input_guard_resume (self->guard);
  if (event == BRIDGE_EVENT_BEGAN)
    g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "pencil",
                                        g_variant_new_boolean (FALSE));
}

BridgeControls *
bridge_controls_new (BridgePresenter *presenter, GtkWidget *window)
{
  BridgeControls *self = g_object_new (BRIDGE_TYPE_CONTROLS, NULL);

  self->presenter = g_object_ref (presenter);
  self->window = GTK_ROOT (window);
  self->guard =
      bridge_input_guard_new (bridge_session_get_clock (bridge_presenter_get_session (presenter)));
  g_signal_connect_object (presenter, "happened", G_CALLBACK (on_happened), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (window, "play", G_ACTION_GROUP (self->actions));
  bridge_controls_watch (self, window);
  return self;
}
