/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-settings.h"

#include "bridge-paths.h"
#include "config.h"
#include "rounds/bridge-request.h"

enum {
  RESIZE_REST_MS = 300,
  ROOM_BYTES = 64 << 10,
};

/*
 * g_settings_new () alone looks in the XDG data folders, and the game may be installed elsewhere.
 * It may also find there the schema of another version, and abort on a key that is missing.
 */
static GSettings *
open_settings (void)
{
  g_autofree char *directory = bridge_paths_get_schema_dir ();
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (directory, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

static gboolean
has_room (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_user_config_dir ());
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);

  return info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) ||
         g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) >= ROOM_BYTES;
}

/* In a Flatpak GLib keeps them in a key file, which it empties if it writes to a full disk. */
static void
apply_if_safe (GSettings *settings)
{
  if (g_settings_get_has_unapplied (settings) && has_room ())
    g_settings_apply (settings);
}

GSettings *
bridge_settings_new (void)
{
  GSettings *settings = open_settings ();

  g_settings_delay (settings);
  g_signal_connect (settings, "changed", G_CALLBACK (apply_if_safe), NULL);
  return settings;
}

static void
remember_choice (BridgeSession *session, GParamSpec *pspec, GSettings *settings)
{
  const BridgeRound *round = bridge_session_get_round (session);
  const BridgeChallenge *challenge = bridge_round_get_challenge (round);
  const guint length = bridge_game_get_length (bridge_round_get_game (round));

  if (challenge->source == BRIDGE_SOURCE_RANDOM && challenge->kind == BRIDGE_KIND_PLAIN)
    g_settings_set_uint (settings, "length", length);
  if (challenge->source == BRIDGE_SOURCE_RANDOM && challenge->kind == BRIDGE_KIND_RIDDLE) {
    g_settings_set_uint (settings, "riddle-length", length);
    g_settings_set_string (settings, "riddle-grade", bridge_grades[challenge->grade].word);
  }
}

BridgeGrade
bridge_settings_get_grade (GSettings *settings)
{
  g_autofree char *word = g_settings_get_string (settings, "riddle-grade");

  return bridge_grade_from_word (word);
}

BridgeChallenge
bridge_settings_choose_riddle (GSettings *settings, BridgeGrade asked)
{
  const BridgeGrade grade =
      asked != BRIDGE_GRADE_NONE ? asked : bridge_settings_get_grade (settings);
  const guint length = g_settings_get_uint (settings, "riddle-length");

  return bridge_challenge_of_riddle (MAX (length, bridge_grades[grade].least_length), grade);
}

void
bridge_settings_follow_session (GSettings *settings, BridgeSession *session)
{
  g_settings_bind (settings, "show-known-panes", session, "assist", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (session, "notify::round", G_CALLBACK (remember_choice), settings, 0);
}

/* A window's settings, and the store that is due when a resize has ended. */
typedef struct {
  GtkWindow *window;
  GSettings *settings;
  guint timeout;
} SizeKeeper;

static void
store_if_due (SizeKeeper *self)
{
  int width = 0;
  int height = 0;

  if (self->timeout == 0)
    return;
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_window_get_default_size (self->window, &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (self->window));
}

/* Logging out ends the program without a word, so this cannot wait for the window to close. */
static void
store_soon (SizeKeeper *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    self->timeout = g_timeout_add_once (RESIZE_REST_MS, (GSourceOnceFunc) store_if_due, self);
}

static void
follow_size (GtkWindow *window, GSettings *settings)
{
  SizeKeeper *self = g_memdup2 (&(SizeKeeper){ window, settings, 0 }, sizeof *self);

  g_object_set_data_full (G_OBJECT (window), "size-keeper", self, g_free);
  g_signal_connect_swapped (window, "notify::default-width", G_CALLBACK (store_soon), self);
  g_signal_connect_swapped (window, "notify::default-height", G_CALLBACK (store_soon), self);
  g_signal_connect_swapped (window, "notify::maximized", G_CALLBACK (store_soon), self);
  g_signal_connect_swapped (window, "unmap", G_CALLBACK (store_if_due), self);
}

void
bridge_settings_keep_window_size (GSettings *settings, GtkWindow *window)
{
  int width = 0;
  int height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, G_MAXINT16), CLAMP (height, 1, G_MAXINT16));
  g_object_set (window, "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  follow_size (window, settings);
}
