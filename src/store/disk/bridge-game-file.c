/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-game-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/file.h>

enum {
  MAX_SIZE = 1 << 20 /* over 30,000 attempts */
};

struct _BridgeGameFile {
  char *path;
  char *lock_path;
  int lock;
  gboolean came_second;
  GString *known; /* the file as we last read or wrote it, if it was sound */
};

BridgeGameFile *
bridge_game_file_new (const char *directory)
{
  BridgeGameFile *self = g_new0 (BridgeGameFile, 1);

  self->path = g_build_filename (directory, "game.txt", NULL);
  self->lock_path = g_build_filename (directory, "lock", NULL);
  self->lock = -1;
  self->known = g_string_new (NULL);
  return self;
}

void
bridge_game_file_free (BridgeGameFile *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  g_string_free (self->known, TRUE);
  g_free (self->lock_path);
  g_free (self->path);
  g_free (self);
}

/*
 * Takes the lock if it is free. A disk that has no locks does not stop the game from saving. A copy
 * that came second has not read the other's games, so it never writes over them.
 */
static gboolean
is_open_elsewhere (BridgeGameFile *self)
{
  if (self->lock < 0)
    self->lock = bridge_file_open_for_writing (self->lock_path, 0);
  if (!self->came_second && self->lock >= 0)
    self->came_second = flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  return self->came_second;
}

static BridgeFileHealth
parse (const GString *text, BridgeFileHealth read, BridgeSave *save)
{
  g_autoptr (GString) copy = g_string_new_len (text->str, (gssize) text->len);

  return bridge_file_judge (read, bridge_save_parse (save, copy));
}

BridgeProblem
bridge_game_file_read (BridgeGameFile *self, BridgeSave *save)
{
  if (is_open_elsewhere (self))
    return BRIDGE_PROBLEM_OPEN_ELSEWHERE;

  const BridgeFileHealth read = bridge_file_read (self->path, MAX_SIZE, self->known);
  const BridgeFileHealth health = parse (self->known, read, save);

  if (health != BRIDGE_FILE_SOUND)
    g_string_truncate (self->known, 0);
  return health == BRIDGE_FILE_DAMAGED ? BRIDGE_PROBLEM_DAMAGED_GAME
                                       : bridge_problem_of_health (health);
}

BridgeSave *
bridge_game_file_peek (const char *directory)
{
  g_autofree char *path = g_build_filename (directory, "game.txt", NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  BridgeSave *save = bridge_save_new ();

  bridge_file_read (path, MAX_SIZE, text);
  bridge_save_parse (save, text);
  return save;
}

/* What stands in the way of writing over the file as it is now. */
static BridgeProblem
inspect (const BridgeGameFile *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (BridgeSave) save = bridge_save_new ();
  const BridgeFileHealth read = bridge_file_read (self->path, MAX_SIZE, text);

  if (read == BRIDGE_FILE_SOUND && text->len > 0 && g_string_equal (text, self->known))
    return BRIDGE_PROBLEM_NONE;

  const BridgeFileHealth health = parse (text, read, save);
  if (health == BRIDGE_FILE_DAMAGED)
    return BRIDGE_PROBLEM_DAMAGED_GAME;
  return health == BRIDGE_FILE_SOUND ? BRIDGE_PROBLEM_CHANGED_GAME
                                     : bridge_problem_of_health (health);
}

BridgeProblem
bridge_game_file_write (BridgeGameFile *self, const char *text)
{
  const BridgeProblem found =
      is_open_elsewhere (self) ? BRIDGE_PROBLEM_OPEN_ELSEWHERE : inspect (self);
  const gboolean keep =
      found == BRIDGE_PROBLEM_DAMAGED_GAME || found == BRIDGE_PROBLEM_CHANGED_GAME;

  if (found != BRIDGE_PROBLEM_NONE && !keep)
    return found;
  if (!(keep ? bridge_file_repair (self->path, text) : bridge_file_replace (self->path, text)))
    return BRIDGE_PROBLEM_CANNOT_SAVE;
  g_string_assign (self->known, text != NULL ? text : "");
  return found;
}
