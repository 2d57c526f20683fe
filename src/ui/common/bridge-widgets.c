/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-widgets.h"

void
bridge_widget_set_class (GtkWidget *widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
bridge_widget_set_name (GtkWidget *widget, const char *name)
{
  if (g_strcmp0 (g_object_get_data (G_OBJECT (widget), "spoken-name"), name) == 0)
    return;

  g_object_set_data_full (G_OBJECT (widget), "spoken-name", g_strdup (name), g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

char *
bridge_end_lines (const char *text)
{
  g_autoptr (GRegex) open_end = g_regex_new ("[\\pL\\pN]$", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (open_end, text, -1, 0, "\\0.", 0, NULL);
}

void
bridge_widget_describe (GtkWidget *widget, const char *description)
{
  g_autofree char *sentences = bridge_end_lines (description);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  sentences, -1);
}

/* GTK cannot tell what has changed in a cairo node, even an empty one, and repaints all of it. */
void
bridge_widget_snapshot_whole (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds;

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))) &&
      gtk_widget_compute_bounds (widget, widget, &bounds))
    cairo_destroy (gtk_snapshot_append_cairo (snapshot, &bounds));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
}

GtkRequisition
bridge_measure_room (GtkWindow *window)
{
  GtkRequisition size = { gtk_widget_get_width (GTK_WIDGET (window)),
                          gtk_widget_get_height (GTK_WIDGET (window)) };

  if (size.width == 0)
    gtk_window_get_default_size (window, &size.width, &size.height);
  return size;
}

void
bridge_widget_release_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget)))
    gtk_root_set_focus (root, NULL);
}

GtkWidget *
bridge_widget_find_menu (GtkWidget *widget)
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
bridge_widget_stop_scrollers (GtkWidget *widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    stop_scroller (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    bridge_widget_stop_scrollers (child);
}

gboolean
bridge_allows_motion (void)
{
  gboolean animations = TRUE;
  int reduced = 0;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animations, NULL);
  if (gtk_check_version (4, 22, 0) == NULL)
    g_object_get (gtk_settings_get_default (), "gtk-interface-reduced-motion", &reduced, NULL);
  return animations && !reduced;
}

/* libadwaita sets a dialog moving by its second frame, and the window may have had one before. */
static gboolean
is_opening (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  return clock == NULL || gdk_frame_clock_get_frame_counter (clock) < 4;
}

static void
resume_animations (gpointer settings)
{
  gtk_settings_reset_property (settings, "gtk-enable-animations");
}

/* A dialog has no switch of its own for this. */
void
bridge_dialog_open_with_window (GtkWidget *dialog, GtkWidget *window)
{
  GtkSettings *settings = gtk_settings_get_default ();

  if (!bridge_allows_motion () || !is_opening (window, gtk_widget_get_frame_clock (window), NULL))
    return;

  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  gtk_widget_add_tick_callback (dialog, is_opening, settings, resume_animations);
}
