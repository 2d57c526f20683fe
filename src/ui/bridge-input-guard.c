/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-input-guard.h"

#include <math.h>

enum {
  PAUSE_MS = 500,
  /* The release of a key is lost if the focus leaves, so a key counts as held no longer. */
  LONGEST_REPEAT_DELAY_MS = 1100,
};

static struct {
  guint held_keycode;
  guint32 key_time;
  gboolean key_repeats;

  guint32 click_time;
  gboolean click_ended;
  gconstpointer anchor_surface; /* only compared */
  graphene_point_t anchor;

  gint64 paused_until;
} guard;

static int
get_setting (const char *name)
{
  int value = 0;

  g_object_get (gtk_settings_get_default (), name, &value, NULL);
  return value;
}

static gboolean
is_press (GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
}

static gboolean
is_activation_key (GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_KEY_PRESS)
    return FALSE;

  const guint key = gdk_key_event_get_keyval (event);
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter ||
         key == GDK_KEY_space || key == GDK_KEY_KP_Space;
}

static gboolean
filter_key_press (GdkEvent *event)
{
  const guint keycode = gdk_key_event_get_keycode (event);
  const guint32 time = gdk_event_get_time (event);

  guard.key_repeats =
      keycode == guard.held_keycode && time - guard.key_time < LONGEST_REPEAT_DELAY_MS;
  guard.held_keycode = keycode;
  guard.key_time = time;
  return guard.key_repeats &&
         (is_activation_key (event) || gdk_key_event_get_keyval (event) == GDK_KEY_Escape);
}

static graphene_point_t
get_position (GdkEvent *event)
{
  double x = 0;
  double y = 0;

  gdk_event_get_position (event, &x, &y);
  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

/* A pointer that has travelled is making a new click. Windows do not share coordinates. */
static void
track_pointer (GdkEvent *event)
{
  const graphene_point_t position = get_position (event);
  const float reach = (float) get_setting ("gtk-double-click-distance");
  const gboolean same_window = gdk_event_get_surface (event) == guard.anchor_surface;

  if (same_window && graphene_point_distance (&position, &guard.anchor, NULL, NULL) > 2 * reach)
    guard.click_ended = FALSE;
  if (!same_window || is_press (event))
    guard.anchor = position;
  guard.anchor_surface = gdk_event_get_surface (event);
}

static gboolean
filter_press (GdkEvent *event)
{
  const guint32 time = gdk_event_get_time (event);

  track_pointer (event);
  if (guard.click_ended &&
      time - guard.click_time <= (guint32) get_setting ("gtk-double-click-time"))
    return GDK_EVENT_STOP;

  guard.click_time = time;
  guard.click_ended = FALSE;
  return GDK_EVENT_PROPAGATE;
}

/* GTK makes up a motion with no time after each layout, in a window the pointer may have left. */
static gboolean
is_real_motion (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
         gdk_event_get_time (event) != GDK_CURRENT_TIME;
}

static gboolean
filter_event (GtkEventController *controller, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    return filter_key_press (event);
  if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == guard.held_keycode)
    guard.held_keycode = 0;
  if (guard.click_ended && is_real_motion (event))
    track_pointer (event);
  return is_press (event) && filter_press (event);
}

static void
restyle_windows (void (*change_class) (GtkWidget *widget, const char *name))
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    change_class (link->data, "keyboard");
}

/* GTK hides its focus ring after three seconds, which is shorter than a player may think. */
static gboolean
note_device (GtkEventController *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    restyle_windows (gtk_widget_add_css_class);
  else if (is_press (event))
    restyle_windows (gtk_widget_remove_css_class);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
filter_while_paused (GtkEventController *controller, GdkEvent *event)
{
  return bridge_input_guard_is_paused () && (is_press (event) || is_activation_key (event));
}

static void
add_filter (GtkWidget *widget, GCallback filter)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", filter, NULL);
  gtk_widget_add_controller (widget, controller);
}

void
bridge_input_guard_watch (GtkWidget *window)
{
  add_filter (window, G_CALLBACK (note_device));
  add_filter (window, G_CALLBACK (filter_event));
  if (GTK_IS_WINDOW (window) && guard.key_time > guard.click_time)
    gtk_widget_add_css_class (window, "keyboard");
}

void
bridge_input_guard_shield (GtkWidget *widget)
{
  add_filter (widget, G_CALLBACK (filter_while_paused));
}

void
bridge_input_guard_end_click (void)
{
  guard.click_ended = TRUE;
}

void
bridge_input_guard_pause (void)
{
  guard.paused_until = g_get_monotonic_time () + PAUSE_MS * G_TIME_SPAN_MILLISECOND;
}

void
bridge_input_guard_resume (void)
{
  guard.paused_until = 0;
}

gboolean
bridge_input_guard_is_paused (void)
{
  return g_get_monotonic_time () < guard.paused_until;
}

gboolean
bridge_input_guard_key_repeats (void)
{
  return guard.key_repeats;
}
