/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both halves share. */

#include "bridge-compat.h"

#include <glib/gi18n.h>

#include "bridge-labels.h"

GtkRequisition
bridge_compat_get_room (GtkWindow *window)
{
  GtkRequisition size = { gtk_widget_get_width (GTK_WIDGET (window)),
                          gtk_widget_get_height (GTK_WIDGET (window)) };

  if (size.width == 0)
    gtk_window_get_default_size (window, &size.width, &size.height);
  return size;
}

void
bridge_compat_release_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget)))
    gtk_root_set_focus (root, NULL);
}

GtkWidget *
bridge_compat_find_menu (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return NULL;
  return gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER);
}

/*
 * GTK 4.8 leaves a scrolled window connected to the settings, and calls it after it is freed. Both
 * 4.8 and 4.22 leave on the timer that ends an overshoot, which needs a frame clock. The scrolled
 * window will remove that by its id, so it is only put off for ever.
 */
static void
stop_scroller (GtkWidget *scroller)
{
  GSource *timer = g_main_context_find_source_by_user_data (NULL, scroller);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (scroller), scroller);
  if (timer != NULL)
    g_source_set_ready_time (timer, -1);
}

void
bridge_compat_stop_scrollers (GtkWidget *widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    stop_scroller (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    bridge_compat_stop_scrollers (child);
}

/* An animation skips to its end when its widget is hidden. */
static void
skip_slides (GtkWidget *overlay)
{
  gtk_widget_set_visible (overlay, FALSE);
  gtk_widget_set_visible (overlay, TRUE);
}

/* libadwaita 1.2 leaves it unnamed, and makes it anew whenever the toast comes into view. */
static void
name_close_button (GtkWidget *title)
{
  GtkWidget *toast = gtk_widget_get_parent (gtk_widget_get_parent (title));

  bridge_widget_set_name (gtk_widget_get_last_child (toast), _ ("Close"));
}

/*
 * Both libadwaita 1.2 and 1.9 use freed memory if a toast has gone before it has finished sliding
 * in. So none slides: neither a new one, nor the one that was waiting behind one that is dismissed.
 */
void
bridge_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (skip_slides), overlay,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (adw_toast_get_custom_title (toast), "map", G_CALLBACK (name_close_button),
                    NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  skip_slides (GTK_WIDGET (overlay));
}
