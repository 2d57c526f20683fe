/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-round-button.h"

#include "bridge-widgets.h"

struct _BridgeRoundButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (BridgeRoundButton, bridge_round_button, GTK_TYPE_BUTTON)

/* GTK 4.8 does not name a button by its tooltip. */
static void
take_name (GtkWidget *self)
{
  bridge_widget_set_name (self, gtk_widget_get_tooltip_text (self));
}

static void
bridge_round_button_class_init (BridgeRoundButtonClass *klass)
{
}

static void
bridge_round_button_init (BridgeRoundButton *self)
{
  g_object_set (self, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "circular");
  g_signal_connect (self, "notify::tooltip-text", G_CALLBACK (take_name), NULL);
}
