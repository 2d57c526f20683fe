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

/* A real screen reader drops what it was told if the focus moves afterwards. */
static void
hear_in_full (const char *speech)
{
  WAIT_UNTIL (reader_heard (speech));
  watch_for (400);
  if (reader_was_cut_short ())
    g_error ("The focus moved after “%s”", speech);
}

static void
do_and_hear_in_full (const char *control, const char *speech)
{
  reader_activate (control);
  hear_in_full (speech);
}

static gboolean
is_described (const char *name, const char *text)
{
  g_autoptr (GPtrArray) nodes = reader_list ();
  gboolean found = FALSE;

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];

    found |= g_str_has_prefix (node->name, name) && strstr (node->description, text) != NULL;
  }
  return found;
}

/* A dialog would cut the news of a fall short, so that is its name, and is not announced. */
static void
cross_by_ear (void)
{
  do_and_hear_in_full ("Step 3, upper", "[ERROR] Choose one of the two panes of step 1.");
  do_and_hear_in_full ("Step 1, upper, next", "Held.");
  reader_activate ("Up");
  player_await ("Bad Luck");
  g_assert_true (is_described ("Broke.\nStep 2, upper", "Bad Luck."));
  g_assert_null (reader_find_speech ("Broke."));
  WAIT_UNTIL (is_described ("Retry", "Attempt 1.\nStep 2 was new"));
  do_and_hear_in_full ("Retry (R)", "Attempt 2.\nFurthest step reached: 2.");
  do_and_hear_in_full ("Step 1, upper", "Held.");
  do_and_hear_in_full ("Step 2, lower", "Held.");
  do_and_hear ("Step 3, lower", "Across!");
  player_await ("Result: Success");
  WAIT_UNTIL (is_described ("", "Perfect Memory!\nResult: Success.\nTotal attempts: 2."));
}

static void
whole_game (void)
{
  launch ("", "Enter the length of the bridge.");
  WAIT_UNTIL (robot_get_active_window () != 0);
  reader_set_text ("Bridge length", "21");
  do_and_hear_in_full ("Start", "[ERROR] The bridge length must be a number from 3 to 20.");
  player_click ("Riddle", "Expert");
  hear_in_full ("Length, from 6 to 20 steps.");
  player_click ("Back", "Enter the length of the bridge.");
  player_click ("A Friend’s Code", "Bridge code");
  reader_set_text ("Bridge code", "FAC-0WN");
  hear_in_full ("Attempt 1.");
  cross_by_ear ();
  do_and_hear_in_full ("Share", "Message copied.");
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
  hear_in_full ("The statistics were damaged.");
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

/* Waits for the path to be spoken, and then for the cue. */
static GStrv
hear_path (void)
{
  const char *path = NULL;

  WAIT_UNTIL ((path = reader_find_speech ("The path is ")) != NULL);
  path += strlen ("The path is ");

  g_autofree char *list = g_strndup (path, strcspn (path, "."));
  g_assert_true (reader_heard ("The path is "));
  WAIT_UNTIL (reader_find_speech ("Now cross!") != NULL);
  watch_for (200);
  g_assert_false (reader_was_cut_short ());
  g_assert_true (reader_heard ("Now cross!"));
  return g_strsplit (list, ", ", 0);
}

static void
cross_as_heard (void)
{
  g_auto (GStrv) words = hear_path ();

  for (char **word = words; *word != NULL; word++)
    do_and_hear (g_str_equal (*word, "up") ? "Up" : "Down", word[1] != NULL ? "Held." : "Across!");
}

static void
leave (void)
{
  launch_signal (SIGTERM);
  g_assert_cmpint (launch_await_end (), ==, 0);
  reader_forget_speech ();
}

static void
forget_game (void)
{
  g_autofree char *saved = launch_path_of ("game.txt");

  g_assert_no_errno (g_remove (saved));
}

/* Its result follows, and no dialog for the fall. */
static void
last_fall_is_announced (const char *wrong)
{
  reader_activate (wrong);
  do_and_hear ("Retry (R)", "Now cross!");
  do_and_hear (wrong, "Broke.");
  player_await ("Another Run");
}

static void
run_by_ear (void)
{
  launch ("--memory-run", "Falls left: 3");
  cross_as_heard ();
  WAIT_UNTIL (reader_heard ("Your First Record!"));
  player_await ("Bridge of 4 steps");

  g_auto (GStrv) first = hear_path ();
  g_assert_cmpuint (count_lit (), ==, 0);
  reader_activate ("Show the Path Again");

  g_auto (GStrv) again = hear_path ();
  g_assert_cmpstrv (first, again);
  g_assert_true (reader_saw_renaming (g_str_equal (first[3], "up") ? "Step 4, upper, lit"
                                                                   : "Step 4, lower, lit"));
  reader_activate (g_str_equal (first[0], "up") ? "Down" : "Up");
  player_await ("Retry (R)");
  WAIT_UNTIL (is_described ("Retry", "Falls left: 2 · "));
  do_and_hear ("Retry (R)", "Watch the path");
  leave ();

  launch ("", "Falls left: 2");
  WAIT_UNTIL (reader_heard ("Falls left: 2"));

  g_auto (GStrv) resumed = hear_path ();
  g_assert_cmpstrv (first, resumed);
  last_fall_is_announced (g_str_equal (first[0], "up") ? "Down" : "Up");
}

typedef struct {
  guint first, last, number;
  gboolean counts_turns;
} Sign;

static guint
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return (guint) g_ascii_strtoull (digits, NULL, 10);
}

/* Those that S tells of, with the cursor on @step. Each must lie over it. */
static void
hear_signs_over (guint step, GArray *signs)
{
  g_autoptr (GRegex) form =
      g_regex_new ("Steps (\\d+) to (\\d+): (\\d) (upper|(turn))", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  reader_forget_speech ();
  player_press ("s");
  WAIT_UNTIL (reader_find_speech ("Steps ") != NULL);
  for (g_regex_match (form, reader_find_speech ("Steps "), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    const Sign sign = { fetch_number (match, 1), fetch_number (match, 2), fetch_number (match, 3),
                        g_match_info_get_match_count (match) > 5 };

    g_assert_true (sign.first <= step && step <= sign.last);
    if (sign.first == step)
      g_array_append_val (signs, sign);
  }
  player_press ("Right");
}

static void
assert_has_its_own_control (const GPtrArray *nodes, const Sign *sign)
{
  g_autofree char *form = g_strdup_printf (
      sign->counts_turns ? "^Steps %u to %u have .*turn" : "^[A-Za-z ]*teps %u to %u\\b.* upper\\.",
      sign->first, sign->last);
  guint count = 0;

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];

    count += strstr (node->role, "button") != NULL && g_regex_match_simple (form, node->name, 0, 0);
  }
  g_assert_cmpuint (count, ==, 1);
}

/* Bit n of @path is set if step n is upper. */
static gboolean
fits (guint path, const GArray *signs)
{
  for (guint i = 0; i < signs->len; i++) {
    const Sign *sign = &g_array_index (signs, Sign, i);
    const guint counted = sign->counts_turns ? path ^ path << 1 : path;
    guint number = 0;

    for (guint step = sign->first + sign->counts_turns; step <= sign->last; step++)
      number += counted >> step & 1;
    if (number != sign->number)
      return FALSE;
  }
  return TRUE;
}

static guint
reason_out (guint length)
{
  g_autoptr (GPtrArray) nodes = reader_list ();
  g_autoptr (GArray) signs = g_array_new (FALSE, FALSE, sizeof (Sign));
  guint found = 0;
  guint ways = 0;

  for (guint step = 1; step <= length; step++)
    hear_signs_over (step, signs);
  for (guint i = 0; i < signs->len; i++)
    assert_has_its_own_control (nodes, &g_array_index (signs, Sign, i));
  for (guint path = 0; path < 2U << length; path += 2)
    if (fits (path, signs)) {
      found = path;
      ways++;
    }
  g_assert_cmpuint (ways, ==, 1);
  return found;
}

/* The riddle is a random one, so the test can know nothing but what it reads. */
static void
riddle_by_ear (void)
{
  launch ("--length 9 --grade hard", "Step 9, lower");
  WAIT_UNTIL (reader_heard ("Riddle.\n9 steps · "));
  WAIT_UNTIL (reader_heard ("Press S for the signs of a step."));

  const guint path = reason_out (9);
  for (guint step = 1; step <= 9; step++) {
    g_autofree char *pane =
        g_strdup_printf ("Step %u, %s", step, path >> step & 1 ? "upper" : "lower");

    do_and_hear (pane, "Marked");
  }
  do_and_hear ("Cross", "Across!");
  player_await ("Result: Success");
  g_assert_true (reader_sees ("Total attempts: 1"));
  do_and_hear_in_full ("Show the Reasoning", "Here is how the signs settle every step.");
  do_and_hear ("Next", "Count.\nSteps ");
}

static void
marks_and_hints_are_spoken (void)
{
  launch ("--bridge UUDUDDUD --grade easy", "Step 8, lower");
  do_and_hear_in_full ("Step 2, lower", "Marked.\nThe marks contradict: Steps 1 to 2: 2 upper.");
  player_await ("Steps 1 to 2 are all upper. Contradicted by the marks");
  g_assert_true (reader_sees ("Step 2, upper\nOther pane marked"));
  do_and_hear_in_full ("Hint", "A mark is wrong.");
  do_and_hear ("Step 2, lower", "Mark removed");
  WAIT_UNTIL (!reader_sees ("Step 2, lower\nMarked") && !reader_sees ("Step 2, upper\nMarked") &&
              !reader_sees ("Step 2, upper\nOther"));
  do_and_hear ("Undo Mark", "Marked steps: 1 of 8.\nThe marks contradict");
  do_and_hear ("Clear Marks", "Marked steps: 0 of 8");
  do_and_hear ("Hint", "Steps 1 to 2: 2 upper.\nCount: ");
  do_and_hear ("Hint",
               "Steps 1 to 2 need every open step to reach 2 upper, so steps 1 and 2 are upper.");
  do_and_hear ("Previous", "Count: ");
  do_and_hear ("Hint", "Steps 1 to 2 need");
  do_and_hear_in_full ("Mark", "Marked: steps 1 and 2 are upper.");
  player_await ("Step 2, upper\nMarked");
}

/* The saved game is shown for a moment, before the options put it aside. */
static void
only_the_game_in_play_is_introduced (void)
{
  launch ("--bridge UUDUDDUD --grade easy", "Step 8, lower");
  do_and_hear ("Step 1, lower", "Marked.");
  reader_activate ("Cross");
  player_await ("Not That Pane");
  leave ();
  launch ("", "Not That Pane");
  WAIT_UNTIL (reader_heard ("Riddle."));
  g_assert_null (reader_find_speech ("Press S"));
  leave ();
  launch ("--bridge UDUUD", "Step 5, lower");
  WAIT_UNTIL (reader_find_speech ("Game put aside.") != NULL);
  g_assert_null (reader_find_speech ("Riddle."));
}

static void
assert_no_stray_names (void)
{
  g_autoptr (GPtrArray) nodes = reader_list ();

  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];

    if (g_regex_match_simple ("GtkImage|GtkStackPage|Gtk.*Button", node->name, 0, 0) ||
        strstr (node->name, "not chosen") != NULL)
      g_error ("A %s after “%s” is named “%s”", node->role,
               ((const Node *) nodes->pdata[i - 1])->name, node->name);
  }
}

static void
no_stray_names (void)
{
  launch ("", "Enter the length of the bridge.");
  g_assert_true (reader_sees ("Shorter") && reader_sees ("Longer"));
  assert_no_stray_names ();
  leave ();
  launch ("--riddle", "Hint");
  assert_no_stray_names ();
  leave ();
  launch ("--memory-run", "Show the Path Again");
  player_await ("Game put aside");
  assert_no_stray_names ();
}

/* Weston ends with the test, or a failure would leave it and the game holding the output open. */
static void
on_wayland (void)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), "weston", NULL);
  g_autoptr (GSubprocess) weston =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "setpriv", "--pdeathsig=TERM",
                        "env", "-u", "G_DEBUG", "weston", "--backend=headless-backend.so",
                        "--use-pixman", "--socket=weston", "--idle-time=0", NULL);

  g_assert_nonnull (weston);
  WAIT_UNTIL (g_file_test (socket, G_FILE_TEST_EXISTS));
  launch ("DISPLAY= WAYLAND_DISPLAY=weston --bridge UDD", "Step 1, upper");
  cross_by_ear ();
  leave ();
  launch ("DISPLAY= WAYLAND_DISPLAY=weston --memory-run", "Falls left: 3");
  cross_as_heard ();
  player_await ("Bridge of 4 steps");
  leave ();
  g_subprocess_send_signal (weston, SIGTERM);
  g_subprocess_wait (weston, NULL, NULL);
}

static char *
describe_tree (const char *options)
{
  GString *tree = g_string_new (NULL);

  launch (options, "Step 1, upper");
  do_and_hear_in_full ("Step 1, upper", "Held.");

  g_autoptr (GPtrArray) nodes = reader_list ();
  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];

    g_string_append_printf (tree, "%s|%s|%s\n", node->role, node->name, node->description);
  }
  leave ();
  forget_game ();
  return g_string_free (tree, FALSE);
}

static void
tree_keeps_the_secret (void)
{
  g_autofree char *one = describe_tree ("--bridge UUDUD");
  g_autofree char *other = describe_tree ("--bridge UDUDU");

  g_assert_nonnull (strstr (one, "|Step 5, lower|"));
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
  player_click ("친구의 코드", "다리 코드");
  assert_named_in_korean ();
  reader_set_text ("다리 코드", "FAC-0WN");
  player_await ("1 / 3칸");
  reader_activate ("아래");
  player_await ("운이 나빴어요");
  assert_named_in_korean ();
  reader_activate ("포기 (Q)");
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
  launch_add_test ("/screen-reader/riddle-by-ear", riddle_by_ear);
  launch_add_test ("/screen-reader/marks-and-hints-are-spoken", marks_and_hints_are_spoken);
  launch_add_test ("/screen-reader/only-the-game-in-play-is-introduced",
                   only_the_game_in_play_is_introduced);
  launch_add_test ("/screen-reader/no-stray-names", no_stray_names);
  launch_add_test ("/screen-reader/on-wayland", on_wayland);
  launch_add_test ("/screen-reader/tree-keeps-the-secret", tree_keeps_the_secret);
  launch_add_test ("/screen-reader/controls-have-korean-names", controls_have_korean_names);
  return g_test_run ();
}
