/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Leaving at a logout, and while the disk does not answer. */

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bridge-paths.h"
#include "scene.h"

static gint disk_hangs;
static gint writer_is_stuck;

/* This takes the place of the C library's, for GLib too. */
int
fsync (int fd)
{
  while (g_atomic_int_get (&disk_hangs)) {
    g_atomic_int_set (&writer_is_stuck, TRUE);
    g_usleep (1000);
  }
  return fdatasync (fd);
}

static void
stop_with_a_write_stuck (void)
{
  WAIT_UNTIL (!bridge_store_is_busy (the_store ()));
  g_atomic_int_set (&disk_hangs, TRUE);
  play (the_game (), "U");
  WAIT_UNTIL (g_atomic_int_get (&writer_is_stuck));
  g_assert_no_errno (kill (getpid (), SIGTERM));
  WAIT_UNTIL (the_window () == NULL);
  step_time (BRIDGE_LEAVING_SECONDS * 1000 - 1);
}

static char *
read_saved_game (void)
{
  g_autofree char *directory = bridge_paths_get_player_dir ();
  g_autofree char *path = g_build_filename (directory, "game.txt", NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
disk_wakes_in_time (void)
{
  stop_with_a_write_stuck ();
  g_atomic_int_set (&disk_hangs, FALSE);
  WAIT_UNTIL (!bridge_store_is_busy (the_store ()));

  g_autofree char *saved = read_saved_game ();
  g_assert_true (g_str_has_suffix (saved, "\nmoves U\nend\n"));
}

static void
disk_stays_hung (void)
{
  stop_with_a_write_stuck ();

  g_autofree char *saved = read_saved_game ();
  g_assert_true (g_str_has_suffix (saved, " practice unassisted\nend\n"));
  step_time (1);
  g_assert_not_reached ();
}

static void
assert_time_was_saved (void)
{
  g_autofree char *saved = read_saved_game ();

  g_assert_nonnull (strstr (saved, " ms=15000\n"));
}

/* As GTK does when the session ends. Only leaving saves the time since the last mark. */
static void
logout_saves (void)
{
  step_time (15000);
  g_signal_connect_after (g_application_get_default (), "shutdown",
                          G_CALLBACK (assert_time_was_saved), NULL);
  g_application_quit (g_application_get_default ());
  scene_leaves_by_itself ();
}

static void
test_gives_up (void)
{
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "SCENE", "hung", TRUE);
  char *arguments[] = { (char *) g_get_prgname (), NULL };
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status = 0;

  g_assert_true (
      g_spawn_sync (NULL, arguments, environment, 0, NULL, NULL, &output, &errors, &status, NULL));
  g_assert_nonnull (strstr (errors, "[ERROR] The disk has not answered for 5 seconds."));
  g_assert_true (WIFEXITED (status) && WEXITSTATUS (status) == EXIT_FAILURE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/leaving/disk-wakes-in-time", STEPPED "--bridge UDD", disk_wakes_in_time);
  scene_add ("/leaving/logout-saves", STEPPED "--riddle", logout_saves);
  if (g_getenv ("SCENE") != NULL)
    scene_add ("hung", STEPPED "--bridge UDD", disk_stays_hung);
  g_test_add_func ("/leaving/gives-up-on-a-hung-disk", test_gives_up);
  return g_test_run ();
}
