/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-window.h"

#include <glib/gi18n.h>

#include "bridge-backdrop.h"
#include "bridge-compat.h"
#include "bridge-input-guard.h"
#include "bridge-play-view.h"
#include "bridge-settings.h"
#include "bridge-toasts.h"
#include "bridge-words.h"
#include "config.h"

struct _BridgeWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  AdwToastOverlay *toast_overlay;
  GtkStack *pages;
  GtkWidget *start_page;
  GtkWidget *start_button;
  BridgePlayView *play_view;

  BridgeSession *session;
  BridgeFlow *flow;
  BridgeToasts *toasts;
};

G_DEFINE_FINAL_TYPE (BridgeWindow, bridge_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
describe_round (const BridgeRound *round)
{
  const BridgeOrigin origin = bridge_round_get_info (round)->origin;
  g_autofree char *steps =
      bridge_words_length (bridge_game_get_length (bridge_round_get_game (round)));

  if (origin == BRIDGE_ORIGIN_PRACTICE)
    return g_strdup_printf (_ ("Practice · %s"), steps);
  if (origin == BRIDGE_ORIGIN_DAILY)
    return g_strdup_printf (_ ("Daily · %s"), steps);
  return g_steal_pointer (&steps);
}

static void
show_assist (BridgeWindow *self)
{
  bridge_play_view_set_show_known (self->play_view, bridge_session_get_assist (self->session));
}

static void
leave_start_page (BridgeWindow *self)
{
  bridge_compat_release_focus (self->start_page);
  gtk_widget_set_visible (GTK_WIDGET (self->play_view), TRUE);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->play_view));
  gtk_widget_set_visible (self->start_page, FALSE);
}

static void
show_round (BridgeWindow *self)
{
  const BridgeRound *round = bridge_session_get_round (self->session);

  if (round == NULL)
    return;

  g_autofree char *subtitle = describe_round (round);
  adw_window_title_set_subtitle (self->window_title, subtitle);
  leave_start_page (self);
  bridge_play_view_set_game (self->play_view, bridge_round_get_game (round));
  show_assist (self);
}

static void
on_settled (BridgeWindow *self)
{
  if (self->flow != NULL)
    bridge_flow_catch_up (self->flow);
}

/* Signature dictated by GtkEventControllerKey::key-pressed. */
static gboolean
on_key_pressed (BridgeWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *keys)
{
  return !bridge_flow_covers_board (self->flow) &&
         bridge_play_view_press_key (self->play_view,
                                     gtk_event_controller_get_current_event (keys));
}

static void
bridge_window_dispose (GObject *object)
{
  BridgeWindow *self = BRIDGE_WINDOW (object);

  g_clear_object (&self->flow);
  g_clear_object (&self->toasts);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (bridge_window_parent_class)->dispose (object);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, start_button);
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, play_view);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (BRIDGE_TYPE_BACKDROP);
  g_type_ensure (BRIDGE_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-window.ui");
  bind_children (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, on_settled);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
bridge_window_class_init (BridgeWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_window_dispose;
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
bridge_window_init (BridgeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Last, because the controller added last is the first to see an event. */
  bridge_input_guard_watch (GTK_WIDGET (self));
}

static void
follow_session (BridgeWindow *self)
{
  g_signal_connect_object (self->session, "notify::round", G_CALLBACK (show_round), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::assist", G_CALLBACK (show_assist), self,
                           G_CONNECT_SWAPPED);
  self->toasts = bridge_toasts_new (self->toast_overlay, self->session);
  show_round (self);
}

BridgeWindow *
bridge_window_new (GtkApplication *application, BridgeSession *session, GSettings *settings)
{
  BridgeWindow *self = g_object_new (BRIDGE_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  /* The flow hears of a new round first, so its dialogs are gone before the board takes focus. */
  self->flow = bridge_flow_new (GTK_WINDOW (self), session, settings);
  bridge_settings_keep_window_size (settings, GTK_WINDOW (self));
  gtk_widget_grab_focus (self->start_button);
  follow_session (self);
  return self;
}

BridgeFlow *
bridge_window_get_flow (const BridgeWindow *self)
{
  return self->flow;
}
