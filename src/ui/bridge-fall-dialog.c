/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-fall-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-controls.h"
#include "bridge-labels.h"
#include "bridge-map.h"
#include "bridge-words.h"
#include "config.h"

struct _BridgeFallDialog {
  BridgeDialog parent_instance;

  GtkLabel *heading;
  GtkLabel *explanation;
  AdwBin *map_bin;

  BridgeControls *controls;
};

G_DEFINE_FINAL_TYPE (BridgeFallDialog, bridge_fall_dialog, BRIDGE_TYPE_DIALOG)

static void
bridge_fall_dialog_letter_pressed (BridgeDialog *dialog, gunichar letter)
{
  bridge_controls_press_letter (BRIDGE_FALL_DIALOG (dialog)->controls, letter);
}

static void
bridge_fall_dialog_dispose (GObject *object)
{
  g_clear_object (&BRIDGE_FALL_DIALOG (object)->controls);
  G_OBJECT_CLASS (bridge_fall_dialog_parent_class)->dispose (object);
}

static void
bridge_fall_dialog_class_init (BridgeFallDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_fall_dialog_dispose;
  BRIDGE_DIALOG_CLASS (klass)->letter_pressed = bridge_fall_dialog_letter_pressed;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "app.undo", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-fall-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, BridgeFallDialog, map_bin);
}

static void
bridge_fall_dialog_init (BridgeFallDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->controls = bridge_controls_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play",
                                  bridge_controls_get_actions (self->controls));
  g_signal_connect_object (self->controls, "refused", G_CALLBACK (bridge_dialog_show_error), self,
                           G_CONNECT_SWAPPED);
}

static void
explain (BridgeFallDialog *self, BridgeFall fall)
{
  gtk_label_set_text (self->heading, fall.slip ? _ ("A Slip") : _ ("Bad Luck"));
  bridge_label_take_text (
      self->explanation,
      g_strdup_printf (fall.slip ? _ ("You had tried step %u before. Take a good look at the way.")
                                 : _ ("Step %u was new, so it was a guess. Now you know it!"),
                       fall.step + 1));
}

BridgeDialog *
bridge_fall_dialog_new (BridgeGame *game)
{
  g_autofree char *title = bridge_words_attempt (game);
  BridgeFallDialog *self = g_object_new (BRIDGE_TYPE_FALL_DIALOG, "title", title, NULL);

  bridge_controls_set_game (self->controls, game);
  explain (self, bridge_game_get_fall (game, bridge_game_get_n_falls (game) - 1));
  adw_bin_set_child (self->map_bin, bridge_map_new (bridge_game_get_result (game)));
  bridge_dialog_set_gist (BRIDGE_DIALOG (self),
                          (GtkLabel *[]){ self->heading, self->explanation, NULL });
  return BRIDGE_DIALOG (self);
}
