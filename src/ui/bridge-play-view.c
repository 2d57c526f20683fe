/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-play-view.h"

#include "bridge-choices.h"
#include "bridge-compat.h"
#include "bridge-counter.h"
#include "bridge-descriptions.h"
#include "bridge-error-banner.h"
#include "bridge-fall-dialog.h"
#include "bridge-hint.h"
#include "bridge-play-layout.h"
#include "bridge-toasts.h"
#include "config.h"

struct _BridgePlayView {
  GtkWidget parent_instance;

  BridgePlayParts parts;
  BridgeSuspense *suspense;
};

G_DEFINE_FINAL_TYPE (BridgePlayView, bridge_play_view, GTK_TYPE_WIDGET)

AdwBin *
bridge_play_view_get_fall_slot (const BridgePlayView *self)
{
  return ADW_BIN (self->parts.fall_slot);
}

void
bridge_play_view_show_error (BridgePlayView *self, const char *message)
{
  GtkWidget *dialog = adw_bin_get_child (ADW_BIN (self->parts.fall_slot));

  if (dialog != NULL)
    bridge_fall_dialog_show_error (BRIDGE_FALL_DIALOG (dialog), message);
  else
    bridge_error_banner_show (BRIDGE_ERROR_BANNER (self->parts.error_banner), message);
}

void
bridge_play_view_dismiss_toast (BridgePlayView *self)
{
  bridge_toasts_dismiss (BRIDGE_TOASTS (self->parts.toasts));
}

/* A button, or else the next pane on the walker's side. While none is next, Up keeps the focus. */
static GtkWidget *
choose_focus (const BridgePlayView *self, const BridgeGame *game)
{
  GtkWidget *button = bridge_choices_choose_focus (BRIDGE_CHOICES (self->parts.choices));
  const BridgeResult *result = bridge_game_get_result (game);
  const BridgeCell next = { result->n_steps, result->n_steps > 0
                                                 ? result->sides[result->n_steps - 1]
                                                 : BRIDGE_SIDE_UP };

  if (button != NULL && result->n_steps > 0)
    return button;
  if (!bridge_game_awaits_player (game))
    return bridge_choices_get_up_button (BRIDGE_CHOICES (self->parts.choices));
  return bridge_board_get_pane (BRIDGE_BOARD (self->parts.board), next);
}

static void
on_game_changed (BridgePlayView *self, const BridgeGame *game)
{
  g_autofree char *news = bridge_describe_news (game);

  bridge_choices_update (BRIDGE_CHOICES (self->parts.choices), self->suspense, FALSE);
  bridge_error_banner_hide (BRIDGE_ERROR_BANNER (self->parts.error_banner));
  if (bridge_compat_is_covered (GTK_WIDGET (self)))
    bridge_compat_announce (GTK_WIDGET (self), news);
  else
    bridge_compat_focus_and_announce (choose_focus (self, game), news);
}

/* A listener gets the whole path at once, as the first pane lights. */
static void
on_shown (BridgePlayView *self, const BridgeGame *game)
{
  BridgeCell lit;

  if (!bridge_game_get_lit (game, &lit)) {
    on_game_changed (self, game);
  } else if (lit.step == 0) {
    g_autofree char *path = bridge_describe_path (bridge_game_get_bridge (game));

    bridge_compat_announce (GTK_WIDGET (self), path);
  }
}

static void
on_fall_dialog (BridgePlayView *self)
{
  const gboolean open = adw_bin_get_child (ADW_BIN (self->parts.fall_slot)) != NULL;
  const BridgeGame *game = bridge_suspense_get_game (self->suspense);

  bridge_compat_release_focus (self->parts.choices);
  bridge_board_set_studied (BRIDGE_BOARD (self->parts.board), open);
  bridge_choices_update (BRIDGE_CHOICES (self->parts.choices), self->suspense, open);
  bridge_error_banner_hide (BRIDGE_ERROR_BANNER (self->parts.error_banner));
  if (!open && bridge_game_get_state (game) == BRIDGE_STATE_FALLEN)
    gtk_widget_grab_focus (choose_focus (self, game));
}

static void
show_start_page (const BridgePlayParts *parts, gboolean shown)
{
  bridge_compat_release_focus (parts->start_page);
  gtk_widget_set_visible (parts->start_page, shown);
  gtk_widget_set_visible (parts->board, !shown);
  gtk_widget_set_visible (parts->choices, !shown);
  gtk_widget_set_visible (parts->counter, !shown);
  if (shown)
    gtk_widget_grab_focus (gtk_widget_get_last_child (parts->start_page));
}

static void
show_game (BridgePlayView *self)
{
  BridgeGame *game = bridge_suspense_get_game (self->suspense);

  show_start_page (&self->parts, game == NULL);
  if (game == NULL)
    return;
  bridge_board_show_game (BRIDGE_BOARD (self->parts.board), self->suspense);
  bridge_counter_show_game (BRIDGE_COUNTER (self->parts.counter), self->suspense);
  /* After the board, so that the pane to be focused is ready for it. */
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "shown", G_CALLBACK (on_shown), self, G_CONNECT_SWAPPED);
  on_game_changed (self, game);
}

void
bridge_play_view_follow (BridgePlayView *self, BridgeSuspense *suspense, GSettings *settings)
{
  self->suspense = g_object_ref (suspense);
  g_signal_connect_object (suspense, "replaced", G_CALLBACK (show_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (suspense, "leapt", G_CALLBACK (bridge_error_banner_hide),
                           self->parts.error_banner, G_CONNECT_SWAPPED);
  bridge_hint_follow (BRIDGE_HINT (self->parts.hint), suspense, settings);
  bridge_toasts_follow (BRIDGE_TOASTS (self->parts.toasts), suspense);
}

/* Signature dictated by GtkWidgetClass.measure. */
static void
bridge_play_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = bridge_play_layout_measure (&BRIDGE_PLAY_VIEW (widget)->parts, orientation);
  *natural = *minimum;
}

/* Signature dictated by GtkWidgetClass.size_allocate. */
static void
bridge_play_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  bridge_play_layout_allocate (&BRIDGE_PLAY_VIEW (widget)->parts,
                               (GtkRequisition){ width, height });
}

static void
bridge_play_view_dispose (GObject *object)
{
  BridgePlayView *self = BRIDGE_PLAY_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), BRIDGE_TYPE_PLAY_VIEW);
  g_clear_object (&self->suspense);
  G_OBJECT_CLASS (bridge_play_view_parent_class)->dispose (object);
}

static const struct {
  const char *id;
  GType (*get_type) (void);
  gssize offset;
} children[] = {
  { "start_page", gtk_box_get_type, offsetof (BridgePlayView, parts.start_page) },
  { "board", bridge_board_get_type, offsetof (BridgePlayView, parts.board) },
  { "choices", bridge_choices_get_type, offsetof (BridgePlayView, parts.choices) },
  { "counter", bridge_counter_get_type, offsetof (BridgePlayView, parts.counter) },
  { "hint", bridge_hint_get_type, offsetof (BridgePlayView, parts.hint) },
  { "error_banner", bridge_error_banner_get_type, offsetof (BridgePlayView, parts.error_banner) },
  { "fall_slot", adw_bin_get_type, offsetof (BridgePlayView, parts.fall_slot) },
  { "toasts", bridge_toasts_get_type, offsetof (BridgePlayView, parts.toasts) },
};

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-play-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_fall_dialog);
  for (gsize i = 0; i < G_N_ELEMENTS (children); i++) {
    g_type_ensure (children[i].get_type ());
    gtk_widget_class_bind_template_child_full (widget_class, children[i].id, FALSE,
                                               children[i].offset);
  }
}

static void
bridge_play_view_class_init (BridgePlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_play_view_dispose;
  widget_class->measure = bridge_play_view_measure;
  widget_class->size_allocate = bridge_play_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
  bind_template (widget_class);
}

static void
bridge_play_view_init (BridgePlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
