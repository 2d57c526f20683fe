/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-export-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "disk/bridge-file.h"
#include "rules/bridge-error.h"

/* Links and mounts give one file many names. */
static gboolean
is_same (const char *path, const char *directory, const char *name)
{
  g_autofree char *other_path = g_build_filename (directory, name, NULL);
  GStatBuf one;
  GStatBuf other;

  return g_stat (path, &one) == 0 && g_stat (other_path, &other) == 0 &&
         one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

/* What is still a link once they have been followed is a loop of them. */
static gboolean
is_special (const char *path, const char *target)
{
  return g_file_test (target, G_FILE_TEST_IS_SYMLINK) ||
         (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static const char *
find_obstacle (const char *path, const char *directory)
{
  g_autofree char *target = bridge_file_follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);

  if (is_special (path, target))
    return _ ("That is not an ordinary file. Choose another name.");
  if (is_same (folder, directory, ".") || is_same (target, directory, "history.txt") ||
      is_same (target, directory, "game.txt"))
    return _ ("Choose a place outside the game’s own folder.");
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return _ ("That folder does not exist. Choose another place.");
  return NULL;
}

gboolean
bridge_export_file_check (const char *path, const char *directory, GError **error)
{
  const char *obstacle = find_obstacle (path, directory);

  return obstacle == NULL || bridge_refuse_argument (error, obstacle);
}

/* GLib's own message names a temporary file, and gives no advice. */
static const char *
explain (GFileError code)
{
  if (code == G_FILE_ERROR_NOSPC)
    return _ ("The disk is full. No file was changed. Make room, or choose another place.");
  if (code == G_FILE_ERROR_ACCES || code == G_FILE_ERROR_PERM || code == G_FILE_ERROR_ROFS)
    return _ ("That file or its folder is read-only. Choose another place.");
  return _ ("Writing failed, and no file was changed. Check the disk, or choose another place.");
}

/* g_file_replace_contents () would put a half-written file in the place of the old one. */
gboolean
bridge_export_file_write (const char *path, const char *text, GError **error)
{
  const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  g_autofree char *target = bridge_file_follow_links (path);
  g_autoptr (GError) cause = NULL;
  GStatBuf old = { .st_mode = 0666 };

  if (g_stat (target, &old) == 0 && g_access (target, W_OK) != 0)
    return bridge_refuse_argument (error, explain (G_FILE_ERROR_ACCES));
  return g_file_set_contents_full (target, text, -1, flags, (int) old.st_mode & 0777, &cause) ||
         bridge_refuse_argument (error, explain (cause->code));
}
