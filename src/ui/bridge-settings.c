/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-settings.h"

#include "bridge-paths.h"
#include "config.h"

/* GLib looks in XDG_DATA_DIRS only, and the game may be installed elsewhere. */
static GSettingsSchema *
find_own_schema (void)
{
  g_autofree char *directory = bridge_paths_get_package_dir ();
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (directory, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;
}

/* The variable leads to a build directory's schema, but may as well be meant for other programs. */
static GSettingsSchema *
find_given_schema (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();

  if (source == NULL || g_getenv ("GSETTINGS_SCHEMA_DIR") == NULL)
    return NULL;
  return g_settings_schema_source_lookup (source, APP_ID, TRUE);
}

GSettings *
bridge_settings_new (void)
{
  g_autoptr (GSettingsSchema) schema = find_given_schema ();

  if (schema == NULL)
    schema = find_own_schema ();

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

static void
store_window_size (GtkWindow *window, GSettings *settings)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

void
bridge_settings_keep_window_size (GSettings *settings, GtkWindow *window)
{
  int width = 0;
  int height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, G_MAXINT16), CLAMP (height, 1, G_MAXINT16));
  g_object_set (window, "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  g_signal_connect_object (window, "unmap", G_CALLBACK (store_window_size), settings, 0);
}
