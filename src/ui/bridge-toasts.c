/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-toasts.h"

#include <glib/gi18n.h>

#include "bridge-compat.h"

enum {
  UNDO_SECONDS = 10
};

/* A toast's own title is markup, and is cut short in a narrow window. */
static AdwToast *
new_toast (AdwToastOverlay *overlay, const char *message)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "xalign", 0.0, NULL);

  bridge_compat_announce (GTK_WIDGET (overlay), message);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
}

/* A problem is told once, so it waits to be read. */
static void
show_problem (AdwToastOverlay *overlay, const char *message)
{
  AdwToast *toast = new_toast (overlay, message);

  adw_toast_set_timeout (toast, 0);
  adw_toast_overlay_add_toast (overlay, toast);
}

static void
withdraw (AdwToast *toast)
{
  /* libadwaita before 1.3 minds a toast being dismissed twice. */
  if (g_object_steal_data (G_OBJECT (toast), "on-offer") != NULL)
    adw_toast_dismiss (toast);
}

static void
note_dismissed (AdwToast *toast)
{
  g_object_set_data (G_OBJECT (toast), "on-offer", NULL);
}

/* The toast makes way once play goes on. Undo stays in the menu. */
static void
offer_undo (AdwToastOverlay *overlay, BridgeSession *session)
{
  AdwToast *toast = new_toast (overlay, _ ("Game replaced"));

  g_object_set (toast, "button-label", _ ("_Undo"), "action-name", "app.undo", "timeout",
                UNDO_SECONDS, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  g_object_set_data (G_OBJECT (toast), "on-offer", toast);
  g_signal_connect (toast, "dismissed", G_CALLBACK (note_dismissed), NULL);
  g_signal_connect_object (session, "notify::round", G_CALLBACK (withdraw), toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (bridge_session_get_game (session), "changed", G_CALLBACK (withdraw),
                           toast, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
bridge_toasts_follow (AdwToastOverlay *overlay, BridgeSession *session)
{
  g_signal_connect_object (session, "problem", G_CALLBACK (show_problem), overlay,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "replaced", G_CALLBACK (offer_undo), overlay,
                           G_CONNECT_SWAPPED);
}
