/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

enum {
  CHUNK_SIZE = 65536,
  MAX_LINKS = 40, /* as many as Linux follows */
};

/* g_file_get_contents () has no limit, and would take in all of a file of gigabytes. */
static BridgeFileHealth
read_chunks (int fd, gsize limit, GString *text)
{
  char chunk[CHUNK_SIZE];
  gssize size = 0;

  while (text->len <= limit && (size = read (fd, chunk, sizeof chunk)) > 0)
    g_string_append_len (text, chunk, size);

  if (size < 0)
    return BRIDGE_FILE_UNREADABLE;
  if (text->len <= limit)
    return BRIDGE_FILE_SOUND;

  /* What is saved from it needs room to grow, or it would be too large again at the next start. */
  g_string_truncate (text, limit / 2);
  return BRIDGE_FILE_DAMAGED;
}

BridgeFileHealth
bridge_file_read (const char *path, gsize limit, GString *text)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return BRIDGE_FILE_MISSING;
  /* Opening a pipe would block for ever. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return BRIDGE_FILE_DAMAGED;

  const int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  if (fd < 0)
    return BRIDGE_FILE_UNREADABLE;

  const BridgeFileHealth health = read_chunks (fd, limit, text);
  g_close (fd, NULL);
  return health;
}

BridgeFileHealth
bridge_file_judge (BridgeFileHealth read, BridgeFileHealth parsed)
{
  return read == BRIDGE_FILE_SOUND || parsed == BRIDGE_FILE_NEWER ? parsed : read;
}

static void
make_folder_of (const char *path)
{
  g_autofree char *directory = g_path_get_dirname (path);

  g_mkdir_with_parents (directory, 0700);
}

int
bridge_file_open_for_writing (const char *path, int flags)
{
  make_folder_of (path);
  return g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | flags, 0600);
}

/* realpath () would not do: a link dangles while there is no game in progress. */
static char *
follow_links (const char *path, guint depth)
{
  g_autofree char *target = depth < MAX_LINKS ? g_file_read_link (path, NULL) : NULL;

  if (target == NULL)
    return g_strdup (path);

  g_autofree char *directory = g_path_get_dirname (path);
  g_autofree char *next =
      g_build_filename (g_path_is_absolute (target) ? "" : directory, target, NULL);
  return follow_links (next, depth + 1);
}

char *
bridge_file_follow_links (const char *path)
{
  return follow_links (path, 0);
}

/* A disk that has no locks does not stop anything. */
int
bridge_file_lock_folder (const char *path)
{
  g_autofree char *directory = g_path_get_dirname (path);
  const int fd = g_open (directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    flock (fd, LOCK_EX);
  return fd;
}

static char *
unused_aside_path (const char *path)
{
  for (guint number = 1;; number++) {
    g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", path, number);

    if (!g_file_test (aside, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&aside);
  }
}

/* Not g_file_replace_contents (), which on a full disk puts half a file in the old one's place. */
gboolean
bridge_file_replace (const char *path, const char *text)
{
  const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  g_autofree char *file = bridge_file_follow_links (path);

  if (text == NULL)
    return g_unlink (file) == 0 || errno == ENOENT;

  make_folder_of (file);
  return g_file_set_contents_full (file, text, -1, flags, 0600, NULL);
}

/* With a second name, a kill finds no moment without the file. Not every disk can give one. */
gboolean
bridge_file_repair (const char *path, const char *text)
{
  g_autofree char *file = bridge_file_follow_links (path);
  g_autofree char *aside = unused_aside_path (file);

  if (link (file, aside) != 0 && g_rename (file, aside) != 0)
    return FALSE;
  if (bridge_file_replace (file, text))
    return TRUE;

  /* On a full disk the original goes back. Renaming leaves both of two names for one file. */
  if (g_rename (aside, file) == 0)
    g_unlink (aside);
  return FALSE;
}

/* A disk that fills up takes only part of a write; that part is taken back. */
gboolean
bridge_file_append (const char *path, const char *text)
{
  const int fd = bridge_file_open_for_writing (path, O_APPEND);

  if (fd < 0)
    return FALSE;

  const off_t start = lseek (fd, 0, SEEK_END);
  const gssize size = (gssize) strlen (text);
  const gboolean written = write (fd, text, size) == size && g_fsync (fd) == 0;
  if (!written && ftruncate (fd, start) != 0)
    g_debug ("A failed write could not be taken back: %s", g_strerror (errno));
  g_close (fd, NULL);
  return written;
}
