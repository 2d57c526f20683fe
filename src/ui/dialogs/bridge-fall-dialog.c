/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-fall-dialog.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "bridge-fall-layout.h"
#include "bridge-labels.h"
#include "bridge-speech.h"
#include "bridge-widgets.h"
#include "config.h"
#include "typed/bridge-words.h"

enum {
  LOW_WINDOW = 400
};

struct _BridgeFallDialog {
  BridgeFollower parent_instance;

  GtkLabel *heading;
  GtkLabel *attempt;
  GtkLabel *explanation;
  GtkLabel *error;
  GtkWidget *retry;
};

G_DEFINE_FINAL_TYPE (BridgeFallDialog, bridge_fall_dialog, BRIDGE_TYPE_FOLLOWER)

/* In a low window it takes the heading's place, so that the bridge stays in view too. */
void
bridge_fall_dialog_show_error (BridgeFallDialog *self, const char *message)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->heading)),
                          !gtk_widget_has_css_class (GTK_WIDGET (self), "low"));
  bridge_label_set_error (self->error, message);
  bridge_speech_say (gtk_label_get_text (self->error));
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

/* Orca at times skips the dialog around the focus, so what matters goes with Retry. */
static void
explain (BridgeFallDialog *self, const BridgePresenter *presenter)
{
  BridgeRound *round = bridge_presenter_get_round (presenter);
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const BridgeFallWords words = bridge_round_explain_fall (round, game);

  gtk_label_set_text (self->heading, words.name);
  bridge_label_take_text (self->explanation, words.explanation);

  char *seen = bridge_labels_join ((GtkLabel *[]){ self->attempt, self->explanation, NULL });
  g_autofree char *gist = bridge_join_phrases (bridge_round_describe_stakes (round, game), "\n",
                                               bridge_join_phrases (seen, "\n", words.unseen));
  bridge_widget_describe (GTK_WIDGET (self), words.name);
  bridge_widget_describe (self->retry, gist);
}

/* Its name tells a listener of the fall, because its focus would cut an announcement short. */
static void
name_fall (BridgeFallDialog *self, const BridgeGame *game)
{
  const BridgeCell cell = bridge_map_get_last_cell (bridge_game_get_map (game));
  g_autofree char *name = bridge_join_phrases (g_strdup (_ ("Broke.")), "\n",
                                               bridge_describe_pane (cell, BRIDGE_PANE_GLASS));

  bridge_label_take_text (self->attempt, bridge_describe_attempt (bridge_game_get_attempts (game)));
  bridge_widget_set_name (GTK_WIDGET (self), name);
}

/* What a listener is told of a riddle's signs comes and goes with their veil. */
static void
on_changed (BridgeFollower *self, BridgePresenter *presenter)
{
  if (bridge_presenter_get_phase (presenter) == BRIDGE_PHASE_FALLEN)
    explain (BRIDGE_FALL_DIALOG (self), presenter);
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

  BRIDGE_FOLLOWER_CLASS (klass)->changed = on_changed;
  widget_class->focus = bridge_fall_dialog_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  bind_template (widget_class);
}

static void
bridge_fall_dialog_init (BridgeFallDialog *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), bridge_fall_layout_new ());
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
bridge_fall_dialog_open (const BridgePresenter *presenter, AdwBin *slot)
{
  BridgeFallDialog *self = g_object_new (BRIDGE_TYPE_FALL_DIALOG, "presenter", presenter, NULL);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (slot)));

  name_fall (self, bridge_presenter_get_game (presenter));
  bridge_widget_set_class (GTK_WIDGET (self), "low",
                           bridge_measure_room (window).height < LOW_WINDOW);
  explain (self, presenter);
  adw_bin_set_child (slot, GTK_WIDGET (self));
  gtk_widget_grab_focus (self->retry);
}
