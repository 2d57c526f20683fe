/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-error-banner.h"

#include "bridge-labels.h"
#include "bridge-speech.h"

enum {
  SHOWN_SECONDS = 5
};

struct _BridgeErrorBanner {
  AdwBin parent_instance;

  guint timeout;
};

G_DEFINE_FINAL_TYPE (BridgeErrorBanner, bridge_error_banner, ADW_TYPE_BIN)

void
bridge_error_banner_hide (BridgeErrorBanner *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
expire (gpointer self)
{
  bridge_error_banner_hide (self);
  return G_SOURCE_REMOVE;
}

void
bridge_error_banner_show (BridgeErrorBanner *self, const char *message)
{
  GtkLabel *label = GTK_LABEL (adw_bin_get_child (ADW_BIN (self)));

  bridge_label_set_error (label, message);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  bridge_speech_say (gtk_label_get_text (label));

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_seconds (SHOWN_SECONDS, expire, self);
}

static void
bridge_error_banner_dispose (GObject *object)
{
  g_clear_handle_id (&BRIDGE_ERROR_BANNER (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (bridge_error_banner_parent_class)->dispose (object);
}

static void
bridge_error_banner_class_init (BridgeErrorBannerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_error_banner_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "errorbanner");
}

static void
bridge_error_banner_init (BridgeErrorBanner *self)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

  g_object_set (self, "child", label, "can-target", FALSE, "visible", FALSE, NULL);
}
