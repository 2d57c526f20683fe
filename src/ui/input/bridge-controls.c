/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-controls.h"

#include "bridge-keys.h"
#include "bridge-speech.h"
#include "rounds/bridge-run.h"
#include "rules/bridge-signal.h"
#include "typed/bridge-input.h"

struct _BridgeControls {
  GObject parent_instance;

  BridgePresenter *presenter;
  BridgeInputGuard *guard;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (BridgeControls, bridge_controls, G_TYPE_OBJECT)

enum {
  REFUSED,
  TOLD,
  KEY,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* When an attempt ends, more input may already be on its way. It is no mistake. */
void
bridge_controls_refuse (BridgeControls *self, const char *message)
{
  if (!bridge_input_guard_is_paused (self->guard))
    g_signal_emit (self, signals[REFUSED], 0, message);
}

BridgeGame *
bridge_controls_take_turn (BridgeControls *self)
{
  const BridgeRound *round = bridge_presenter_get_round (self->presenter);

  if (bridge_presenter_get_phase (self->presenter) == BRIDGE_PHASE_WALKTHROUGH)
    return NULL;

  bridge_presenter_reveal (self->presenter);
  return round != NULL && !bridge_round_is_interlude (round) ? bridge_round_get_game (round) : NULL;
}

static void
move_to (BridgeControls *self, BridgeGame *game, BridgeCell cell)
{
  g_autoptr (GError) error = NULL;

  if (!bridge_game_move_to (game, cell, &error))
    bridge_controls_refuse (self, error->message);
}

void
bridge_controls_tell (BridgeControls *self, char *news)
{
  g_autofree char *taken = news;

  g_signal_emit (self, signals[TOLD], 0);
  bridge_speech_tell (taken);
}

BridgeCell
bridge_controls_read_pane (GVariant *pane)
{
  BridgeCell cell = { 0 };

  g_variant_get (pane, "(uu)", &cell.step, &cell.side);
  return cell;
}

static void
on_move (GSimpleAction *action, GVariant *letter, gpointer self)
{
  BridgeGame *game = bridge_controls_take_turn (self);
  BridgeSide side = BRIDGE_SIDE_UP;

  if (game != NULL && bridge_input_parse_side (g_variant_get_string (letter, NULL), &side, NULL))
    move_to (self, game, (BridgeCell){ bridge_game_get_position (game), side });
}

static void
on_choose (GSimpleAction *action, GVariant *pane, gpointer self)
{
  BridgeGame *game = bridge_controls_take_turn (self);
  const BridgeCell cell = bridge_controls_read_pane (pane);

  bridge_input_guard_end_click (BRIDGE_CONTROLS (self)->guard);
  if (game != NULL)
    move_to (self, game, cell);
}

static void
on_show_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BridgeControls *self = data;
  BridgeRound *run = bridge_presenter_get_round (self->presenter);
  g_autoptr (GError) error = NULL;

  if (BRIDGE_IS_RUN (run) && bridge_controls_take_turn (self) != NULL &&
      !bridge_run_show_again (BRIDGE_RUN (run), &error))
    bridge_controls_refuse (self, error->message);
}

/* A sweep never guesses, and passes other panes on its way without meaning them. */
static void
on_sweep (GSimpleAction *action, GVariant *pane, gpointer self)
{
  BridgeGame *game = bridge_controls_take_turn (self);
  const BridgeCell cell = bridge_controls_read_pane (pane);

  if (game != NULL && bridge_game_is_known (game, cell.step))
    bridge_game_move_to (game, cell, NULL);
}

static void
answer_fall (BridgeControls *self, gboolean (*answer) (BridgeGame *game, GError **error))
{
  BridgeGame *game = bridge_controls_take_turn (self);
  g_autoptr (GError) error = NULL;

  bridge_input_guard_end_click (self->guard);
  if (game != NULL && !answer (game, &error))
    bridge_controls_refuse (self, error->message);
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  answer_fall (self, bridge_game_retry);
}

/* A day has only the one game that counts, so that is given up in a dialog. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const BridgeGame *game = bridge_controls_take_turn (self);
  const BridgeRound *round = bridge_presenter_get_round (BRIDGE_CONTROLS (self)->presenter);

  if (game != NULL && bridge_game_get_state (game) == BRIDGE_STATE_FALLEN &&
      bridge_challenge_get_day (bridge_round_get_challenge (round)) != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "give-up", NULL);
  else
    answer_fall (self, bridge_game_quit);
}

static void
obey_letter (BridgeControls *self, BridgeGame *game, gunichar letter)
{
  const BridgeSide side = letter == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN;

  if (letter == 'U' || letter == 'D')
    move_to (self, game, (BridgeCell){ bridge_game_get_position (game), side });
  else if (letter == 'R' || letter == 'Q')
    g_action_group_activate_action (G_ACTION_GROUP (self->actions),
                                    letter == 'R' ? "retry" : "quit", NULL);
  else if (letter == 'S' && BRIDGE_IS_RUN (bridge_presenter_get_round (self->presenter)))
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "show-again", NULL);
  else
    bridge_controls_refuse (self, bridge_game_get_hint (game));
}

static gboolean
press_letter (BridgeControls *self, gunichar letter)
{
  if (letter == 0)
    return FALSE;

  BridgeGame *game =
      bridge_input_guard_key_repeats (self->guard) ? NULL : bridge_controls_take_turn (self);
  if (game != NULL)
    obey_letter (self, game, letter);
  return TRUE;
}

gboolean
bridge_controls_press_key (BridgeControls *self, GdkEvent *event)
{
  gboolean handled = FALSE;

  if (bridge_presenter_get_game (self->presenter) == NULL)
    return FALSE;

  g_signal_emit (self, signals[KEY], 0, event, &handled);
  return handled || press_letter (self, bridge_keys_get_letter (event));
}

/* The guard comes last, because the controller added last is the first to see an event. */
void
bridge_controls_watch (BridgeControls *self, GtkWidget *dialog)
{
  bridge_keys_translate_shortcuts (dialog);
  bridge_input_guard_watch (self->guard, dialog);
}

GActionMap *
bridge_controls_get_actions (const BridgeControls *self)
{
  return G_ACTION_MAP (self->actions);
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
  signals[REFUSED] = bridge_signal_new ("refused", BRIDGE_TYPE_CONTROLS, G_TYPE_STRING);
  signals[TOLD] = bridge_signal_new ("told", BRIDGE_TYPE_CONTROLS, G_TYPE_NONE);
  signals[KEY] = g_signal_new ("key", BRIDGE_TYPE_CONTROLS, G_SIGNAL_RUN_LAST, 0,
                               g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                               G_TYPE_POINTER);
}

static const GActionEntry entries[] = {
  { .name = "move", .activate = on_move, .parameter_type = "s" },
  { .name = "choose", .activate = on_choose, .parameter_type = "(uu)" },
  { .name = "sweep", .activate = on_sweep, .parameter_type = "(uu)" },
  { .name = "retry", .activate = on_retry },
  { .name = "quit", .activate = on_quit },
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
}

BridgeControls *
bridge_controls_new (BridgePresenter *presenter, GtkWidget *window)
{
  BridgeControls *self = g_object_new (BRIDGE_TYPE_CONTROLS, NULL);

  self->presenter = g_object_ref (presenter);
  self->guard =
      bridge_input_guard_new (bridge_session_get_clock (bridge_presenter_get_session (presenter)));
  g_signal_connect_object (presenter, "happened", G_CALLBACK (on_happened), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (window, "play", G_ACTION_GROUP (self->actions));
  bridge_controls_watch (self, window);
  return self;
}
