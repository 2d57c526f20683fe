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

static char *
find_installed (const char *directory)
{
  g_autofree char *prefix = find_prefix ();

  return g_canonicalize_filename (directory, prefix);
}

char *
bridge_paths_get_locale_dir (void)
{
  const char *override = g_getenv ("BRIDGE_CROSSING_LOCALEDIR");

  return override != NULL ? g_strdup (override) : find_installed (LOCALEDIR);
}

char *
bridge_paths_get_package_dir (void)
{
  return find_installed (PKGDATADIR);
}

/* The XDG specification has a relative XDG_DATA_HOME ignored, which GLib does not do. */
char *
bridge_paths_get_player_dir (void)
{
  if (!g_path_is_absolute (g_get_user_data_dir ()))
    return g_build_filename (g_get_home_dir (), ".local", "share", GETTEXT_PACKAGE, NULL);
  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);
}
