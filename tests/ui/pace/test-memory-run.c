/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-board.h"
#include "bridge-counter.h"
#include "bridge-pane.h"
#include "scene.h"

static gboolean
is_in_view (GtkWidget *pane)
{
  GtkWidget *board = find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_BOARD);
  const graphene_rect_t view = get_bounds (board, board);
  const graphene_rect_t bounds = get_bounds (pane, board);

  return graphene_rect_contains_rect (&view, &bounds);
}

static void
note_lit_pane (GString *path)
{
  for (guint i = 0; i < 2 * bridge_game_get_length (the_game ()); i++)
    if (bridge_pane_get_state (BRIDGE_PANE (find_pane ((BridgeCell){ i / 2, i % 2 }))).look ==
        BRIDGE_PANE_LIT)
      g_string_append_c (path, i % 2 ? 'U' : 'D');
}

/* The path as the panes show it, from the start of a showing. */
static char *
watch (void)
{
  GString *path = g_string_new (NULL);
  guint waited = 0;

  wait_for_board ();
  const gulong handler =
      g_signal_connect_swapped (the_presenter (), "happened", G_CALLBACK (note_lit_pane), path);
  for (; bridge_game_is_showing (the_game ()); waited += 100) {
    g_assert_cmpuint (waited, <, 20000);
    step_time (100);
  }
  g_signal_handler_disconnect (the_presenter (), handler);
  return g_string_free (path, FALSE);
}

static void
fall (void)
{
  fall_in_run (the_game ());
  g_assert_false (is_waiting ());
  step_time (530);
}

static void
whole_run (void)
{
  start_run ();

  g_autofree char *path = watch ();
  g_assert_cmpuint (strlen (path), ==, 3);
  for (guint step = 0; step < 3; step++)
    click_pane (step + 1, path[step]);
  press_letters ("UD");
  step_time (2000);
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 4);
  g_assert_null (find_dialog (NULL));
  press_letters ("UDRQX");
  g_assert_true (shows ("Falls left: 3") && !shows ("[ERROR]"));

  fall ();
  wait_for_dialog ("fall");
  g_assert_true (shows ("Falls left: 2"));
  play (the_game (), "R");

  g_autofree char *second_path = path_of_bridge (bridge_game_get_bridge (the_game ()));
  assert_taken_text (watch (), second_path);
  fall ();
  press ("r");
  fall ();
  wait_for_dialog ("result");
  g_assert_true (shows ("Longest bridge: 3") && shows ("Best so far: 3"));
  g_assert_false (shows ("Result: Failure") || shows ("Total attempts") || shows ("X"));
  click ("Share");

  g_autofree char *message = read_clipboard ();
  g_assert_true (g_regex_match_simple (
      "^Bridge Crossing · Memory Run\nLongest bridge \\S+ 3\n[-0-9A-Z]+$", message, 0, 0));
  click ("Another Run");
  wait_for_board ();
  g_assert_true (shows ("Falls left: 3"));
}

static gboolean
up_is_dimmed (void)
{
  GtkWidget *up = find_text (GTK_WIDGET (the_window ()), "Up");

  while (!gtk_widget_has_css_class (up, "choice-row"))
    up = gtk_widget_get_parent (up);
  return gtk_widget_has_css_class (up, "ignored");
}

static void
buttons_follow_the_run (void)
{
  g_assert_true (up_is_dimmed ());
  g_free (watch ());
  g_assert_false (up_is_dimmed ());
  fall ();
  press ("q");
  wait_for_dialog ("result");
  press ("Escape");
  wait_for_board ();
  click ("Another Run");
  g_assert_true (shows ("Falls left: 3") && up_is_dimmed ());

  start_bridge ("UDD", BRIDGE_SOURCE_PRACTICE);
  g_assert_false (up_is_dimmed ());
  press_letters ("UDD");
  step_time (3000);
  wait_for_dialog ("result");
  press ("Escape");
  wait_for_board ();
  g_assert_true (shows ("New Bridge") && !shows ("Another Run"));
}

static char *
the_path (void)
{
  return path_of_bridge (bridge_game_get_bridge (the_game ()));
}

static void
assert_shows_whole_path (void)
{
  g_autofree char *path = the_path ();

  assert_taken_text (watch (), path);
}

static void
show_some (void)
{
  wait_for_board ();
  step_time (1600);
  g_assert_cmpuint (bridge_game_get_step_in_play (the_game ()), >, 0);
}

static void
assert_waits_in_the_dark (void)
{
  BridgeCell lit;

  step_time (60000);
  g_assert_true (bridge_game_is_showing (the_game ()));
  g_assert_false (bridge_game_get_lit (the_game (), &lit));
  assert_board_agrees ();
}

static void
showing_waits_to_be_seen (void)
{
  GdkToplevel *surface = GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (the_window ())));
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  cross_run_up_to (the_session (), 19);
  show_some ();
  press ("F1");
  wait_for_dialog ("help");
  assert_waits_in_the_dark ();
  press ("Escape");

  show_some ();
  gtk_window_minimize (the_window ());
  WAIT_UNTIL (gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED);
  assert_waits_in_the_dark ();
  gtk_window_present (the_window ());
  WAIT_UNTIL (!(gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED));

  show_some ();
  gtk_window_present (other);
  WAIT_UNTIL (!gtk_window_is_active (the_window ()));
  assert_waits_in_the_dark ();
  gtk_window_destroy (other);
  gtk_window_present (the_window ());
  assert_shows_whole_path ();
}

static void
whole_bridge_is_shown (void)
{
  cross_run_up_to (the_session (), 19);
  do {
    wait_for_frame (GTK_WIDGET (the_window ()));
    for (guint i = 0; i < 2 * BRIDGE_MAX_LENGTH; i++)
      g_assert_true (is_in_view (find_pane ((BridgeCell){ i / 2, i % 2 })));
    bridge_game_show_next (the_game ());
  } while (bridge_game_is_showing (the_game ()));

  GtkWidget *first = find_pane ((BridgeCell){ 0 });
  wait_for_frame (first);
  g_assert_true (is_in_view (first) && gtk_widget_get_width (first) >= 44);
}

/* On the game's own clock, in milliseconds. */
static guint
measure_first_light (void)
{
  BridgeCell lit;
  guint light = 0;

  while (bridge_game_get_step_in_play (the_game ()) == 0) {
    light += bridge_game_get_lit (the_game (), &lit) ? 10 : 0;
    step_time (10);
  }
  return light;
}

static void
showing_quickens (void)
{
  guint earlier = G_MAXUINT;

  for (guint length = 4; length <= BRIDGE_MAX_LENGTH; length += 8) {
    cross_run_up_to (the_session (), length - 1);

    const guint light = measure_first_light ();
    g_assert_cmpuint (light, <, earlier);
    g_assert_cmpuint (light, >=, 250);
    earlier = light;
  }
}

static gboolean
is_cheering (void)
{
  return gtk_widget_has_css_class (find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_COUNTER),
                                   "cheering");
}

static void
cross (void)
{
  g_autofree char *path = watch ();

  press_letters (path);
}

static void
heading_cue_and_milestones (void)
{
  g_assert_true (shows ("Bridge of 3 steps") && shows ("Falls left: 3") && !shows ("Attempt"));
  g_assert_true (shows ("Watch the path") && !is_cheering ());

  g_autofree char *path = watch ();
  g_assert_true (shows ("Now cross!") && is_cheering ());
  press_letters ((char[]){ path[0], '\0' });
  g_assert_true (shows ("Step 2 of 3") && !is_cheering ());
  press_letters (path + 1);
  g_assert_true (shows ("Your First Record!") && is_cheering ());
  step_time (2000);
  g_assert_true (shows ("Bridge of 4 steps") && shows ("Best so far: 3") && !is_cheering ());
  fall ();
  press ("q");
  wait_for_dialog ("result");

  click ("Another Run");
  cross ();
  g_assert_true (!shows ("Record!") && !is_cheering ());
  step_time (1000);
  cross ();
  g_assert_true (shows ("A New Record!") && shows ("Best so far: 4") && is_cheering ());
}

static void
assert_not_shown_again (void)
{
  press ("s");
  g_assert_true (shows ("[ERROR]") && !bridge_game_is_showing (the_game ()));
}

static void
shown_again_once_a_bridge (void)
{
  press ("s");
  assert_shows_whole_path ();
  press ("s");
  assert_shows_whole_path ();
  assert_not_shown_again ();
  g_assert_true (shows ("Falls left: 3"));

  cross_run_up_to (the_session (), 3);

  g_autofree char *path = watch ();
  press_letters ((char[]){ path[0], '\0' });
  assert_not_shown_again ();
  fall ();
  press ("r");
  assert_shows_whole_path ();
  click ("Show the Path Again");
  assert_shows_whole_path ();
  assert_not_shown_again ();
}

static void
known_panes_stay_marked (void)
{
  activate_action ("show-known-panes");
  wait_for_dialog ("assist-in-run");
  click ("Show");
  wait_for_board ();
  while (bridge_game_show_next (the_game ()))
    assert_board_agrees ();
  cross_run_up_to (the_session (), 4);
  fall ();
  press ("q");
  wait_for_dialog ("result");
  g_assert_true (shows ("Longest bridge: 4") && shows ("Assisted: known panes were shown.") &&
                 !shows ("Best so far"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add_both ("/memory-run/whole-run", STEPPED "--bridge UDD", whole_run);
  scene_add ("/memory-run/buttons-follow-the-run", STEPPED "--memory-run", buttons_follow_the_run);
  scene_add ("/memory-run/showing-waits-to-be-seen", STEPPED "--memory-run",
             showing_waits_to_be_seen);
  scene_add_both ("/memory-run/whole-bridge-is-shown", STEPPED "SIZE=360x360 --memory-run",
                  whole_bridge_is_shown);
  scene_add ("/memory-run/showing-quickens", STEPPED "--memory-run", showing_quickens);
  scene_add ("/memory-run/heading-cue-and-milestones", STEPPED "--memory-run",
             heading_cue_and_milestones);
  scene_add ("/memory-run/shown-again-once-a-bridge", STEPPED "--memory-run",
             shown_again_once_a_bridge);
  scene_add ("/memory-run/known-panes-stay-marked", STEPPED "--memory-run",
             known_panes_stay_marked);
  return g_test_run ();
}
