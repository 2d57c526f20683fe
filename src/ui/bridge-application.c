/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "bridge-actions.h"
#include "bridge-labels.h"
#include "bridge-options.h"
#include "bridge-paths.h"
#include "bridge-resources.h"
#include "bridge-settings.h"
#include "bridge-speech.h"
#include "config.h"
#include "rules/bridge-error.h"

static const int stop_signals[] = { SIGTERM, SIGINT, SIGHUP };

struct _BridgeApplication {
  AdwApplication parent_instance;

  BridgeClock *clock;
  GSettings *settings;
  BridgeSession *session;
  GtkWindow *window; /* NULL once it is leaving */
  BridgeTimer patience;
  guint stop_sources[G_N_ELEMENTS (stop_signals)];
};

G_DEFINE_FINAL_TYPE (BridgeApplication, bridge_application, ADW_TYPE_APPLICATION)

static void
bridge_application_activate (GApplication *application)
{
  const BridgeApplication *self = BRIDGE_APPLICATION (application);

  if (self->window != NULL)
    gtk_window_present (self->window);
}

/* A riddle with no bridge named has the length that was last chosen. */
static void
obey (const BridgeApplication *self, BridgeRequest *request)
{
  if (request->challenge.seed == 0 && request->challenge.kind == BRIDGE_KIND_RIDDLE)
    request->challenge =
        bridge_settings_choose_riddle (self->settings, bridge_request_get_grade (request));
  if (request->challenge.seed != 0)
    bridge_window_request (BRIDGE_WINDOW (self->window), request);
}

/* main () has checked these options, so a failure tells the sender that this copy is closing. */
static int
bridge_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  const BridgeApplication *self = BRIDGE_APPLICATION (application);
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  g_auto (BridgeOptions) options = { .request.today = bridge_clock_get_today (self->clock) };

  if (self->window == NULL || !bridge_options_parse (&options, arguments, NULL))
    return EXIT_FAILURE;

  obey (self, &options.request);
  g_application_activate (application);
  return EXIT_SUCCESS;
}

/* A file is only ever replaced whole or added to, so leaving a thread behind spoils none. */
static void
give_up_on_disk (gpointer data)
{
  g_autofree char *message = g_strdup_printf (
      ngettext ("The disk has not answered for %d second. The latest moves are not saved.",
                "The disk has not answered for %d seconds. The latest moves are not saved.",
                BRIDGE_LEAVING_SECONDS),
      BRIDGE_LEAVING_SECONDS);
  g_autofree char *line = bridge_error_format (message);

  g_printerr ("%s\n", line);
  _Exit (EXIT_FAILURE);
}

static void
on_flushed (GObject *store, GAsyncResult *result, gpointer data)
{
  BridgeApplication *self = data;

  if (!bridge_store_flush_finish (BRIDGE_STORE (store), result))
    g_debug ("The last try at saving failed too");
  bridge_timer_stop (&self->patience);
  g_application_release (G_APPLICATION (self));
}

/* Every way out comes through here. */
static void
leave (BridgeApplication *self)
{
  GtkWindow *window = g_steal_pointer (&self->window);

  if (window == NULL)
    return;

  g_application_hold (G_APPLICATION (self));
  gtk_window_destroy (window);
  bridge_timer_start (&self->patience, BRIDGE_LEAVING_SECONDS * 1000);
  bridge_store_flush_async (bridge_session_get_store (self->session), on_flushed, self);
}

static gboolean
on_close_request (gpointer self)
{
  leave (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_stop_signal (gpointer self)
{
  leave (self);
  return G_SOURCE_CONTINUE;
}

static void
install_exits (BridgeApplication *self)
{
  g_autoptr (GSimpleAction) quit = g_simple_action_new ("quit", NULL);

  self->patience = (BridgeTimer){ self->clock, .ring = give_up_on_disk };
  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
  g_signal_connect_swapped (quit, "activate", G_CALLBACK (leave), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (quit));
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    self->stop_sources[i] = g_unix_signal_add (stop_signals[i], on_stop_signal, self);
}

static void
open_session (BridgeApplication *self)
{
  g_autofree char *directory = bridge_paths_get_player_dir ();

  self->settings = bridge_settings_new ();
  self->session = bridge_session_new (directory, self->clock);
  bridge_settings_follow_session (self->settings, self->session);
}

static void
open_window (BridgeApplication *self)
{
  BridgeWindow *window = bridge_window_new (GTK_APPLICATION (self), self->session, self->settings);

  self->window = GTK_WINDOW (window);
  bridge_actions_install (GTK_APPLICATION (self), window, self->settings);
  install_exits (self);
  bridge_presenter_begin (bridge_window_get_presenter (window));
}

/* Signature dictated by GTaskThreadFunc. */
static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* The first frame needs the icon theme, which can be read while the window is being built. */
static void
prepare_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GTask) task = g_task_new (theme, NULL, NULL, NULL);

  gtk_window_set_default_icon_name (APP_ID);
  g_task_run_in_thread (task, read_icon_theme);
}

/* GTK goes by its own translation or by the locale, and either may be missing where ours is not. */
static void
follow_own_language (void)
{
  const GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (_ ("New Bridge")));

  if (script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW)
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

static void
bridge_application_startup (GApplication *application)
{
  adw_init (); /* later, its icon path would wait for the parent to read the whole icon theme */
  G_APPLICATION_CLASS (bridge_application_parent_class)->startup (application);
  g_set_application_name (_ ("Bridge Crossing"));
  follow_own_language ();
  prepare_icons ();
  bridge_labels_keep_words_whole ();
  bridge_speech_install (GTK_APPLICATION (application));
  open_session (BRIDGE_APPLICATION (application));
  open_window (BRIDGE_APPLICATION (application));
}

/* At a logout GTK calls g_application_quit (), which ends the main loop whatever holds it. */
static void
leave_and_wait (BridgeApplication *self)
{
  leave (self);
  while (bridge_timer_is_running (&self->patience))
    g_main_context_iteration (NULL, TRUE);
}

static void
bridge_application_shutdown (GApplication *application)
{
  BridgeApplication *self = BRIDGE_APPLICATION (application);

  leave_and_wait (self);
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    g_clear_handle_id (&self->stop_sources[i], g_source_remove);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  G_APPLICATION_CLASS (bridge_application_parent_class)->shutdown (application);
}

static void
bridge_application_finalize (GObject *object)
{
  g_clear_object (&BRIDGE_APPLICATION (object)->clock);
  G_OBJECT_CLASS (bridge_application_parent_class)->finalize (object);
}

static void
bridge_application_class_init (BridgeApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bridge_application_finalize;
  application_class->startup = bridge_application_startup;
  application_class->activate = bridge_application_activate;
  application_class->command_line = bridge_application_command_line;
  application_class->shutdown = bridge_application_shutdown;
  bridge_register_resource ();
}

static void
bridge_application_init (BridgeApplication *self)
{
}

/* An older GTK hears of a logout only if it is registered with the session. */
BridgeApplication *
bridge_application_new (BridgeClock *clock)
{
  BridgeApplication *self =
      g_object_new (BRIDGE_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                    G_APPLICATION_HANDLES_COMMAND_LINE, "register-session", TRUE, NULL);

  self->clock = g_object_ref (clock);
  return self;
}
