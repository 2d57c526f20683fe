/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-play-view.h"

#include <glib/gi18n.h>

#include "bridge-backdrop.h"
#include "bridge-board.h"
#include "bridge-compat.h"
#include "bridge-controls.h"
#include "bridge-input-guard.h"
#include "bridge-notice.h"
#include "bridge-words.h"
#include "config.h"

struct _BridgePlayView {
  AdwBin parent_instance;

  BridgeBoard *board;
  GtkWidget *counter;
  GtkLabel *attempt;
  GtkLabel *progress;
  BridgeNotice *notice;
  GtkStack *choices;

  BridgeControls *controls;
  GSignalGroup *game_signals;
  BridgeDeck *deck; /* the board's */
  BridgeGame *game; /* the deck's */
};

G_DEFINE_FINAL_TYPE (BridgePlayView, bridge_play_view, ADW_TYPE_BIN)

static guint settled_signal;

static const char *const choice_pages[] = {
  [BRIDGE_STATE_CROSSING] = "crossing",
  [BRIDGE_STATE_FALLEN] = "fallen",
  [BRIDGE_STATE_WON] = "over",
  [BRIDGE_STATE_GAVE_UP] = "over",
};

static GtkWidget *
find_next_pane (const BridgePlayView *self)
{
  const BridgeResult *result = bridge_game_get_result (self->game);
  const BridgeSide side =
      result->n_steps > 0 ? bridge_result_get_last_cell (result).side : BRIDGE_SIDE_UP;

  return bridge_deck_get_pane (self->deck, (BridgeCell){ result->n_steps, side });
}

/* A player who is using the Up and Down buttons keeps them. */
static GtkWidget *
choose_focus (const BridgePlayView *self)
{
  GtkWidget *buttons = gtk_stack_get_visible_child (self->choices);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (buttons));

  if (bridge_game_get_state (self->game) != BRIDGE_STATE_CROSSING)
    return gtk_widget_get_last_child (buttons);
  if (focus != NULL && gtk_widget_get_parent (focus) == buttons &&
      bridge_game_get_position (self->game) > 0)
    return focus;
  return find_next_pane (self);
}

static void
greet (BridgePlayView *self)
{
  g_autofree char *news = bridge_words_news (self->game);

  bridge_compat_focus_and_announce (choose_focus (self), news);
}

static void
update (BridgePlayView *self)
{
  g_autofree char *attempt = bridge_words_attempt (self->game);
  g_autofree char *progress = bridge_words_progress (self->game);

  gtk_label_set_text (self->attempt, attempt);
  gtk_label_set_text (self->progress, progress);
  gtk_stack_set_visible_child_name (self->choices,
                                    choice_pages[bridge_game_get_state (self->game)]);
  bridge_notice_hide (self->notice);
  greet (self);
}

static GtkRequisition
measure_within (GtkWidget *widget, int room)
{
  GtkRequisition size = { 0 };

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &size.width, NULL, NULL);
  size.width = MIN (size.width, room);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL, NULL);
  return size;
}

/* Under the counter, or in its place if a pane would be hidden. The bottom belongs to toasts. */
static GdkRectangle
find_notice_area (const BridgePlayView *self)
{
  const int room = gtk_widget_get_width (GTK_WIDGET (self->board));
  const GtkRequisition counter = measure_within (self->counter, G_MAXINT);
  const GtkRequisition notice = measure_within (GTK_WIDGET (self->notice), room);

  if (counter.height + notice.height <= bridge_board_get_headroom (self->board))
    return (GdkRectangle){ (room - notice.width) / 2, counter.height, notice.width, notice.height };
  return (GdkRectangle){ 0, 0, room, MAX (counter.height, notice.height) };
}

static gboolean
place_notice (BridgePlayView *self, GtkWidget *child, GdkRectangle *area)
{
  if (child != GTK_WIDGET (self->notice))
    return FALSE;

  *area = find_notice_area (self);
  return TRUE;
}

static void
emit_settled (BridgePlayView *self)
{
  g_signal_emit (self, settled_signal, 0);
}

void
bridge_play_view_set_game (BridgePlayView *self, BridgeGame *game)
{
  /* A deck that is taken out in mid-motion settles, and that is no news about the new game. */
  if (self->deck != NULL)
    g_signal_handlers_disconnect_by_data (self->deck, self);

  self->game = game;
  g_signal_group_set_target (self->game_signals, NULL);
  self->deck = bridge_board_show_game (self->board, game);
  g_signal_connect_object (self->deck, "settled", G_CALLBACK (emit_settled), self,
                           G_CONNECT_SWAPPED);
  g_signal_group_set_target (self->game_signals, game);
  bridge_controls_set_game (self->controls, game);
  update (self);
}

void
bridge_play_view_set_show_known (BridgePlayView *self, gboolean show_known)
{
  if (self->deck != NULL)
    bridge_deck_set_show_known (self->deck, show_known);
}

gboolean
bridge_play_view_press_key (BridgePlayView *self, GdkEvent *event)
{
  return self->game != NULL && bridge_controls_press_key (self->controls, event);
}

static void
bridge_play_view_dispose (GObject *object)
{
  BridgePlayView *self = BRIDGE_PLAY_VIEW (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->controls);
  gtk_widget_dispose_template (GTK_WIDGET (self), BRIDGE_TYPE_PLAY_VIEW);
  G_OBJECT_CLASS (bridge_play_view_parent_class)->dispose (object);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgePlayView, board);
  gtk_widget_class_bind_template_child (widget_class, BridgePlayView, counter);
  gtk_widget_class_bind_template_child (widget_class, BridgePlayView, attempt);
  gtk_widget_class_bind_template_child (widget_class, BridgePlayView, progress);
  gtk_widget_class_bind_template_child (widget_class, BridgePlayView, notice);
  gtk_widget_class_bind_template_child (widget_class, BridgePlayView, choices);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (BRIDGE_TYPE_BACKDROP);
  g_type_ensure (BRIDGE_TYPE_BOARD);
  g_type_ensure (BRIDGE_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-play-view.ui");
  bind_children (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, place_notice);
}

static void
bridge_play_view_class_init (BridgePlayViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_play_view_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GENERIC);
  bind_template (GTK_WIDGET_CLASS (klass));
  settled_signal = g_signal_new ("settled", BRIDGE_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bridge_play_view_init (BridgePlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bridge_input_guard_shield (GTK_WIDGET (self));

  self->controls = bridge_controls_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play",
                                  bridge_controls_get_actions (self->controls));
  g_signal_connect_object (self->controls, "refused", G_CALLBACK (bridge_notice_show), self->notice,
                           G_CONNECT_SWAPPED);

  self->game_signals = g_signal_group_new (BRIDGE_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update), self);
}
