/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ways into the game and out of it, and what is still there on the way back in. */

#include <gio/gdesktopappinfo.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/wait.h>

#include "config.h"
#include "games.h"
#include "launch.h"

static void
note_pid (GDesktopAppInfo *entry, GPid pid, gpointer data)
{
  *(GPid *) data = pid;
}

static GDesktopAppInfo *
install (void)
{
  const char *command[] = { "meson",   "install", "--no-rebuild",
                            "--quiet", "-C",      g_getenv ("BRIDGE_BUILD_ROOT"),
                            NULL };
  int status = -1;

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return g_desktop_app_info_new_from_filename (PREFIX "/share/applications/" APP_ID ".desktop");
}

static void
from_the_menu (void)
{
  g_autoptr (GAppLaunchContext) context = g_app_launch_context_new ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *todays_name = g_date_time_format (now, "%Y년 %m월 %d일의 다리");
  GPid pid = 0;
  int status = -1;

  if (!g_str_has_prefix (PREFIX, g_getenv ("BRIDGE_BUILD_ROOT"))) {
    g_test_skip ("It would install outside the build directory");
    return;
  }

  g_autoptr (GDesktopAppInfo) entry = install ();
  g_app_launch_context_setenv (context, "GSETTINGS_SCHEMA_DIR", g_get_tmp_dir ());
  g_app_launch_context_unsetenv (context, "BRIDGE_CROSSING_SCHEMADIR");
  g_app_launch_context_unsetenv (context, "BRIDGE_CROSSING_LOCALEDIR");
  g_app_launch_context_setenv (context, "LANG", "ko_KR.UTF-8");
  g_assert_true (g_desktop_app_info_launch_uris_as_manager (
      entry, NULL, context, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, note_pid, &pid, NULL));
  player_click ("시작", "8번째 칸");
  player_await ("1차 시도");

  g_desktop_app_info_launch_action (entry, "daily", context);
  player_await (todays_name);
  g_desktop_app_info_launch_action (entry, "memory-run", context);
  player_await ("3칸 다리");
  player_press ("Control_L+q");
  WAIT_UNTIL (waitpid (pid, &status, WNOHANG) == pid);
  g_assert_cmpint (status, ==, 0);
  player_await_end ();
}

static void
second_launch (void)
{
  launch ("--bridge UDD", "Step 1, upper");
  player_click ("Step 1, upper", "Step 1, upper, held");

  g_auto (Outcome) plain = program_run ("", "");
  g_assert_cmpint (plain.status, ==, 0);
  g_assert_true (reader_sees ("Step 2 of 3"));

  g_auto (Outcome) with_options = program_run ("--length 12", "");
  g_assert_cmpint (with_options.status, ==, 0);
  player_await ("Step 1 of 12");
  player_await ("Game put aside");
  player_press ("Control_L+z");
  player_await ("Step 2 of 3");
}

static gboolean
is_saved (const char *ending)
{
  g_autofree char *path = launch_path_of ("game.txt");
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && g_str_has_suffix (text, ending);
}

static void
fall_and_come_back (void (*leave) (void), int expected_status)
{
  launch ("--bridge UDD", "Step 1, upper");
  player_click ("Step 1, lower", "Step 1, lower, broke");
  player_await ("Bad Luck");
  player_click ("Retry (R)", "Attempt 2");
  player_click ("Step 1, upper", "Step 1, upper, held");
  player_click ("Step 2, upper", "Step 2, upper, broke");
  leave ();
  g_assert_cmpint (launch_await_end (), ==, expected_status);

  launch ("", "Bad Luck");
  g_assert_true (reader_sees ("Attempt 2"));
  player_click ("Retry (R)", "Attempt 3");
  player_click ("Step 1, upper", "Step 1, upper, held");
  player_click ("Step 2, upper", "Step 2, upper, broke");
  player_await ("A Slip");
}

static void
press_quit (void)
{
  player_await ("Bad Luck");
  WAIT_UNTIL (robot_get_active_window () != 0);
  player_press ("Control_L+q");
}

static void
close_window (void)
{
  player_await ("Bad Luck");
  reader_activate ("Hide");
  WAIT_UNTIL (!reader_sees ("Bad Luck"));
  reader_activate ("Close");
}

static void
terminate (void)
{
  launch_signal (SIGTERM);
}

static void
kill_once_saved (void)
{
  WAIT_UNTIL (is_saved ("moves UU\nend\n"));
  launch_signal (SIGKILL);
}

static void
resumes_after_quit (void)
{
  fall_and_come_back (press_quit, 0);
}

static void
resumes_after_close (void)
{
  fall_and_come_back (close_window, 0);
}

static void
resumes_after_sigterm (void)
{
  fall_and_come_back (terminate, 0);
}

static void
resumes_after_sigkill (void)
{
  fall_and_come_back (kill_once_saved, SIGKILL);
}

/* Warnings are fatal, so the status tells of any. */
static void
leaves_from_a_dialog (void)
{
  launch ("", "Enter the length of the bridge.");
  WAIT_UNTIL (robot_get_active_window () != 0);
  player_click ("Riddle", "Back");
  player_press ("Control_L+q");
  g_assert_cmpint (launch_await_end (), ==, 0);

  launch ("--bridge UDD", "Step 1, upper");
  player_click ("Step 1, lower", "Bad Luck");
  player_click ("Quit (Q)", "Result: Failure");
  player_click ("Share", "Message copied.");
  player_press ("Control_L+q");
  g_assert_cmpint (launch_await_end (), ==, 0);
}

static void
damaged_save_is_told_once (void)
{
  g_autofree char *path = launch_path_of ("game.txt");
  g_autofree char *directory = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (directory, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, "\xff garbled", -1, NULL));
  launch ("--length 5", "The saved game was damaged.");
  terminate ();
  g_assert_cmpint (launch_await_end (), ==, 0);
  launch ("", "Step 1 of 5");
  g_assert_false (reader_sees ("The saved game"));
}

static gboolean
window_is (int width, int height)
{
  const Spot size = robot_get_size (robot_get_active_window ());

  return size.x == width && size.y == height;
}

static void
size_is_remembered (void)
{
  launch ("--bridge UDD", "Step 1, upper");
  WAIT_UNTIL (robot_get_active_window () != 0);
  robot_resize (robot_get_active_window (), (Spot){ 700, 500 });
  WAIT_UNTIL (window_is (700, 500) && reader_locate ("Step 2, upper").x < 400);
  player_press ("Control_L+q");
  g_assert_cmpint (launch_await_end (), ==, 0);
  launch ("", "Step 1, upper");
  WAIT_UNTIL (robot_get_active_window () != 0 && window_is (700, 500));
}

static gboolean
size_is_stored (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0/settings/keyfile", NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, "(700, 500)") != NULL;
}

/* Logging out gives the game no chance to close its window. */
static void
size_is_stored_while_open (void)
{
  launch ("--bridge UDD", "Step 1, upper");
  WAIT_UNTIL (robot_get_active_window () != 0);
  robot_resize (robot_get_active_window (), (Spot){ 700, 500 });
  WAIT_UNTIL (size_is_stored ());
}

/* A stopped copy keeps its name on the bus and answers nothing, as one that is closing does. */
static void
launch_outlasts_a_closing_copy (void)
{
  launch ("--bridge UDD", "Step 1, upper");
  launch_signal (SIGSTOP);

  g_autoptr (GSubprocess) second = program_start ("--length 12", G_SUBPROCESS_FLAGS_NONE);
  watch_for (2000);
  launch_signal (SIGKILL);
  player_await ("Step 1 of 12");
  g_subprocess_send_signal (second, SIGTERM);
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  g_assert_cmpint (launch_await_end (), ==, SIGKILL);
}

/* The history is read under a lock on its folder, and the first copy cannot leave before that. */
static void
launch_outlasts_a_saving_copy (void)
{
  g_autofree char *directory = launch_path_of ("");

  g_mkdir_with_parents (directory, 0700);

  const int lock = g_open (directory, O_RDONLY | O_CLOEXEC, 0);
  g_assert_no_errno (flock (lock, LOCK_EX));
  launch ("--bridge UDD", "Step 1, upper");
  terminate ();

  g_autoptr (GSubprocess) second = program_start ("--length 12", G_SUBPROCESS_FLAGS_NONE);
  watch_for (2000);
  close (lock);
  player_await ("Step 1 of 12");
  g_subprocess_send_signal (second, SIGTERM);
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  g_assert_cmpint (launch_await_end (), ==, 0);
}

static void
copy_on_another_bus_says_so (void)
{
  g_autofree char *path = launch_path_of ("lock");
  g_autofree char *directory = g_path_get_dirname (path);

  g_mkdir_with_parents (directory, 0700);

  const int lock = g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  g_assert_no_errno (flock (lock, LOCK_EX));
  launch ("--bridge UDD", "The game is already open in another session.");
  player_click ("Step 1, upper", "Step 1, upper, held");
  terminate ();
  g_assert_cmpint (launch_await_end (), ==, 0);
  g_assert_false (is_saved (""));
  close (lock);
}

static void
done_daily_is_shown_again (void)
{
  g_autoptr (BridgeRound) daily = round_of_day (NULL, NULL, NULL);
  const gboolean up =
      bridge_get_safe_side (bridge_game_get_bridge (bridge_round_get_game (daily)), 0);

  launch ("--daily", "Step 1, upper, next");
  player_click (up ? "Step 1, lower" : "Step 1, upper",
                up ? "Step 1, upper, next\nOther pane marked"
                   : "Step 1, lower, next\nOther pane marked");
  player_click ("Cross", "Not That Pane");
  reader_activate ("Quit (Q)");
  player_await ("Give Up This Bridge?");
  reader_activate (reader_sees ("_Give Up") ? "_Give Up" : "Give Up"); /* as GTK 4.8 names it */
  player_await ("Result: Failure");
  terminate ();
  g_assert_cmpint (launch_await_end (), ==, 0);
  launch ("--daily", "Result: Failure");
  g_assert_false (reader_sees ("Enter the length"));
  player_press ("Control_L+n");
  player_await ("Tomorrow’s bridge can start a new streak");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  launch_add_test ("/launches/from-the-menu", from_the_menu);
  launch_add_test ("/launches/second-launch", second_launch);
  launch_add_test ("/launches/resumes-after-quit", resumes_after_quit);
  launch_add_test ("/launches/resumes-after-close", resumes_after_close);
  launch_add_test ("/launches/resumes-after-sigterm", resumes_after_sigterm);
  launch_add_test ("/launches/resumes-after-sigkill", resumes_after_sigkill);
  launch_add_test ("/launches/leaves-from-a-dialog", leaves_from_a_dialog);
  launch_add_test ("/launches/damaged-save-is-told-once", damaged_save_is_told_once);
  launch_add_test ("/launches/size-is-remembered", size_is_remembered);
  launch_add_test ("/launches/size-is-stored-while-open", size_is_stored_while_open);
  launch_add_test ("/launches/outlasts-a-closing-copy", launch_outlasts_a_closing_copy);
  launch_add_test ("/launches/outlasts-a-saving-copy", launch_outlasts_a_saving_copy);
  launch_add_test ("/launches/copy-on-another-bus-says-so", copy_on_another_bus_says_so);
  launch_add_test ("/launches/done-daily-is-shown-again", done_daily_is_shown_again);
  return g_test_run ();
}
