/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-input-guard.h"

#include "bridge-widgets.h"

enum {
  PAUSE_MS = 500,
  WAKING_MS = 200, /* from a window coming forward to the click that brought it */
  /* The release of a key is lost if the focus leaves, so a key counts as held no longer. */
  LONGEST_REPEAT_DELAY_MS = 1100,
};

struct _BridgeInputGuard {
  GObject parent_instance;

  guint held_keycode;
  guint32 key_time;
  gboolean key_repeats;

  guint32 click_time;
  gboolean click_ended;
  gconstpointer anchor_surface; /* only compared */
  graphene_point_t anchor;

  BridgeClock *clock;
  gint64 paused_until;
  gboolean in_front;
  gint64 waking_until;
};

G_DEFINE_FINAL_TYPE (BridgeInputGuard, bridge_input_guard, G_TYPE_OBJECT)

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
filter_key_press (BridgeInputGuard *self, GdkEvent *event)
{
  const guint keycode = gdk_key_event_get_keycode (event);
  const guint32 time = gdk_event_get_time (event);

  self->key_repeats =
      keycode == self->held_keycode && time - self->key_time < LONGEST_REPEAT_DELAY_MS;
  self->held_keycode = keycode;
  self->key_time = time;
  return self->key_repeats &&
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
track_pointer (BridgeInputGuard *self, GdkEvent *event)
{
  const graphene_point_t position = get_position (event);
  const float reach = (float) get_setting ("gtk-double-click-distance");
  const gboolean same_window = gdk_event_get_surface (event) == self->anchor_surface;

  if (same_window && graphene_point_distance (&position, &self->anchor, NULL, NULL) > 2 * reach)
    self->click_ended = FALSE;
  if (!same_window || is_press (event))
    self->anchor = position;
  self->anchor_surface = gdk_event_get_surface (event);
}

static gboolean
filter_press (BridgeInputGuard *self, GdkEvent *event)
{
  const guint32 time = gdk_event_get_time (event);

  track_pointer (self, event);
  if (self->click_ended &&
      time - self->click_time <= (guint32) get_setting ("gtk-double-click-time"))
    return GDK_EVENT_STOP;

  self->click_time = time;
  self->click_ended = FALSE;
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
filter_event (BridgeInputGuard *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    return filter_key_press (self, event);
  if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == self->held_keycode)
    self->held_keycode = 0;
  if (self->click_ended && is_real_motion (event))
    track_pointer (self, event);
  return is_press (event) && filter_press (self, event);
}

static void
restyle_windows (gboolean by_keyboard)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    bridge_widget_set_class (link->data, "keyboard", by_keyboard);
}

/* GTK hides its focus ring after three seconds, which is shorter than a player may think. */
static gboolean
note_device (BridgeInputGuard *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    restyle_windows (TRUE);
  else if (is_press (event))
    restyle_windows (FALSE);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
filter_while_paused (BridgeInputGuard *self, GdkEvent *event)
{
  return bridge_input_guard_is_paused (self) && (is_press (event) || is_activation_key (event));
}

void
bridge_input_guard_set_in_front (BridgeInputGuard *self, gboolean in_front)
{
  if (in_front && !self->in_front)
    self->waking_until = bridge_clock_get_ms (self->clock) + WAKING_MS;
  self->in_front = in_front;
}

gboolean
bridge_input_guard_is_waking (const BridgeInputGuard *self)
{
  return bridge_clock_get_ms (self->clock) < self->waking_until;
}

/* The desktop may tell of the click first or of the focus, or leave the focus for us to take. */
static gboolean
filter_waking_click (BridgeInputGuard *self, GdkEvent *event, GtkEventController *controller)
{
  GtkWindow *window =
      GTK_WINDOW (gtk_widget_get_root (gtk_event_controller_get_widget (controller)));

  if (!is_press (event) || self->in_front)
    return is_press (event) && bridge_input_guard_is_waking (self);

  gtk_window_present (window);
  return GDK_EVENT_STOP;
}

static void
add_filter (BridgeInputGuard *self, GtkWidget *widget, GCallback filter)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, "event", filter, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, controller);
}

void
bridge_input_guard_watch (BridgeInputGuard *self, GtkWidget *window)
{
  add_filter (self, window, G_CALLBACK (note_device));
  add_filter (self, window, G_CALLBACK (filter_event));
  if (GTK_IS_WINDOW (window) && self->key_time > self->click_time)
    gtk_widget_add_css_class (window, "keyboard");
}

void
bridge_input_guard_shield (BridgeInputGuard *self, GtkWidget *widget)
{
  add_filter (self, widget, G_CALLBACK (filter_while_paused));
}

void
bridge_input_guard_mind_focus (BridgeInputGuard *self, GtkWidget *widget)
{
  add_filter (self, widget, G_CALLBACK (filter_waking_click));
}

void
bridge_input_guard_end_click (BridgeInputGuard *self)
{
  self->click_ended = TRUE;
}

void
bridge_input_guard_pause (BridgeInputGuard *self)
{
  self->paused_until = bridge_clock_get_ms (self->clock) + PAUSE_MS;
}

void
bridge_input_guard_resume (BridgeInputGuard *self)
{
  self->paused_until = 0;
}

gboolean
bridge_input_guard_is_paused (const BridgeInputGuard *self)
{
  return bridge_clock_get_ms (self->clock) < self->paused_until;
}

gboolean
bridge_input_guard_key_repeats (const BridgeInputGuard *self)
{
  return self->key_repeats;
}

static void
bridge_input_guard_finalize (GObject *object)
{
  g_object_unref (BRIDGE_INPUT_GUARD (object)->clock);
  G_OBJECT_CLASS (bridge_input_guard_parent_class)->finalize (object);
}

static void
bridge_input_guard_class_init (BridgeInputGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_input_guard_finalize;
}

static void
bridge_input_guard_init (BridgeInputGuard *self)
{
}

BridgeInputGuard *
bridge_input_guard_new (BridgeClock *clock)
{
  BridgeInputGuard *self = g_object_new (BRIDGE_TYPE_INPUT_GUARD, NULL);

  self->clock = g_object_ref (clock);
  return self;
}
