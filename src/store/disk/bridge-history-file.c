/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-history-file.h"

#include <unistd.h>

#include "disk/bridge-game-file.h"
#include "formats/bridge-friend-words.h"
#include "formats/bridge-lines.h"

/* All that was found in reading the file. */
typedef struct {
  BridgeHistory *history;
  BridgeFileHealth health;
  gboolean appendable;
  gsize size_before_fragment; /* 0 if there is none */
} Contents;

static GStatBuf
take_stamp (const char *path)
{
  GStatBuf stamp = { 0 };

  return g_stat (path, &stamp) == 0 ? stamp : (GStatBuf){ 0 };
}

gboolean
bridge_history_file_is_as_left (const BridgeHistoryFile *self)
{
  const GStatBuf now = take_stamp (self->path);

  return self->ready && now.st_ino == self->stamp.st_ino && now.st_size == self->stamp.st_size &&
         now.st_mtim.tv_sec == self->stamp.st_mtim.tv_sec &&
         now.st_mtim.tv_nsec == self->stamp.st_mtim.tv_nsec;
}

/* Half a friend's score is no loss to tell of: the message can be pasted again. */
static void
drop_friend_fragment (GString *text)
{
  const char *end = strrchr (text->str, '\n');

  if (end != NULL && strlen (text->str) == text->len && bridge_friend_line_is_cut_short (end + 1))
    g_string_truncate (text, end + 1 - text->str);
}

static GStrv
list_saved_lines (const char *path)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autoptr (BridgeSave) save = bridge_game_file_peek (directory);
  g_autoptr (BridgeHistory) news = bridge_history_new ();

  bridge_save_list_news (save, news);

  g_autofree char *lines = bridge_history_format_lines (news);

  return g_strsplit (lines, "\n", -1);
}

/* A kill can end an append part-way. That is no damage while the saved game has the line. */
static gsize
drop_fragment (GString *text, const char *path)
{
  const gsize size = text->len;

  if (size == 0 || text->str[size - 1] == '\n')
    return 0;

  g_auto (GStrv) lines = list_saved_lines (path);

  for (char **line = lines; *line != NULL; line++)
    bridge_lines_drop_fragment (text, *line);
  drop_friend_fragment (text);
  return text->len < size ? text->len : 0;
}

static Contents
read_contents (const char *path)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const BridgeFileHealth read = bridge_file_read (path, BRIDGE_MAX_HISTORY_BYTES, text);
  Contents contents = { .history = bridge_history_new () };

  contents.size_before_fragment = drop_fragment (text, path);
  contents.appendable = bridge_history_can_append (text);
  contents.health = bridge_file_judge (read, bridge_history_parse (contents.history, text).health);
  return contents;
}

/* Reading gives up on a file that is over the limit, so none is written. */
static BridgeProblem
write_whole (const char *path, const char *text, gboolean keep_original)
{
  if (strlen (text) > BRIDGE_MAX_HISTORY_BYTES)
    return BRIDGE_PROBLEM_HISTORY_FULL;
  return bridge_problem_of_write (keep_original ? bridge_file_repair (path, text)
                                                : bridge_file_replace (path, text));
}

static BridgeProblem
rewrite (const char *path, const BridgeHistory *history, gboolean keep_original)
{
  g_autofree char *text = bridge_history_format (history);

  return write_whole (path, text, keep_original);
}

/* An editor, a kill or an older release can leave it sound, but unfit for one more line. */
static BridgeProblem
mend (const char *path, const Contents *contents)
{
  const BridgeProblem obstacle = bridge_problem_of_health (contents->health);

  if (obstacle != BRIDGE_PROBLEM_NONE || contents->health == BRIDGE_FILE_MISSING)
    return obstacle;
  if (contents->health == BRIDGE_FILE_DAMAGED || !contents->appendable)
    return rewrite (path, contents->history, contents->health == BRIDGE_FILE_DAMAGED);

  /* Truncating works on a full disk too. */
  return bridge_problem_of_write (contents->size_before_fragment == 0 ||
                                  truncate (path, (off_t) contents->size_before_fragment) == 0);
}

static void
load (BridgeHistoryFile *self, BridgeHistoryVisit *visit)
{
  const Contents contents = read_contents (self->path);

  visit->ledger = bridge_ledger_new ();
  bridge_history_enter (contents.history, visit->ledger, NULL);
  visit->problem = mend (self->path, &contents);
  self->ready = visit->problem == BRIDGE_PROBLEM_NONE;
  visit->was_damaged = self->ready && contents.health == BRIDGE_FILE_DAMAGED;
  bridge_history_free (contents.history);
}

static BridgeProblem
append (const char *path, const BridgeHistory *news)
{
  g_autofree char *lines = bridge_history_format_lines (news);

  if (bridge_history_is_empty (news))
    return BRIDGE_PROBLEM_NONE;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return rewrite (path, news, FALSE);
  if (take_stamp (path).st_size + strlen (lines) > BRIDGE_MAX_HISTORY_BYTES)
    return BRIDGE_PROBLEM_HISTORY_FULL;
  return bridge_problem_of_write (bridge_file_append (path, lines));
}

static BridgeProblem
add (const char *path, const BridgeHistoryVisit *visit, const BridgeHistory *unseen)
{
  if (!visit->never_append || bridge_history_is_empty (unseen))
    return append (path, unseen);

  g_autoptr (BridgeHistory) all = bridge_history_new_from_ledger (visit->ledger);

  return rewrite (path, all, FALSE);
}

static BridgeProblem
merge (const char *path, BridgeHistoryVisit *visit)
{
  g_autoptr (BridgeHistory) all = bridge_history_new_from_ledger (visit->ledger);
  g_autofree char *before = bridge_history_format (all);

  visit->gain = bridge_history_merge (all, visit->news);

  g_autofree char *after = bridge_history_format (all);

  return g_str_equal (before, after) ? BRIDGE_PROBLEM_NONE : write_whole (path, after, FALSE);
}

static BridgeProblem
make_changes (const char *path, BridgeHistoryVisit *visit)
{
  g_autoptr (BridgeHistory) unseen = bridge_history_new ();

  if (visit->clear)
    return rewrite (path, visit->news, FALSE);
  if (visit->merge)
    return merge (path, visit);
  if (visit->ledger == NULL)
    return append (path, visit->news);

  bridge_history_enter (visit->news, visit->ledger, unseen);
  return add (path, visit, unseen);
}

static void
visit_locked (BridgeHistoryFile *self, BridgeHistoryVisit *visit)
{
  if (!bridge_history_file_is_as_left (self) || visit->never_append)
    load (self, visit);
  if (!self->ready)
    return;

  visit->problem = make_changes (self->path, visit);
  self->stamp = take_stamp (self->path);
}

void
bridge_history_file_visit (BridgeHistoryFile *self, BridgeHistoryVisit *visit)
{
  const int lock = bridge_file_lock_folder (self->path);

  visit_locked (self, visit);
  if (lock >= 0)
    g_close (lock, NULL);
}

BridgeFileHealth
bridge_history_file_peek (const char *directory, BridgeLedger *ledger)
{
  g_autofree char *path = g_build_filename (directory, "history.txt", NULL);
  const int lock = bridge_file_lock_folder (path);
  const Contents contents = read_contents (path);

  if (lock >= 0)
    g_close (lock, NULL);
  bridge_history_enter (contents.history, ledger, NULL);
  bridge_history_free (contents.history);
  return contents.health;
}
