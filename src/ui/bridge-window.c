/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-window.h"

#include "bridge-backdrop.h"
#include "bridge-compat.h"
#include "bridge-descriptions.h"
#include "bridge-metronome.h"
#include "bridge-paste.h"
#include "bridge-play-view.h"
#include "bridge-settings.h"
#include "bridge-sounds.h"
#include "config.h"

struct _BridgeWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  BridgePlayView *play_view;

  BridgeSuspense *suspense;
  BridgeControls *controls;
  BridgeDialogStack *dialogs;
  BridgeDialogDirector *director;
  BridgeSounds *sounds;
  BridgeMetronome *metronome;
};

G_DEFINE_FINAL_TYPE (BridgeWindow, bridge_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_subtitle (BridgeWindow *self)
{
  const BridgeRound *round =
      bridge_session_get_round (bridge_suspense_get_session (self->suspense));
  g_autofree char *subtitle = round != NULL ? bridge_describe_round (round) : g_strdup ("");

  adw_window_title_set_subtitle (self->window_title, subtitle);
}

static void
refuse (gpointer data, const char *message)
{
  const BridgeWindow *self = data;

  bridge_play_view_show_error (self->play_view, message);
  bridge_sounds_play_error (self->sounds);
}

static void
pause_if_unseen (BridgeWindow *self)
{
  if (self->metronome != NULL)
    bridge_metronome_set_paused (self->metronome,
                                 bridge_compat_is_hidden (GTK_WINDOW (self)) ||
                                     bridge_dialog_stack_covers_window (self->dialogs));
}

static void
follow_surface (GtkNative *self)
{
  g_signal_connect_object (gtk_native_get_surface (self), "notify::state",
                           G_CALLBACK (pause_if_unseen), self, G_CONNECT_SWAPPED);
}

/* Signature dictated by GtkEventControllerKey::key-pressed. */
static gboolean
on_key_pressed (BridgeWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *keys)
{
  return !bridge_dialog_stack_covers_window (self->dialogs) &&
         bridge_controls_press_key (self->controls, gtk_event_controller_get_current_event (keys));
}

static void
on_dismiss (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const BridgeWindow *self = BRIDGE_WINDOW (widget);

  if (!bridge_dialog_director_close (self->director))
    bridge_play_view_dismiss_toast (self->play_view);
}

static void
bridge_window_dispose (GObject *object)
{
  BridgeWindow *self = BRIDGE_WINDOW (object);

  g_clear_object (&self->metronome);
  g_clear_object (&self->sounds);
  g_clear_object (&self->director);
  g_clear_object (&self->dialogs);
  g_clear_object (&self->controls);
  g_clear_object (&self->suspense);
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
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, BridgeWindow, play_view);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_install_action (widget_class, "window.dismiss", NULL, on_dismiss);
}

static void
bridge_window_init (BridgeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_controls (BridgeWindow *self)
{
  self->controls = bridge_controls_new (self->suspense, GTK_WIDGET (self));
  bridge_input_guard_shield (bridge_controls_get_guard (self->controls),
                             GTK_WIDGET (self->play_view));
  g_signal_connect_swapped (self->controls, "refused", G_CALLBACK (refuse), self);
  bridge_paste_install (GTK_WIDGET (self), bridge_suspense_get_session (self->suspense), refuse);
}

static void
add_dialogs (BridgeWindow *self, GSettings *settings)
{
  self->dialogs = bridge_dialog_stack_new (GTK_WINDOW (self), self->controls);
  self->director = bridge_dialog_director_new (&(BridgeDialogSetting){
      .context = { GTK_WINDOW (self), bridge_suspense_get_session (self->suspense), settings,
                   self->sounds },
      .suspense = self->suspense,
      .stack = self->dialogs,
      .guard = bridge_controls_get_guard (self->controls),
      .fall_slot = bridge_play_view_get_fall_slot (self->play_view),
  });
}

/* A menu opens and closes by taking the focus and giving it back. */
static void
add_metronome (BridgeWindow *self)
{
  self->metronome = bridge_metronome_new (bridge_suspense_get_session (self->suspense));
  g_signal_connect (self, "realize", G_CALLBACK (follow_surface), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (pause_if_unseen), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (pause_if_unseen), NULL);
  g_signal_connect_swapped (self->dialogs, "changed", G_CALLBACK (pause_if_unseen), self);
}

/* The dialogs hear of a new game first, so that they are gone before the board takes the focus. */
static void
assemble (BridgeWindow *self, GSettings *settings)
{
  self->sounds = bridge_sounds_new (self->suspense, settings, GTK_WIDGET (self));
  add_controls (self);
  add_dialogs (self, settings);
  add_metronome (self);
  bridge_play_view_follow (self->play_view, self->suspense, settings);
  g_signal_connect_object (self->suspense, "replaced", G_CALLBACK (show_subtitle), self,
                           G_CONNECT_SWAPPED);
  bridge_suspense_begin (self->suspense);
}

BridgeWindow *
bridge_window_new (GtkApplication *application, BridgeSession *session, GSettings *settings)
{
  BridgeWindow *self = g_object_new (BRIDGE_TYPE_WINDOW, "application", application, NULL);

  self->suspense = bridge_suspense_new (session);
  bridge_settings_keep_window_size (settings, GTK_WINDOW (self));
  assemble (self, settings);
  return self;
}

BridgeSuspense *
bridge_window_get_suspense (const BridgeWindow *self)
{
  return self->suspense;
}

BridgeControls *
bridge_window_get_controls (const BridgeWindow *self)
{
  return self->controls;
}

BridgeDialogDirector *
bridge_window_get_director (const BridgeWindow *self)
{
  return self->director;
}
