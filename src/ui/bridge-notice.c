/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-notice.h"

#include "bridge-compat.h"
#include "bridge-error.h"

enum {
  SHOWN_SECONDS = 5
};

struct _BridgeNotice {
  AdwBin parent_instance;

  guint timeout;
};

G_DEFINE_FINAL_TYPE (BridgeNotice, bridge_notice, ADW_TYPE_BIN)

void
bridge_notice_hide (BridgeNotice *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
expire (gpointer self)
{
  bridge_notice_hide (self);
  return G_SOURCE_REMOVE;
}

void
bridge_notice_show (BridgeNotice *self, const char *message)
{
  g_autofree char *text = bridge_error_format (message);

  gtk_label_set_text (GTK_LABEL (adw_bin_get_child (ADW_BIN (self))), text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  bridge_compat_announce (GTK_WIDGET (self), text);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_seconds (SHOWN_SECONDS, expire, self);
}

static void
bridge_notice_dispose (GObject *object)
{
  g_clear_handle_id (&BRIDGE_NOTICE (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (bridge_notice_parent_class)->dispose (object);
}

static void
bridge_notice_class_init (BridgeNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_notice_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "notice");
}

static void
bridge_notice_init (BridgeNotice *self)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

  g_object_set (self, "child", label, "can-target", FALSE, "visible", FALSE, NULL);
}
