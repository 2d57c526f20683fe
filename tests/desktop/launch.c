/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "launch.h"

#include <glib/gstdio.h>
#include <locale.h>

static GSubprocess *game;

void
launch (const char *options, const char *first_sight)
{
  g_assert_null (game);
  g_assert_false (reader_sees (""));
  game = program_start (options, G_SUBPROCESS_FLAGS_NONE);
  player_await (first_sight);
}

void
launch_signal (int signal)
{
  signal_child (game, signal);
}

int
launch_await_end (void)
{
  g_autoptr (GSubprocess) ended = g_steal_pointer (&game);

  WAIT_UNTIL (g_subprocess_get_identifier (ended) == NULL);
  player_await_end ();
  return g_subprocess_get_status (ended);
}

char *
launch_path_of (const char *stored_file)
{
  return g_build_filename (g_get_user_data_dir (), "bridge-crossing", stored_file, NULL);
}

static void
run_test (gconstpointer test)
{
  g_autofree char *saved = launch_path_of ("game.txt");
  g_autofree char *history = launch_path_of ("history.txt");
  g_autofree char *settings =
      g_build_filename (g_get_user_config_dir (), "glib-2.0/settings/keyfile", NULL);

  (void) g_remove (saved);
  (void) g_remove (history);
  (void) g_remove (settings);
  reader_forget_speech ();
  ((GTestFunc) test) ();
  if (game != NULL) {
    launch_signal (SIGTERM);
    g_assert_cmpint (launch_await_end (), ==, 0);
  }
}

void
launch_add_test (const char *name, GTestFunc test)
{
  (void) setlocale (LC_CTYPE, ""); /* for Korean in the messages of a failure */
  g_test_add_data_func (name, test, run_test);
}
