/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "games.h"
#include "rules/bridge-date.h"
#include "shelf.h"

static const char *const files[] = { "game.txt", "history.txt" };

static void
assert_holds_version_1 (Shelf *shelf)
{
  g_autoptr (BridgeGame) expected = game_from_path ("UDDUUDUD");
  const BridgeRound *round = bridge_session_get_round (shelf->session);
  const GDate began = date_from_text ("2026-12-27");
  const BridgeTotals *totals = shelf_get_totals (shelf);

  play (expected, "UDURDRUDDUD");
  g_autofree char *description = describe_game (expected);
  assert_taken_text (describe_game (session_game (shelf->session)), description);
  assert_taken_text (round_date (round), "2026-12-27");
  g_assert_cmphex (bridge_round_get_id (round), ==, 0x5f0e3a9c41d27b68);
  g_assert_true (round_source (round) == BRIDGE_SOURCE_CODE && bridge_round_is_assisted (round));
  g_assert_cmpuint (totals->games, ==, 4);
  g_assert_cmpuint (totals->wins, ==, 3);
  g_assert_cmpuint (totals->flawless, ==, 1);
  g_assert_cmpuint (totals->lengths[10].best_attempts, ==, 6);
  g_assert_cmpuint (bridge_ledger_get_streak (bridge_session_get_ledger (shelf->session), &began),
                    ==, 2);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

/* The fixture reads the same after @edit, and takes one more game. */
static void
assert_survives (Shelf *shelf, void (*edit) (GString *text))
{
  shelf_empty (shelf);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GString) text = load_fixture (1, files[i]);

    if (edit != NULL)
      edit (text);
    shelf_write (shelf, files[i], text);
  }
  shelf_restart (shelf);
  assert_holds_version_1 (shelf);
  play (session_game (shelf->session), "Q");
  shelf_restart (shelf);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 5);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

/* Never change the fixture: every release must open it. */
static void
test_version_1 (Shelf *shelf)
{
  assert_survives (shelf, NULL);
}

static void
as_on_windows (GString *text)
{
  g_string_replace (text, "\n", "\r\n", 0);
  g_string_prepend (text, "\357\273\277");
}

static void
with_blanks (GString *text)
{
  g_string_replace (text, " ", "\t ", 0);
  g_string_replace (text, "\n", " \n\n", 0);
  g_string_prepend (text, "\n");
}

static void
without_last_newline (GString *text)
{
  g_string_truncate (text, text->len - 1);
}

static void
as_utf16 (GString *text)
{
  gsize size = 0;
  g_autofree char *wide = g_convert (text->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

  g_string_append_len (g_string_truncate (text, 0), wide, (gssize) size);
}

static void
test_saved_by_an_editor (Shelf *shelf)
{
  assert_survives (shelf, as_on_windows);
  assert_survives (shelf, with_blanks);
  assert_survives (shelf, without_last_newline);
  assert_survives (shelf, as_utf16);
}

/* Leaves a second session running on what the first one kept. */
static void
open_damaged (Shelf *shelf, const char *name, const GString *text)
{
  g_autofree char *aside = g_strconcat (name, ".damaged-1", NULL);

  shelf_empty (shelf);
  shelf_write (shelf, name, text);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 1);
  assert_told_once (shelf, "damaged");
  assert_taken_text (shelf_read (shelf, aside), text->str);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

static void
test_game_cut_off (Shelf *shelf)
{
  g_autoptr (GString) text = load_fixture (1, "game.txt");

  without_last_newline (text);
  while (text->len > 0) {
    open_damaged (shelf, "game.txt", g_string_truncate (text, text->len - 1));
    const BridgeGame *game = session_game (shelf->session);

    g_assert_cmpint (game != NULL, ==, strstr (text->str, "assisted") != NULL);
    if (strstr (text->str, "moves D\nretry") != NULL)
      g_assert_cmpuint (bridge_game_get_attempts (game), ==, 3);
  }
}

static void
test_impossible_game (Shelf *shelf)
{
  const char *const moves[] = { "moves DU\n", "moves D\nretry\nretry\n", "moves U\nquit\n",
                                "moves UX\n", "moves U\nmoves D\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_autoptr (GString) text = load_fixture (1, "game.txt");

    g_string_replace (text, "moves D\n", moves[i], 1);
    open_damaged (shelf, "game.txt", text);
    g_assert_cmpuint (bridge_game_get_known_steps (session_game (shelf->session)), ==, 3);
  }
}

static void
test_bad_history_lines (Shelf *shelf)
{
  const char *const scores[] = { "0 0 won",           "2 2 won", "5 0 won", "-1 0 won",
                                 "99999999999 0 won", "2 0 wo",  "2 0",     "2 0 won \377" };

  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++) {
    g_autoptr (GString) text = load_fixture (1, "history.txt");

    g_string_replace (text, "2 0 won", scores[i], 1);
    open_damaged (shelf, "history.txt", text);
    /* The last line is no longer a replay. */
    g_assert_cmpuint (shelf_get_totals (shelf)->lengths[3].best_attempts, ==, 1);
    g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 4);
  }
}

static void
test_nonsense (Shelf *shelf)
{
  const char *const texts[] = { "", "\n", "\211PNG\r\n\032\n", "%s%n<b>",
                                "bridge-crossing game 0\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts) * G_N_ELEMENTS (files); i++) {
    g_autoptr (GString) text = g_string_new (texts[i / 2]);

    open_damaged (shelf, files[i % 2], text);
    shelf_start_game (shelf, "UDD", "UDD");
    shelf_restart (shelf);
    g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
  }
}

static void
test_oversized (Shelf *shelf)
{
  const off_t size = (off_t) 4 << 30;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GString) text = load_fixture (1, files[i]);
    g_autofree char *path = shelf_path (shelf, files[i]);

    shelf_write (shelf, files[i], text);
    g_assert_no_errno (truncate (path, size));
  }
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 2);
  shelf_restart (shelf);
  assert_holds_version_1 (shelf);
}

static void
test_oversized_but_valid (Shelf *shelf)
{
  g_autoptr (GString) text = g_string_new ("bridge-crossing game 1\n"
                                           "round 1 2026-12-25 FAC-0WN random unassisted\n");

  while (text->len < 2 << 20)
    g_string_append (text, "moves D\nretry\n");
  shelf_write (shelf, "game.txt", g_string_append (text, "end\n"));
  shelf_restart (shelf);
  assert_told_once (shelf, "damaged");
  shelf_restart (shelf);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
  g_assert_cmpuint (bridge_game_get_attempts (session_game (shelf->session)), >, 30000);
}

static void
test_pipe_does_not_block (Shelf *shelf)
{
  g_autofree char *path = shelf_path (shelf, "game.txt");

  g_assert_no_errno (mkfifo (path, 0600));
  shelf_restart (shelf);
  assert_told_once (shelf, "damaged");
}

static void
test_earlier_damage_is_kept (Shelf *shelf)
{
  shelf_write_text (shelf, "game.txt.damaged-1", "first");
  shelf_write_text (shelf, "game.txt", "second");
  shelf_restart (shelf);
  assert_taken_text (shelf_read (shelf, "game.txt.damaged-1"), "first");
  assert_taken_text (shelf_read (shelf, "game.txt.damaged-2"), "second");
}

static void
test_newer_version (Shelf *shelf)
{
  const char *const texts[] = { "bridge-crossing game 5\nwho knows\n",
                                "bridge-crossing history 12 more\n{}" };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    shelf_write_text (shelf, files[i], texts[i]);
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDD", "UDD");
  shelf_start_game (shelf, "UDD", "U");
  bridge_session_clear_statistics (shelf->session);
  assert_told_once (shelf, "newer");
  shelf_stop (shelf);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    assert_taken_text (shelf_read (shelf, files[i]), texts[i]);
}

/* The limit lets half a line through, as a disk that fills up does. */
static void
test_full_disk (Shelf *shelf)
{
  g_autoptr (GString) history = load_migrated_history (shelf);

  shelf_restart (shelf);
  limit_file_size (history->len + 20);
  shelf_start_game (shelf, "UUU", "UUU");
  assert_told_once (shelf, "cannot be saved");
  assert_taken_text (shelf_read (shelf, "history.txt"), history->str);
  limit_file_size (RLIM_INFINITY);
  shelf_start_game (shelf, "DDD", "DDD");
  shelf_restart (shelf);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 6);
  g_assert_cmpuint (shelf->problems->len, ==, 0);
}

static void
test_room_made_before_leaving (Shelf *shelf)
{
  shelf_restart (shelf);
  limit_file_size (1);
  shelf_start_game (shelf, "UUU", "UUU");
  assert_told_once (shelf, "cannot be saved");
  limit_file_size (RLIM_INFINITY);
  shelf_restart (shelf);
  g_assert_cmpuint (shelf_get_totals (shelf)->games, ==, 1);
}

/* Permissions do not stop root, but a file where the directory should be stops everyone. */
static void
test_nowhere_to_write (Shelf *shelf)
{
  g_autofree char *inside_a_file = shelf_path (shelf, "home/data");
  Shelf blocked = { inside_a_file, NULL, shelf->problems };

  shelf_write_text (shelf, "home", "");
  shelf_restart (&blocked);
  shelf_start_game (&blocked, "UDD", "UURUDD");
  shelf_start_game (&blocked, "UDD", "UDD");
  assert_told_once (&blocked, "cannot be saved");
  g_assert_cmpuint (shelf_get_totals (&blocked)->wins, ==, 2);
  shelf_stop (&blocked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/files/version-1", test_version_1);
  shelf_add_test ("/files/saved-by-an-editor", test_saved_by_an_editor);
  shelf_add_test ("/files/game-cut-off", test_game_cut_off);
  shelf_add_test ("/files/impossible-game", test_impossible_game);
  shelf_add_test ("/files/bad-history-lines", test_bad_history_lines);
  shelf_add_test ("/files/nonsense", test_nonsense);
  shelf_add_test ("/files/oversized", test_oversized);
  shelf_add_test ("/files/pipe-does-not-block", test_pipe_does_not_block);
  shelf_add_test ("/files/earlier-damage-is-kept", test_earlier_damage_is_kept);
  shelf_add_test ("/files/newer-version", test_newer_version);
  shelf_add_test ("/files/full-disk", test_full_disk);
  shelf_add_test ("/files/nowhere-to-write", test_nowhere_to_write);
  shelf_add_test ("/files/oversized-but-valid", test_oversized_but_valid);
  shelf_add_test ("/files/room-made-before-leaving", test_room_made_before_leaving);
  return g_test_run ();
}
