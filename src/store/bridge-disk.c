/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-disk.h"

#include "bridge-history.h"
#include "bridge-lines.h"
#include "bridge-save.h"

enum {
  MAX_GAME_SIZE = 1 << 20,      /* over 30,000 attempts */
  MAX_HISTORY_SIZE = 128 << 20, /* about 2,000,000 games */
};

struct _BridgeDisk {
  BridgeFile game;
  BridgeFile history;
  GString *unwritten; /* history lines that wait for the disk to have room again */
  BridgeProblems *problems;
};

/* How the history ends, once any fragment of a line is left out. */
typedef struct {
  gsize size;
  gboolean had_fragment;
  gboolean appendable;
} Ending;

BridgeDisk *
bridge_disk_new (const char *directory, BridgeProblems *problems)
{
  BridgeDisk *self = g_new0 (BridgeDisk, 1);

  self->game.path = g_build_filename (directory, "game.txt", NULL);
  self->history.path = g_build_filename (directory, "history.txt", NULL);
  self->unwritten = g_string_new (NULL);
  self->problems = problems;
  return self;
}

static gboolean
append_unwritten (BridgeDisk *self)
{
  g_autofree char *header = bridge_history_header ();

  if (self->unwritten->len > 0 && bridge_file_append (&self->history, header, self->unwritten->str))
    g_string_truncate (self->unwritten, 0);
  return self->unwritten->len == 0;
}

void
bridge_disk_free (BridgeDisk *self)
{
  append_unwritten (self);
  g_free (self->game.path);
  g_free (self->history.path);
  g_string_free (self->unwritten, TRUE);
  g_free (self);
}

/* The player heard why a file is frozen when it was loaded. */
static gboolean
check_write (BridgeDisk *self, const BridgeFile *file, gboolean written)
{
  if (!written && !file->frozen)
    bridge_problems_raise (self->problems, BRIDGE_PROBLEM_CANNOT_SAVE);
  return written;
}

static void
freeze_if_foreign (BridgeDisk *self, BridgeFile *file, BridgeFileHealth health)
{
  file->frozen = health == BRIDGE_FILE_NEWER || health == BRIDGE_FILE_UNREADABLE;
  if (health == BRIDGE_FILE_NEWER)
    bridge_problems_raise (self->problems, BRIDGE_PROBLEM_NEWER_FILE);
  else if (health == BRIDGE_FILE_UNREADABLE)
    bridge_problems_raise (self->problems, BRIDGE_PROBLEM_CANNOT_SAVE);
}

/* Trouble in reading says more than what the parser made of the remains, unless they are newer. */
static BridgeFileHealth
combine (BridgeFileHealth read, BridgeFileHealth parsed)
{
  return read == BRIDGE_FILE_SOUND || parsed == BRIDGE_FILE_NEWER ? parsed : read;
}

static void
repair_game (BridgeDisk *self, const BridgeRound *round)
{
  g_autofree char *salvage = round != NULL ? bridge_save_format (round) : NULL;
  const gboolean repaired = bridge_file_repair (&self->game, salvage);

  bridge_problems_raise (self->problems,
                         repaired ? BRIDGE_PROBLEM_DAMAGED_GAME : BRIDGE_PROBLEM_CANNOT_SAVE);
}

BridgeRound *
bridge_disk_load_game (BridgeDisk *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  BridgeRound *round = NULL;
  const BridgeFileHealth read = bridge_file_read (&self->game, MAX_GAME_SIZE, text);
  const BridgeFileHealth health = combine (read, bridge_save_parse (text, &round));

  freeze_if_foreign (self, &self->game, health);
  if (health == BRIDGE_FILE_DAMAGED)
    repair_game (self, round);
  return round;
}

static gboolean
flush_history (BridgeDisk *self)
{
  return check_write (self, &self->history, append_unwritten (self));
}

void
bridge_disk_save_game (BridgeDisk *self, const char *text)
{
  flush_history (self);
  check_write (self, &self->game, bridge_file_replace (&self->game, text));
}

void
bridge_disk_retire_game (BridgeDisk *self, const BridgeRecord *record)
{
  g_autofree char *line = record != NULL ? bridge_history_format_record (record) : g_strdup ("");

  g_string_append (self->unwritten, line);
  if (flush_history (self))
    bridge_file_remove (&self->game);
}

static void
repair_history (BridgeDisk *self, const GArray *records)
{
  g_autofree char *salvage = bridge_history_format (records);
  const gboolean repaired = bridge_file_repair (&self->history, salvage);

  bridge_problems_raise (self->problems,
                         repaired ? BRIDGE_PROBLEM_DAMAGED_HISTORY : BRIDGE_PROBLEM_CANNOT_SAVE);
}

/* A kill can end a write part-way. That is no damage while the saved game has the whole record. */
static Ending
trim_ending (GString *text, const BridgeRecord *pending)
{
  g_autofree char *line = pending != NULL ? bridge_history_format_record (pending) : NULL;
  const gsize size = text->len;

  if (line != NULL)
    bridge_lines_drop_fragment (text, line);
  return (Ending){ text->len, text->len < size, bridge_lines_can_append (text) };
}

static gboolean
rewrite_history (const BridgeDisk *self, const GArray *records)
{
  g_autofree char *text = bridge_history_format (records);

  return bridge_file_replace (&self->history, text);
}

/* An editor or a kill can leave the file sound, but so that one more line would spoil it. */
static void
make_appendable (BridgeDisk *self, const GArray *records, Ending ending)
{
  gboolean ready = TRUE;

  if (!ending.appendable)
    ready = rewrite_history (self, records);
  else if (ending.had_fragment)
    ready = bridge_file_truncate (&self->history, ending.size);
  self->history.frozen = !check_write (self, &self->history, ready);
}

static void
read_history (BridgeDisk *self, const BridgeRecord *pending, GArray *records)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const BridgeFileHealth read = bridge_file_read (&self->history, MAX_HISTORY_SIZE, text);
  const Ending ending = trim_ending (text, pending);
  const BridgeFileHealth health = combine (read, bridge_history_parse (text, records));

  freeze_if_foreign (self, &self->history, health);
  if (health == BRIDGE_FILE_DAMAGED)
    repair_history (self, records);
  else if (health == BRIDGE_FILE_SOUND)
    make_appendable (self, records, ending);
}

GArray *
bridge_disk_load_history (BridgeDisk *self, const BridgeRecord *pending)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (BridgeRecord));

  read_history (self, pending, records);
  return records;
}

void
bridge_disk_clear_history (BridgeDisk *self)
{
  g_autofree char *header = bridge_history_header ();

  g_string_truncate (self->unwritten, 0);
  check_write (self, &self->history, bridge_file_replace (&self->history, header));
}
