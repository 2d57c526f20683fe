/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-paths.h"

#include "config.h"

/* Going by where the program is lets a staged or moved installation find its own files. */
static char *
find_prefix (void)
{
  static const char tail[] = "/" BINDIR "/" GETTEXT_PACKAGE;
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL || !g_str_has_suffix (program, tail))
    return g_strdup (PREFIX);
  return g_strndup (program, strlen (program) - strlen (tail) + 1);
}

/* A game that runs from its build directory is led to its files by @variable. */
static char *
find_installed (const char *directory, const char *variable)
{
  g_autofree char *prefix = find_prefix ();
  const char *given = g_getenv (variable);

  return given != NULL ? g_strdup (given) : g_canonicalize_filename (directory, prefix);
}

char *
bridge_paths_get_locale_dir (void)
{
  return find_installed (LOCALEDIR, "BRIDGE_CROSSING_LOCALEDIR");
}

char *
bridge_paths_get_schema_dir (void)
{
  return find_installed (PKGDATADIR, "BRIDGE_CROSSING_SCHEMADIR");
}

/* The XDG specification has a relative XDG_DATA_HOME ignored, which GLib does not do. */
char *
bridge_paths_get_player_dir (void)
{
  if (!g_path_is_absolute (g_get_user_data_dir ()))
    return g_build_filename (g_get_home_dir (), ".local", "share", GETTEXT_PACKAGE, NULL);
  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);
}
