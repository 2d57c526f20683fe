/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole games with nothing but the accessibility bus. */

#include <glib/gstdio.h>

#include "launch.h"

static void
do_and_hear (const char *control, const char *speech)
{
  reader_activate (control);
  WAIT_UNTIL (reader_heard (speech));
}

static void
assert_described (const char *text)
{
  g_autoptr (GPtrArray) nodes = reader_list ();
  gboolean found = FALSE;

  for (guint i = 0; i < nodes->len; i++)
    found |= g_str_has_prefix (((const Node *) nodes->pdata[i])->description, text);
  g_assert_true (found);
}

static void
cross_by_ear (void)
{
  do_and_hear ("Step 3, upper, not chosen", "[ERROR] Choose one of the two panes of step 1.");
  do_and_hear ("Step 1, upper, next", "Step 1, upper, held. Step 2 of 3.");
  do_and_hear ("Up", "Step 2, upper, broke. Fell at step 2. Attempt 1.");
  player_await ("Bad Luck");
  assert_described ("Bad Luck\nStep 2 was new");
  do_and_hear ("Retry (R)", "Attempt 2. Step 1 of 3.");
  do_and_hear ("Step 1, upper", "Step 1, upper, held.");
  do_and_hear ("Step 2, lower", "Step 2, lower, held.");
  do_and_hear ("Step 3, lower", "Step 3, lower, held.");
  player_await ("Result: Success");
  assert_described ("Flawless Crossing!\nResult: Success\nTotal attempts: 2");
}

static void
whole_game (void)
{
  launch ("", "Enter the length of the bridge.");
  WAIT_UNTIL (robot_get_active_window () != 0);
  reader_set_text ("Bridge length", "21");
  do_and_hear ("Start", "[ERROR] The bridge length must be a number from 3 to 20.");
  reader_set_text ("Bridge code", "FAC-0WN");
  do_and_hear ("Start", "Attempt 1. Step 1 of 3.");
  cross_by_ear ();
  do_and_hear ("Share", "Message copied.");
}

/* The message is the window's, and the focus is in the New Bridge dialog. */
static void
damage_is_spoken (void)
{
  g_autofree char *history = launch_path_of ("history.txt");
  g_autofree char *folder = g_path_get_dirname (history);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (history, "garbage", -1, NULL));
  launch ("", "Enter the length of the bridge.");
  WAIT_UNTIL (reader_heard ("The statistics were damaged."));
}

static guint
count_lit (void)
{
  g_autoptr (GPtrArray) nodes = reader_list ();
  guint count = 0;

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];

    count += g_str_has_suffix (node->name, ", lit");
  }
  return count;
}

static void
run_by_ear (void)
{
  const char *path = NULL;

  launch ("--memory-run", "Falls left: 3");
  WAIT_UNTIL ((path = reader_find_speech ("The way is ")) != NULL);

  g_auto (GStrv) words = g_strsplit_set (path + strlen ("The way is "), ",.", 4);
  WAIT_UNTIL (reader_heard ("Attempt 1. Step 1 of 3."));
  for (guint step = 0; step < 3; step++)
    do_and_hear (g_str_has_suffix (words[step], "up") ? "Up" : "Down", ", held.");
  player_await ("Memory Run · 4 steps");
  WAIT_UNTIL (count_lit () == 1);
  WAIT_UNTIL (reader_heard ("Attempt 1. Step 1 of 4."));
  g_assert_cmpuint (count_lit (), ==, 0);
}

static void
on_wayland (void)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), "weston", NULL);
  g_autoptr (GSubprocess) weston = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "env", "-u", "G_DEBUG", "weston",
      "--backend=headless-backend.so", "--use-pixman", "--socket=weston", "--idle-time=0", NULL);

  g_assert_nonnull (weston);
  WAIT_UNTIL (g_file_test (socket, G_FILE_TEST_EXISTS));
  launch ("DISPLAY= WAYLAND_DISPLAY=weston --bridge UDD", "Step 1, upper");
  cross_by_ear ();
  launch_signal (SIGTERM);
  g_assert_cmpint (launch_await_end (), ==, 0);
  g_subprocess_send_signal (weston, SIGTERM);
  g_subprocess_wait (weston, NULL, NULL);
}

static char *
describe_tree (const char *options)
{
  GString *tree = g_string_new (NULL);

  launch (options, "Step 1, upper");
  do_and_hear ("Step 1, upper", "Step 1, upper, held.");

  g_autoptr (GPtrArray) nodes = reader_list ();
  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];

    g_string_append_printf (tree, "%s|%s|%s\n", node->role, node->name, node->description);
  }
  launch_signal (SIGTERM);
  g_assert_cmpint (launch_await_end (), ==, 0);

  g_autofree char *saved = launch_path_of ("game.txt");
  g_assert_cmpint (g_remove (saved), ==, 0);
  return g_string_free (tree, FALSE);
}

static void
tree_keeps_the_secret (void)
{
  g_autofree char *one = describe_tree ("--bridge UUDUD");
  g_autofree char *other = describe_tree ("--bridge UDUDU");

  g_assert_nonnull (strstr (one, "Step 5, lower, not chosen"));
  g_assert_cmpstr (one, ==, other);
}

static gboolean
is_control (const Node *node)
{
  static const char *const roles[] = { "push button", "button",   "toggle button",
                                       "text",        "text box", "entry",
                                       "dialog",      "frame",    "window",
                                       "list item",   NULL };

  return node->role != NULL && g_strv_contains (roles, node->role);
}

/* The window buttons are GTK's, and so are their translations. */
static void
assert_named_in_korean (void)
{
  g_autoptr (GPtrArray) nodes = reader_list ();
  guint controls = 0;

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];

    if (!is_control (node))
      continue;
    if (!g_regex_match_simple ("\\p{Hangul}|^\\d+$|^(Close|Minimize|Maximize)$", node->name, 0, 0))
      g_error ("A %s is named “%s”", node->role, node->name);
    controls++;
  }
  g_assert_cmpuint (controls, >, 5);
}

static void
controls_have_korean_names (void)
{
  launch (IN_KOREAN, "다리의 길이를 입력해주세요.");
  assert_named_in_korean ();
  reader_set_text ("다리 코드", "FAC-0WN");
  reader_activate ("시작");
  player_await ("3칸 중 1번째");
  reader_activate ("아래");
  player_await ("운이 나빴어요");
  assert_named_in_korean ();
  reader_activate ("종료 (Q)");
  player_await ("게임 성공 여부: 실패");
  assert_named_in_korean ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  launch_add_test ("/screen-reader/whole-game", whole_game);
  launch_add_test ("/screen-reader/damage-is-spoken", damage_is_spoken);
  launch_add_test ("/screen-reader/run-by-ear", run_by_ear);
  launch_add_test ("/screen-reader/on-wayland", on_wayland);
  launch_add_test ("/screen-reader/tree-keeps-the-secret", tree_keeps_the_secret);
  launch_add_test ("/screen-reader/controls-have-korean-names", controls_have_korean_names);
  return g_test_run ();
}
