/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-fall-dialog.h"

#include "bridge-compat.h"
#include "bridge-labels.h"
#include "config.h"
#include "typed/bridge-words.h"

enum {
  LOW_WINDOW = 400
};

struct _BridgeFallDialog {
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *attempt;
  GtkLabel *explanation;
  GtkLabel *error;
  GtkWidget *retry;
};

G_DEFINE_FINAL_TYPE (BridgeFallDialog, bridge_fall_dialog, ADW_TYPE_BIN)

/* In a low window it takes the heading's place, so that the bridge stays in view too. */
void
bridge_fall_dialog_show_error (BridgeFallDialog *self, const char *message)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->heading)),
                          bridge_measure_room (window).height >= LOW_WINDOW);
  bridge_label_set_error (self->error, message);
  bridge_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->error));
}

/* Tab goes round within the dialog. */
static gboolean
bridge_fall_dialog_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (bridge_fall_dialog_parent_class);

  if (parent_class->focus (widget, direction))
    return TRUE;
  bridge_widget_release_focus (widget);
  return parent_class->focus (widget, direction);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/dialogs/bridge-fall-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, attempt);
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, error);
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, retry);
}

static void
bridge_fall_dialog_class_init (BridgeFallDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = bridge_fall_dialog_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  bind_template (widget_class);
}

static void
bridge_fall_dialog_init (BridgeFallDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* What a listener is told of a riddle's signs comes and goes with their veil. */
static void
explain (BridgeFallDialog *self, const BridgePresenter *presenter)
{
  if (bridge_presenter_get_phase (presenter) != BRIDGE_PHASE_FALLEN)
    return;

  const BridgeFallWords words = bridge_round_explain_fall (bridge_presenter_get_round (presenter),
                                                           bridge_presenter_get_game (presenter));
  gtk_label_set_text (self->heading, words.name);
  bridge_label_take_text (self->explanation, words.explanation);

  g_autofree char *gist = bridge_join_phrases (
      bridge_labels_join ((GtkLabel *[]){ self->heading, self->explanation, NULL }), "\n",
      words.unseen);
  bridge_widget_describe (GTK_WIDGET (self), gist);
}

void
bridge_fall_dialog_open (const BridgePresenter *presenter, AdwBin *slot)
{
  BridgeFallDialog *self = g_object_new (BRIDGE_TYPE_FALL_DIALOG, NULL);
  const guint attempt = bridge_game_get_attempts (bridge_presenter_get_game (presenter));

  bridge_label_take_text (self->attempt, bridge_describe_attempt (attempt));
  bridge_widget_set_name (GTK_WIDGET (self), gtk_label_get_text (self->attempt));
  explain (self, presenter);
  g_signal_connect_object ((gpointer) presenter, "changed", G_CALLBACK (explain), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (slot, GTK_WIDGET (self));
  gtk_widget_grab_focus (self->retry);
}
