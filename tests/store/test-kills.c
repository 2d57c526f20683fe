/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gio/gio.h>

#include "bridge-history.h"
#include "bridge-save.h"
#include "games.h"
#include "shelf.h"

enum {
  KILLS = 200
};

static gboolean
has_text (const char *directory, const char *name, const char *part)
{
  g_autofree char *text = shelf_read (&(Shelf){ .directory = (char *) directory }, name);

  return text != NULL && strstr (text, part) != NULL;
}

/* A write trails its move by a moment, so a game is finished once either file shows it won. */
static void
await_first_write (const char *directory, const BridgeRound *round)
{
  g_autofree char *saved = bridge_save_format (round);
  const BridgeRecord record = bridge_record_of_round (round);
  g_autofree char *line = bridge_history_format_record (&record);

  while (!has_text (directory, "game.txt", saved) && !has_text (directory, "history.txt", line))
    g_usleep (100);
}

/*
 * The victim plays games numbered 1, 2, 3 and so on, and prints each number when it has finished.
 * The history must hold those numbers in order, with no gap and none twice.
 */
G_GNUC_NORETURN static void
play_until_killed (const char *directory)
{
  BridgeSession *session = bridge_session_new (directory);
  g_autoptr (Bridge) bridge = bridge_from_path ("UDD");
  BridgeRoundInfo info = {
    .id = bridge_statistics_get_totals (bridge_session_get_statistics (session))->games
  };

  g_date_set_dmy (&info.date, 1, G_DATE_JANUARY, 2027);
  for (;;) {
    info.id++;
    g_autoptr (BridgeRound) round = bridge_round_new (bridge, &info);

    bridge_session_start (session, round);
    for (const char *letter = "UURUDD"; *letter != '\0'; letter++) {
      g_usleep (g_random_int_range (0, 1500));
      try_letter (bridge_round_get_game (round), *letter, NULL);
    }
    await_first_write (directory, round);
    g_print ("%" G_GUINT64_FORMAT "\n", info.id);
  }
}

/* Gives the number of the last game that the victim won. */
static guint
kill_at_some_moment (const Shelf *shelf, GRand *dice)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autoptr (GSubprocess) victim = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, self,
                                                     "--victim", shelf->directory, NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);
  guint last = 0;

  g_usleep (g_rand_int_range (dice, 0, 20000));
  g_subprocess_force_exit (victim);
  g_subprocess_wait (victim, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
  for (; line != NULL; line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) {
    last = (guint) g_ascii_strtoull (line, NULL, 10);
    g_free (line);
  }
  return last;
}

static guint
count_numbered_games (const Shelf *shelf)
{
  g_autofree char *stored = shelf_read (shelf, "history.txt");
  g_autoptr (GString) text = g_string_new (stored);
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (BridgeRecord));

  bridge_history_parse (text, records);
  for (guint i = 0; i < records->len; i++)
    g_assert_cmpuint (g_array_index (records, BridgeRecord, i).info.id, ==, i + 1);
  return records->len;
}

static void
test_kills (Shelf *shelf)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int kill = 0; kill < KILLS; kill++) {
    const guint won = kill_at_some_moment (shelf, dice);

    shelf_restart (shelf);
    g_assert_cmpuint (shelf->problems->len, ==, 0);
    shelf_stop (shelf);
    /* It may have died between a win and its word of it. */
    g_assert_cmpuint (count_numbered_games (shelf), <=, won + 1);
    g_assert_cmpuint (count_numbered_games (shelf), >=, won);
  }
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--victim"))
    play_until_killed (argv[2]);
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/kills/nothing-lost-or-counted-twice", test_kills);
  return g_test_run ();
}
