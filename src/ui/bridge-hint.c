/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-hint.h"

#include <glib/gi18n.h>

#include "bridge-labels.h"

struct _BridgeHint {
  AdwBin parent_instance;

  GSettings *settings;
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (BridgeHint, bridge_hint, ADW_TYPE_BIN)

/* Hint n needs n falls to make sense. */
static const char *const hints[] = {
  N_ ("Pick a glowing pane. Only one holds!"),
  N_ ("Same bridge! Follow the way you found."),
};

static void
offer (BridgeHint *self, const BridgeGame *game)
{
  const guint next = g_settings_get_uint (self->settings, "hints-heeded");
  const gboolean fits = next < G_N_ELEMENTS (hints) && next < bridge_game_get_attempts (game) &&
                        bridge_game_get_result (game)->n_steps == 0 &&
                        !bridge_game_is_showing (game);

  if (fits)
    gtk_label_set_text (GTK_LABEL (adw_bin_get_child (ADW_BIN (self))), _ (hints[next]));
  gtk_widget_set_visible (GTK_WIDGET (self), fits);
}

static void
heed (BridgeHint *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    g_settings_set_uint (self->settings, "hints-heeded",
                         g_settings_get_uint (self->settings, "hints-heeded") + 1);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
bridge_hint_follow (BridgeHint *self, BridgeSuspense *suspense, GSettings *settings)
{
  self->settings = g_object_ref (settings);
  self->game_signals = bridge_suspense_follow (suspense);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (offer), self);
  g_signal_group_connect_swapped (self->game_signals, "retried", G_CALLBACK (offer), self);
  g_signal_group_connect_swapped (self->game_signals, "held", G_CALLBACK (heed), self);
  g_signal_group_connect_swapped (self->game_signals, "fell", G_CALLBACK (heed), self);
  g_signal_connect_object (suspense, "leapt", G_CALLBACK (heed), self, G_CONNECT_SWAPPED);
}

static void
bridge_hint_dispose (GObject *object)
{
  g_clear_object (&BRIDGE_HINT (object)->game_signals);
  g_clear_object (&BRIDGE_HINT (object)->settings);
  G_OBJECT_CLASS (bridge_hint_parent_class)->dispose (object);
}

static void
bridge_hint_class_init (BridgeHintClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_hint_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "hint");
}

static void
bridge_hint_init (BridgeHint *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);

  g_object_set (self, "child", label, "can-target", FALSE, "visible", FALSE, NULL);
}
