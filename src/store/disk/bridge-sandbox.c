/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-sandbox.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "disk/bridge-file.h"

#define INFO_FILE "/.flatpak-info"

/* Flatpak mounts folders of the application's own here, unless the player's were lent. */
#define PRIVATE_FOLDERS \
  "^/(tmp|dev|run/user|run/flatpak|var/(tmp|cache|config|data))/|/\\.var/app/$"

/* The nearest that exists, without links, and with a slash at its end. */
static char *
find_real_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real = realpath (folder, NULL);

  return real != NULL ? g_build_filename (real, "/", NULL) : find_real_folder (folder);
}

/* Any other grant is a name, such as xdg-download, for what is outside the private folders. */
static char *
expand (const char *grant)
{
  if (g_str_equal (grant, "home") || g_str_equal (grant, "host"))
    return g_strdup (g_get_home_dir ());
  if (g_str_has_prefix (grant, "~/"))
    return g_build_filename (g_get_home_dir (), strchr (grant, '/'), NULL);
  if (g_str_has_prefix (grant, "xdg-run/"))
    return g_build_filename (g_get_user_runtime_dir (), strchr (grant, '/'), NULL);
  return g_strdup (g_path_is_absolute (grant) ? grant : "");
}

static gboolean
covers (const char *grant, const char *folder)
{
  g_auto (GStrv) parts = g_regex_split_simple (":(ro|rw|create)$", grant, G_REGEX_RAW, 0);
  g_autofree char *lent = expand (parts[0] != NULL ? parts[0] : "");
  g_autofree char *real = realpath (lent, NULL);
  g_autofree char *prefix = real != NULL ? g_build_filename (real, "/", NULL) : NULL;

  return prefix != NULL && g_str_has_prefix (folder, prefix);
}

/* The document portal's folder is lent to every application. */
static gboolean
is_lent (const char *folder)
{
  g_autoptr (GKeyFile) info = g_key_file_new ();

  g_key_file_load_from_file (info, INFO_FILE, G_KEY_FILE_NONE, NULL);

  g_auto (GStrv) grants = g_key_file_get_string_list (info, "Context", "filesystems", NULL, NULL);

  for (char **grant = grants; grant != NULL && *grant != NULL; grant++)
    if (covers (*grant, folder))
      return TRUE;
  return covers ("xdg-run/doc", folder);
}

/* The root is made in memory for each run. What is lent is mounted on it, and may be tmpfs too. */
static gboolean
is_on_root (const char *folder)
{
  GStatBuf root;
  GStatBuf own;

  return g_stat ("/", &root) == 0 && g_stat (folder, &own) == 0 && root.st_dev == own.st_dev;
}

gboolean
bridge_sandbox_hides (const char *path)
{
  if (!g_file_test (INFO_FILE, G_FILE_TEST_EXISTS))
    return FALSE;

  g_autofree char *target = bridge_file_follow_links (path);
  g_autofree char *folder = find_real_folder (target);

  return is_on_root (folder) ||
         (g_regex_match_simple (PRIVATE_FOLDERS, folder, G_REGEX_RAW, 0) && !is_lent (folder));
}
