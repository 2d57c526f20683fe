/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-window.h"

#include <glib/gi18n.h>

#include "bridge-backdrop.h"
#include "bridge-compat.h"
#include "bridge-descriptions.h"
#include "bridge-labels.h"
#include "bridge-paste.h"
#include "bridge-play-view.h"
#include "bridge-settings.h"
#include "bridge-sounds.h"
#include "config.h"
#include "rounds/bridge-riddle.h"

struct _BridgeWindow {
  AdwApplicationWindow parent_instance;

  BridgePlayView *play_view;
  GtkMenuButton *menu_button;

  BridgePresenter *presenter;
  BridgeControls *controls;
  BridgeDialogs *dialogs;
  BridgeSounds *sounds;
  BridgeFinish explained; /* whose walkthrough is shown, if one is */
  gboolean undoes_marks;  /* the latest press of Ctrl+Z was in a riddle */
};

G_DEFINE_FINAL_TYPE (BridgeWindow, bridge_window, ADW_TYPE_APPLICATION_WINDOW)

static BridgeSession *
get_session (const BridgeWindow *self)
{
  return bridge_presenter_get_session (self->presenter);
}

static void
refuse (BridgeWindow *self, const char *message)
{
  if (!bridge_dialogs_show_error_in_fall (self->dialogs, message))
    bridge_play_view_show_error (self->play_view, message);
  bridge_sounds_play_error (self->sounds);
}

/* A dialog hides the toast, and so says it too. */
static void
tell (BridgeWindow *self, const char *notice)
{
  bridge_play_view_show_notice (self->play_view, notice);
  if (bridge_dialogs_get_front (self->dialogs) != NULL)
    bridge_dialog_content_say (bridge_dialogs_get_front (self->dialogs), notice);
}

/* A window that has been closed may live on for a while. */
static void
hear (gpointer data, const BridgeAnswer *answer)
{
  BridgeWindow *self = data;
  g_autofree char *notice = bridge_describe_filings (&answer->filings);

  if (self->dialogs != NULL && answer->recalled != NULL)
    bridge_dialogs_show_result (self->dialogs, answer->recalled);
  if (self->dialogs != NULL && notice != NULL)
    tell (self, notice);
}

void
bridge_window_request (BridgeWindow *self, const BridgeRequest *request)
{
  bridge_session_request (get_session (self), request, (BridgeAsker){ self, hear });
}

static void
refuse_paste (BridgeWindow *self, const char *message)
{
  if (bridge_dialogs_get_front (self->dialogs) != NULL)
    bridge_dialog_content_show_error (bridge_dialogs_get_front (self->dialogs), message);
  else
    refuse (self, message);
}

static void
open_message (gpointer self, const char *text)
{
  g_auto (BridgeRequest) request = { .today = bridge_session_get_today (get_session (self)) };
  g_autoptr (GError) error = NULL;

  if (text != NULL && bridge_request_read_code (&request, text, &error))
    bridge_window_request (self, &request);
  else
    refuse_paste (self, error != NULL ? error->message : _ ("There is no message to paste."));
}

/*
 * On Wayland a window is active while it has the keyboard, and a tablet has none, though its seat
 * claims the capability. Some window managers of X11 leave every surface in the focused state.
 */
static gboolean
may_be_in_front (GtkWindow *window)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (window)));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  if (seat == NULL || gtk_window_is_active (window))
    return TRUE;

  g_autoptr (GList) keyboards = gdk_seat_get_devices (seat, GDK_SEAT_CAPABILITY_KEYBOARD);
  return keyboards == NULL && surface != NULL &&
         gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_FOCUSED;
}

static gboolean
shows_walkthrough (const BridgeWindow *self)
{
  return bridge_presenter_get_phase (self->presenter) == BRIDGE_PHASE_WALKTHROUGH;
}

/* A menu could hide a pane of a run's path, but a riddle can be studied around it. */
static gboolean
is_covered (const BridgeWindow *self)
{
  return BRIDGE_IS_RIDDLE (bridge_session_get_round (get_session (self)))
             ? bridge_dialogs_are_open (self->dialogs)
             : bridge_dialogs_cover_window (self->dialogs);
}

static void
note_attention (BridgeWindow *self)
{
  if (self->dialogs == NULL)
    return;

  const gboolean in_front = may_be_in_front (GTK_WINDOW (self));
  bridge_input_guard_set_in_front (bridge_controls_get_guard (self->controls), in_front);
  bridge_session_set_watched (get_session (self),
                              in_front && !bridge_compat_is_hidden (GTK_WINDOW (self)) &&
                                  !is_covered (self) && !shows_walkthrough (self));
}

/* Until a dialog has the focus, F10 would open the menu over it, deaf to the keyboard. */
static void
on_dialogs_changed (BridgeWindow *self, const BridgeDialogs *dialogs)
{
  gtk_menu_button_set_primary (self->menu_button, !bridge_dialogs_are_open (dialogs));
  note_attention (self);
}

/* The player may come back from another copy of the game, or from editing the history. */
static void
on_active_changed (BridgeWindow *self)
{
  note_attention (self);
  if (self->dialogs != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    bridge_store_refresh (bridge_session_get_store (get_session (self)));
}

static void
follow_surface (GtkNative *self)
{
  g_signal_connect_object (gtk_native_get_surface (self), "notify::state",
                           G_CALLBACK (note_attention), self, G_CONNECT_SWAPPED);
}

/* Signature dictated by GtkEventControllerKey::key-pressed. */
static gboolean
on_key_pressed (BridgeWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *keys)
{
  return !bridge_dialogs_cover_window (self->dialogs) &&
         bridge_controls_press_key (self->controls, gtk_event_controller_get_current_event (keys));
}

static void
explain (BridgeWindow *self, const BridgeFinish *finish)
{
  self->explained = *finish;
  bridge_presenter_walk_through (self->presenter, bridge_riddle_new_walkthrough (finish));
}

/* A walkthrough leads back to the result that it was opened from. */
static void
close_booklet (BridgeWindow *self, BridgeRiddle *riddle)
{
  if (!shows_walkthrough (self)) {
    bridge_riddle_close_hint (riddle);
    return;
  }
  bridge_presenter_walk_through (self->presenter, NULL);
  bridge_dialogs_show_result (self->dialogs, &self->explained);
}

static void
on_dismiss (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BridgeWindow *self = BRIDGE_WINDOW (widget);
  BridgeRound *round = bridge_presenter_get_round (self->presenter);

  if (bridge_dialogs_close (self->dialogs))
    return;
  if (BRIDGE_IS_RIDDLE (round) && bridge_riddle_get_booklet (BRIDGE_RIDDLE (round)) != NULL)
    close_booklet (self, BRIDGE_RIDDLE (round));
  else
    bridge_play_view_dismiss_toast (self->play_view);
}

/* A key that has brought a riddle back must not go on to undo its marks while it is held. */
static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BridgeWindow *self = BRIDGE_WINDOW (widget);
  const gboolean repeats =
      bridge_input_guard_key_repeats (bridge_controls_get_guard (self->controls));

  if (!repeats)
    self->undoes_marks = BRIDGE_IS_RIDDLE (bridge_presenter_get_round (self->presenter));
  if (self->undoes_marks || !repeats)
    gtk_widget_activate_action (widget, self->undoes_marks ? "play.undo" : "app.undo", NULL);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "window.dismiss", NULL, on_dismiss);
  gtk_widget_class_install_action (widget_class, "window.undo", NULL, on_undo);
}

static void
bridge_window_dispose (GObject *object)
{
  BridgeWindow *self = BRIDGE_WINDOW (object);

  g_clear_object (&self->sounds);
  g_clear_object (&self->dialogs);
  g_clear_object (&self->controls);
  g_clear_object (&self->presenter);
  G_OBJECT_CLASS (bridge_window_parent_class)->dispose (object);
}

static void
bridge_window_class_init (BridgeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_window_dispose;
  g_type_ensure (BRIDGE_TYPE_BACKDROP);
  g_type_ensure (BRIDGE_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-window.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, play_view);
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, bridge_has_text);
  install_actions (widget_class);
}

/*
 * GTK 4.22 focuses an item a moment after the pointer has reached it, even if the menu has closed
 * by then. No key would reach the window.
 */
static void
lock_when_closed (GtkWidget *menu)
{
  gtk_widget_set_can_focus (menu, gtk_widget_get_mapped (menu));
}

static void
bridge_window_init (BridgeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (gtk_menu_button_get_popover (self->menu_button), "map",
                          G_CALLBACK (lock_when_closed), NULL);
  g_signal_connect_after (gtk_menu_button_get_popover (self->menu_button), "unmap",
                          G_CALLBACK (lock_when_closed), NULL);
  g_signal_connect (self, "unrealize", G_CALLBACK (bridge_widget_stop_scrollers), NULL);
}

static void
add_controls (BridgeWindow *self)
{
  self->controls = bridge_controls_new (self->presenter, GTK_WIDGET (self));
  bridge_input_guard_shield (bridge_controls_get_guard (self->controls),
                             GTK_WIDGET (self->play_view));
  bridge_input_guard_mind_focus (bridge_controls_get_guard (self->controls),
                                 GTK_WIDGET (self->play_view));
  g_signal_connect_swapped (self->controls, "refused", G_CALLBACK (refuse), self);
  bridge_paste_install (GTK_WIDGET (self), open_message, self);
}

static void
on_dialog_made (BridgeWindow *self, GtkWidget *content)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (content, "request", G_CALLBACK (bridge_window_request), self, swap);
  g_signal_connect_object (content, "explain", G_CALLBACK (explain), self, swap);
  g_signal_connect_object (content, "refused", G_CALLBACK (bridge_sounds_play_error), self->sounds,
                           swap);
  bridge_paste_install (content, open_message, self);
}

static void
add_dialogs (BridgeWindow *self, GSettings *settings)
{
  self->dialogs = bridge_dialogs_new (&(BridgeDialogContext){
      .window = GTK_WINDOW (self),
      .fall_slot = bridge_play_view_get_fall_slot (self->play_view),
      .session = get_session (self),
      .presenter = self->presenter,
      .controls = self->controls,
      .settings = settings,
  });
  g_signal_connect_swapped (self->dialogs, "made", G_CALLBACK (on_dialog_made), self);
}

/* A menu opens and closes by taking the focus and giving it back. */
static void
follow_attention (BridgeWindow *self)
{
  g_signal_connect (self, "realize", G_CALLBACK (follow_surface), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (note_attention), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (note_attention), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (note_attention), NULL);
  g_signal_connect_object (self->presenter, "notify::round", G_CALLBACK (note_attention), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->dialogs, "changed", G_CALLBACK (on_dialogs_changed), self);
}

BridgeWindow *
bridge_window_new (GtkApplication *application, BridgeSession *session, GSettings *settings)
{
  BridgeWindow *self = g_object_new (BRIDGE_TYPE_WINDOW, "application", application, NULL);

  bridge_settings_keep_window_size (settings, GTK_WINDOW (self));
  self->presenter = bridge_presenter_new (session);
  self->sounds = bridge_sounds_new (self->presenter, settings, GTK_WIDGET (self));
  add_controls (self);
  bridge_play_view_set_up (self->play_view, self->presenter, self->controls);
  add_dialogs (self, settings);
  follow_attention (self);
  return self;
}

BridgePresenter *
bridge_window_get_presenter (const BridgeWindow *self)
{
  return self->presenter;
}

BridgeControls *
bridge_window_get_controls (const BridgeWindow *self)
{
  return self->controls;
}

BridgeDialogs *
bridge_window_get_dialogs (const BridgeWindow *self)
{
  return self->dialogs;
}
