/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  CHUNK_SIZE = 65536
};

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
bridge_file_read (const BridgeFile *self, gsize limit, GString *text)
{
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return BRIDGE_FILE_MISSING;
  /* Opening a pipe would block for ever. */
  if (!g_file_test (self->path, G_FILE_TEST_IS_REGULAR))
    return BRIDGE_FILE_DAMAGED;

  const int fd = g_open (self->path, O_RDONLY | O_CLOEXEC, 0);
  if (fd < 0)
    return BRIDGE_FILE_UNREADABLE;

  const BridgeFileHealth health = read_chunks (fd, limit, text);
  g_close (fd, NULL);
  return health;
}

static int
open_for_writing (const char *path, int mode)
{
  g_autofree char *directory = g_path_get_dirname (path);

  g_mkdir_with_parents (directory, 0700);
  return g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | mode, 0600);
}

/* A disk that fills up takes only part of a write; that part is taken back. */
static gboolean
write_and_close (int fd, const char *text)
{
  const off_t start = lseek (fd, 0, SEEK_END);
  const gssize size = (gssize) strlen (text);
  const gboolean written = write (fd, text, size) == size && g_fsync (fd) == 0;

  if (!written && ftruncate (fd, start) != 0)
    g_debug ("A failed write could not be taken back: %s", g_strerror (errno));
  g_close (fd, NULL);
  return written;
}

/* g_file_set_contents () picks a new name each time, and so litters when the game is killed. */
static char *
write_draft (const BridgeFile *self, const char *text)
{
  g_autofree char *draft = g_strconcat (self->path, ".new", NULL);
  const int fd = open_for_writing (draft, O_TRUNC);

  return fd >= 0 && write_and_close (fd, text) ? g_steal_pointer (&draft) : NULL;
}

gboolean
bridge_file_replace (const BridgeFile *self, const char *text)
{
  g_autofree char *draft = self->frozen ? NULL : write_draft (self, text);

  return draft != NULL && g_rename (draft, self->path) == 0;
}

gboolean
bridge_file_append (const BridgeFile *self, const char *header, const char *text)
{
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS) && !bridge_file_replace (self, header))
    return FALSE;

  const int fd = self->frozen ? -1 : open_for_writing (self->path, O_APPEND);
  return fd >= 0 && write_and_close (fd, text);
}

gboolean
bridge_file_truncate (const BridgeFile *self, gsize size)
{
  return !self->frozen && truncate (self->path, (off_t) size) == 0;
}

static char *
unused_aside_path (const BridgeFile *self)
{
  for (guint number = 1;; number++) {
    g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", self->path, number);

    if (!g_file_test (aside, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&aside);
  }
}

static gboolean
set_aside (const BridgeFile *self)
{
  g_autofree char *aside = unused_aside_path (self);

  return g_rename (self->path, aside) == 0;
}

/* With a second name, a kill finds no moment without the file. Not every disk can give one. */
static gboolean
keep_original (const BridgeFile *self)
{
  g_autofree char *aside = unused_aside_path (self);

  return link (self->path, aside) == 0 || set_aside (self);
}

/* The draft comes first, so that a full disk leaves the original where it is read again. */
static gboolean
swap_for_salvage (const BridgeFile *self, const char *salvage)
{
  g_autofree char *draft = write_draft (self, salvage);

  return draft != NULL && keep_original (self) && g_rename (draft, self->path) == 0;
}

gboolean
bridge_file_repair (BridgeFile *self, const char *salvage)
{
  self->frozen = !(salvage != NULL ? swap_for_salvage (self, salvage) : set_aside (self));
  return !self->frozen;
}

void
bridge_file_remove (const BridgeFile *self)
{
  if (!self->frozen && g_remove (self->path) != 0)
    g_debug ("%s stays until the next start: %s", self->path, g_strerror (errno));
}
