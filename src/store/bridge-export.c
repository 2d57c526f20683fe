/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-transfer.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "disk/bridge-game-file.h"
#include "disk/bridge-history-file.h"
#include "disk/bridge-sandbox.h"
#include "formats/bridge-records.h"
#include "rules/bridge-error.h"

static const char other_file[] =
    N_ ("That file exists, and is not an export that this game can read. Choose another name.");
static const char other_records[] =
    N_ ("That file has records that are not here. Import it first, or choose another name.");

static const char *
explain_own_trouble (BridgeFileHealth health)
{
  if (health == BRIDGE_FILE_NEWER)
    return _ ("The records on this computer are from a newer version. Update the game.");
  if (health == BRIDGE_FILE_DAMAGED)
    return _ ("The records on this computer are damaged. Open the game once to mend them.");
  return health == BRIDGE_FILE_UNREADABLE ? _ ("The records on this computer cannot be read.")
                                          : NULL;
}

/* A round reaches the history before it leaves the saved game, so that is read first. */
static BridgeFileHealth
gather (const BridgeTransfer *self, BridgeLedger *ledger)
{
  g_autoptr (BridgeSave) save = bridge_game_file_peek (self->directory);
  g_autoptr (BridgeHistory) saved = bridge_history_new ();
  const BridgeFileHealth health = bridge_history_file_peek (self->directory, ledger);

  if (self->in_window != NULL)
    bridge_history_enter (self->in_window, ledger, NULL);
  bridge_save_list_news (save, saved);
  bridge_save_list_runs (save, saved->finishes);
  bridge_history_enter (saved, ledger, NULL);
  return health;
}

/* A window has told of damage already, and may have had no room to mend it. */
static BridgeHistory *
read_own_records (const BridgeTransfer *self, GError **error)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();
  const BridgeFileHealth health = gather (self, ledger);
  const char *trouble = explain_own_trouble (health);

  if (trouble == NULL || (health == BRIDGE_FILE_DAMAGED && self->in_window != NULL))
    return bridge_history_new_from_ledger (ledger);

  bridge_refuse_argument (error, trouble);
  return NULL;
}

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

static gboolean
check_target (const BridgeTransfer *self, GError **error)
{
  const char *path = g_file_peek_path (self->file);

  if (path == NULL)
    return bridge_refuse_argument (error, _ ("Choose a place on this computer."));
  if (bridge_sandbox_hides (path))
    return bridge_refuse_argument (
        error,
        _ ("The Flatpak cannot keep a file there. Export from Statistics, or run it with --filesystem."));

  const char *obstacle = find_obstacle (path, self->directory);

  return obstacle == NULL || bridge_refuse_argument (error, obstacle);
}

/* An import would pass over the scores for a game that has its 20, but they are not here either. */
static gboolean
has_all_friends (const BridgeHistory *ours, const GArray *friends)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();

  bridge_history_enter_friends (ours, ledger, NULL);
  for (guint i = 0; i < friends->len; i++)
    if (bridge_friend_book_file (bridge_ledger_get_friends (ledger),
                                 &g_array_index (friends, BridgeFriend, i)) != BRIDGE_FILING_KNOWN)
      return FALSE;
  return TRUE;
}

static gboolean
has_all_of (const BridgeHistory *ours, const BridgeHistory *theirs)
{
  g_autoptr (BridgeHistory) both = bridge_history_new ();

  bridge_history_extend (both, ours);
  return bridge_history_merge (both, theirs).games == 0 && has_all_friends (ours, theirs->friends);
}

/* Whether nothing would be lost with the file at @path. */
static gboolean
check_replaceable (const char *path, const BridgeHistory *ours, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (BridgeRecords) old = { 0 };
  const BridgeFileHealth health = bridge_file_read (path, BRIDGE_MAX_HISTORY_BYTES, text);

  if (health == BRIDGE_FILE_MISSING || (health == BRIDGE_FILE_SOUND && text->len == 0))
    return TRUE;
  if (health != BRIDGE_FILE_SOUND || !bridge_records_parse (&old, text, NULL) || !old.is_export)
    return bridge_refuse_argument (error, _ (other_file));
  return has_all_of (ours, old.history) || bridge_refuse_argument (error, _ (other_records));
}

/* GLib's own message names a temporary file, and gives no advice. */
static const char *
explain_failed_write (GFileError code)
{
  if (code == G_FILE_ERROR_NOSPC)
    return _ ("The disk is full. No file was changed. Make room, or choose another place.");
  if (code == G_FILE_ERROR_ACCES || code == G_FILE_ERROR_PERM || code == G_FILE_ERROR_ROFS)
    return _ ("That file or its folder is read-only. Choose another place.");
  return _ ("Writing failed, and no file was changed. Check the disk, or choose another place.");
}

/* g_file_replace_contents () would put a half-written file in the place of the old one. */
static gboolean
write_file (const char *path, const char *text, GError **error)
{
  const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  g_autofree char *target = bridge_file_follow_links (path);
  g_autoptr (GError) cause = NULL;
  GStatBuf old = { .st_mode = 0666 };

  if (g_stat (target, &old) == 0 && g_access (target, W_OK) != 0)
    return bridge_refuse_argument (error, explain_failed_write (G_FILE_ERROR_ACCES));
  return g_file_set_contents_full (target, text, -1, flags, (int) old.st_mode & 0777, &cause) ||
         bridge_refuse_argument (error, explain_failed_write (cause->code));
}

/* A window's file chooser has asked before it offers a file that exists. */
static gboolean
write_records (const BridgeTransfer *self, const BridgeHistory *ours, GError **error)
{
  const char *path = g_file_peek_path (self->file);
  g_autofree char *text = bridge_records_format (ours);

  return (self->in_window != NULL || check_replaceable (path, ours, error)) &&
         write_file (path, text, error);
}

char *
bridge_transfer_export (const BridgeTransfer *self, GError **error)
{
  g_autoptr (BridgeHistory) ours =
      check_target (self, error) ? read_own_records (self, error) : NULL;

  if (ours == NULL || !write_records (self, ours, error))
    return NULL;
  return g_strdup_printf (ngettext ("Exported %u game.", "Exported %u games.", ours->finishes->len),
                          ours->finishes->len);
}
