/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The faults of input and animation that players know from games like this one. */

#include "bridge-compat.h"
#include "bridge-deck.h"
#include "habits.h"

static const BridgeCell FIRST_UPPER = { 0, BRIDGE_SIDE_UP };

/* Sent in one go, so that the X server's timestamps make it a double click on any machine. */
static void
double_click (GtkWidget *widget)
{
  point_at (widget);
  robot_click ();
  robot_click ();
  deliver_events ();
}

static void
double_click_is_one_move (void)
{
  double_click (find_pane (FIRST_UPPER));
  assert_game (CROSSING, 1, 1);
  g_assert_false (shows ("[ERROR]"));
}

/* However long the player takes over the second half, it is still a double click. */
static void
lengthen_double_click (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);
}

static void
double_click_does_not_answer (void)
{
  lengthen_double_click ();
  click_pane (1, 'D');
  wait_for_dialog ("fall");
  robot_click ();
  deliver_events ();
  g_assert_nonnull (find_dialog ("fall"));
  g_assert_false (shows ("[ERROR]"));

  click ("Retry (R)");
  wait_for_board ();
  robot_click ();
  deliver_events ();
  assert_game (CROSSING, 0, 2);
  g_assert_false (shows ("[ERROR]"));
}

static void
scrolling_adds_no_move (void)
{
  lengthen_double_click ();
  for (guint step = 1; step < strlen (LONG_PATH); step++) {
    click_pane (step, LONG_PATH[step - 1]);
    robot_click ();
    deliver_events ();
    assert_game (CROSSING, step, 1);
    g_assert_false (shows ("[ERROR]"));
  }
}

static gboolean
count_key_press (GtkEventController *controller, GdkEvent *event, gpointer count)
{
  *(guint *) count += gdk_event_get_event_type (event) == GDK_KEY_PRESS;
  return GDK_EVENT_PROPAGATE;
}

static void
await_repeats (void)
{
  GtkWidget *front = GTK_WIDGET (the_window ());
  GtkEventController *counter = gtk_event_controller_legacy_new ();
  guint count = 0;

  gtk_event_controller_set_propagation_phase (counter, GTK_PHASE_CAPTURE);
  g_signal_connect (counter, "event", G_CALLBACK (count_key_press), &count);
  gtk_widget_add_controller (front, counter);
  WAIT_UNTIL (count >= 10);
  gtk_widget_remove_controller (front, counter);
}

static void
held_key_is_one_move (void)
{
  const char *const keys[] = { "u", "Up", "space", "Return" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    robot_set_key (keys[i], TRUE);
    await_repeats ();
    robot_set_key (keys[i], FALSE);
    deliver_events ();
    assert_game (CROSSING, i + 1, 1);
    g_assert_false (shows ("[ERROR]"));
  }
}

static void
held_key_does_not_answer (void)
{
  robot_set_key ("Return", TRUE);
  wait_for_dialog ("fall");
  await_repeats ();
  robot_set_key ("Return", FALSE);
  deliver_events ();
  assert_game (FALLEN, 0, 1);
  g_assert_false (shows ("[ERROR]"));
}

/* The clock stands still, so the key arrives within the pause however slow the machine is. */
static void
early_key_does_not_answer (void)
{
  press ("d");
  wait_for_outcome ();
  wait_for_frame (GTK_WIDGET (the_window ()));
  press ("Return");
  step_time (600);
  wait_for_dialog ("fall");
  assert_game (FALLEN, 0, 1);
  g_assert_false (shows ("[ERROR]"));
  press ("Return");
  WAIT_UNTIL (bridge_game_get_attempts (the_game ()) == 2);
}

static void
early_click_does_not_answer (void)
{
  click ("Down");
  wait_for_outcome ();
  wait_for_frame (GTK_WIDGET (the_window ()));
  robot_move (locate (find_text (get_front (), "Retry (R)")));
  robot_click (); /* Retry has taken the place of Down */
  deliver_events ();
  step_time (600);
  wait_for_dialog ("fall");
  assert_game (FALLEN, 0, 1);
}

static void
quick_keys_all_count (void)
{
  press_letters (LONG_PATH);
  assert_game (WON, 20, 1);
}

static void
quick_clicks_all_count (void)
{
  Spot spots[BRIDGE_MAX_LENGTH];

  for (guint step = 0; step < BRIDGE_MAX_LENGTH; step++)
    spots[step] = locate (find_pane ((BridgeCell){ step, LONG_PATH[step] == 'U' }));
  for (guint step = 0; step < BRIDGE_MAX_LENGTH; step++) {
    robot_move (spots[step]);
    robot_click ();
  }
  deliver_events ();
  assert_game (WON, 20, 1);
}

static void
quick_buttons_all_count (void)
{
  const Spot up = locate (find_text (get_front (), "Up"));
  const Spot down = locate (find_text (get_front (), "Down"));

  for (const char *side = LONG_PATH; *side != '\0'; side++) {
    robot_move (*side == 'U' ? up : down);
    robot_click ();
  }
  deliver_events ();
  assert_game (WON, 20, 1);
}

static void
try_every_route (void)
{
  GtkWidget *pane = find_pane ((BridgeCell){ 2, BRIDGE_SIDE_DOWN });

  robot_move (locate (pane));
  robot_click ();
  robot_press ("Down");
  press_letters ("DU");
  gtk_widget_activate (pane);
  gtk_widget_activate_action (pane, "play.move", "s", "D");
  assert_game (FALLEN, 2, 1);
}

static void
no_move_after_a_fall (void)
{
  press_letters ("UDU");
  try_every_route ();
  wait_for_dialog ("fall");
  press ("Escape");
  wait_for_board ();
  try_every_route ();
  g_assert_true (shows ("[ERROR] You have fallen."));
}

/* Motions go by real time, not by frames, so a slow machine does not make them longer. */
static void
let_motions_end (void)
{
  WAIT_UNTIL (!bridge_store_is_busy (the_store ()));
  watch_for (1000);
}

/* Past every wait, fall and celebration, and on to the dialog that may then be due. */
static void
run_out_the_timers (void)
{
  step_time (10000);
  wait_for_frame (GTK_WIDGET (the_window ()));
}

static void
retry_in_mid_fall (void)
{
  press_letters ("DRU");
  assert_game (CROSSING, 1, 2);
  let_motions_end ();
  run_out_the_timers ();
  g_assert_null (find_dialog (NULL));
  g_assert_cmpfloat (gtk_widget_get_opacity (find_pane ((BridgeCell){ 0, BRIDGE_SIDE_DOWN })), ==,
                     1);
}

static void
close_in_mid_motion (void)
{
  press_letters (g_getenv ("MOVES"));
  wait_for_frame (GTK_WIDGET (the_window ()));
  gtk_window_close (the_window ());
  g_assert_null (the_window ());
  watch_for (300);
}

static void
replace_in_mid_motion (void)
{
  const char *const scripts[] = { "U", "UD", "UDDUU", "D", "UDDUUDUD" };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++) {
    press_letters (scripts[i]);
    wait_for_frame (GTK_WIDGET (the_window ()));
    start_bridge ("UDDUUDUD", BRIDGE_SOURCE_PRACTICE);
    assert_game (CROSSING, 0, 1);
  }
  let_motions_end ();
  run_out_the_timers ();
  g_assert_null (find_dialog (NULL));
}

/* libadwaita used freed memory when a toast's coming and going ended in the same late frame. */
static void
toasts_survive_a_stall (void)
{
  for (guint pause = 0; pause <= 120; pause += 60) {
    g_signal_emit_by_name (the_store (), "problem", "First problem");
    g_signal_emit_by_name (the_store (), "problem", "Second problem");
    start_bridge ("UUUU", BRIDGE_SOURCE_PRACTICE);
    for (guint toast = 0; toast < 3; toast++) {
      press ("Escape");
      watch_for (pause);
    }
    g_usleep (700 * G_TIME_SPAN_MILLISECOND);
    WAIT_UNTIL (!shows (" problem") && !shows ("Game put aside"));
  }
}

static void
fall_waits_for_other_dialog (void)
{
  press ("d");
  press ("F1");
  wait_for_dialog ("help");
  run_out_the_timers ();
  g_assert_null (find_dialog ("fall"));
  press ("Escape");
  wait_for_dialog ("fall");
  assert_game (FALLEN, 0, 1);
  g_assert_nonnull (find_text (get_focus (), "Retry (R)"));

  press ("Escape");
  press ("F1");
  wait_for_dialog ("help");
  press ("Escape");
  run_out_the_timers ();
  g_assert_null (find_dialog (NULL));
}

static void
fall_closes_the_menu (void)
{
  press ("d");
  press ("F10");
  WAIT_UNTIL (GTK_IS_POPOVER (get_front ()));
  run_out_the_timers ();
  wait_for_dialog ("fall");
  press ("r");
  wait_for_board ();
  assert_game (CROSSING, 0, 2);
}

/* As in a dialog's first frames, when it has not taken the focus yet. */
static void
menu_stays_shut_under_a_dialog (void)
{
  press ("F1");
  wait_for_dialog ("help");
  gtk_window_set_focus (the_window (), NULL);
  press ("F10");
  g_assert_true (get_front () == find_dialog ("help"));
  press ("Escape");
  wait_for_board ();
  press ("F10");
  WAIT_UNTIL (GTK_IS_POPOVER (get_front ()));
}

static void
assert_draws_nothing (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (the_window ()));

  let_motions_end ();
  wait_for_frame (GTK_WIDGET (the_window ()));

  const gint64 before = gdk_frame_clock_get_frame_counter (clock);
  watch_for (2000);
  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock), ==, before);
}

static void
comes_to_rest (void)
{
  assert_draws_nothing ();
  press_letters ("UDD");
  wait_for_dialog ("result");
  assert_draws_nothing ();
}

static gboolean
count_wake_up (GSource *source, int *timeout)
{
  (*(guint *) (source + 1))++;
  *timeout = -1;
  return FALSE;
}

/* A hidden window's frame clock stands still whatever the game does, so this watches the loop. */
static void
assert_sleeps (void)
{
  static GSourceFuncs counting = { .prepare = count_wake_up };
  g_autoptr (GSource) counter = g_source_new (&counting, sizeof (GSource) + sizeof (guint));

  g_source_set_priority (counter, G_PRIORITY_HIGH);
  g_source_attach (counter, NULL);
  watch_for (2000);
  g_source_destroy (counter);
  g_assert_cmpuint (*(guint *) (counter + 1), <=, 2);
}

static void
hidden_window_rests (void)
{
  GdkToplevel *surface = GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (the_window ())));

  press_letters ("UD");
  gtk_window_minimize (the_window ());
  WAIT_UNTIL (gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED);
  assert_game (CROSSING, 2, 1);
  let_motions_end ();
  assert_sleeps ();
}

static char *
start_over_a_saved_game (void)
{
  const char *saved = "bridge-crossing game 1\n"
                      "round 00000000ffffffff 2026-01-01 HS9-H3W random unassisted\nend\n";
  g_autofree char *home = g_dir_make_tmp (NULL, NULL);
  g_autofree char *folder = g_build_filename (home, "bridge-crossing", NULL);
  g_autofree char *file = g_build_filename (folder, "game.txt", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (file, saved, -1, NULL));
  return g_strdup_printf ("'XDG_DATA_HOME=%s' --bridge UUU", home);
}

static void
replace_before_shown (void)
{
  wait_for_frame (GTK_WIDGET (the_window ()));
  g_assert_true (shows ("Game put aside"));
  g_assert_true (get_focus () == find_pane (FIRST_UPPER));
}

/* Returns just as GTK has set the 50 ms timer after which the view springs back. */
static void
scroll_past_the_start (GtkWidget *scroller)
{
  point_at (scroller);
  robot_scroll (FALSE);
  WAIT_UNTIL (g_main_context_find_source_by_user_data (NULL, scroller) != NULL);
}

/* The reference stands for whatever keeps a dialog alive, such as a paste that is on its way. */
static void
close_dialog_in_mid_scroll (void)
{
  g_autoptr (GtkWidget) scroller =
      g_object_ref (find_type (open_dialog (g_getenv ("DIALOG")), GTK_TYPE_SCROLLED_WINDOW));

  scroll_past_the_start (scroller);
  bridge_compat_dialog_close (find_dialog (NULL));
  WAIT_UNTIL (!gtk_widget_get_realized (scroller));
  watch_for (100);
}

/* With Shift, the wheel moves the board sideways. */
static void
close_window_in_mid_scroll (void)
{
  g_autoptr (GtkWidget) scroller =
      g_object_ref (find_type (GTK_WIDGET (the_window ()), GTK_TYPE_SCROLLED_WINDOW));

  robot_set_key ("Shift_L", TRUE);
  scroll_past_the_start (scroller);
  robot_set_key ("Shift_L", FALSE);
  gtk_window_close (the_window ());
  watch_for (100);
}

static void
note_hidden (GtkWidget *field, gboolean *hidden)
{
  *hidden = TRUE;
}

/* An AdwDialog hides its content for a frame as the window passes a breakpoint. */
static void
select_in_mid_resize (void)
{
  GtkWidget *field = find_type (wait_for_dialog ("new-bridge"), GTK_TYPE_ENTRY);
  gboolean hidden = GTK_IS_WINDOW (get_front ());

  press ("7");
  g_signal_connect (field, "unmap", G_CALLBACK (note_hidden), &hidden);
  gtk_window_set_default_size (the_window (), 360, 360);
  WAIT_UNTIL (hidden);
  g_signal_handlers_disconnect_by_data (field, &hidden);
  gtk_widget_activate_action (field, "length.step", "i", 1);
  WAIT_UNTIL (gtk_widget_get_mapped (field));
  wait_for_dialog ("new-bridge");
  press ("9");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (field)), ==, "9");
}

static GtkWindow *
go_to_another_window (void)
{
  GtkWindow *other = g_object_new (GTK_TYPE_WINDOW, "default-width", 1, "default-height", 1, NULL);

  gtk_window_present (other);
  WAIT_UNTIL (!gtk_window_is_active (the_window ()));
  return other;
}

static gboolean
is_untouched (GtkWidget *pane)
{
  return bridge_game_get_map (the_game ())->n_steps == 0 && !has_mark (pane);
}

/* A desktop may tell of the click or of the focus first. */
static void
click_that_brings_the_window_forward (void)
{
  GtkWidget *pane = find_pane ((BridgeCell){ 0, BRIDGE_SIDE_UP });

  skip_showing (the_game ());
  point_at (pane);
  for (guint focus_first = 0; focus_first < 2; focus_first++) {
    GtkWindow *other = go_to_another_window ();

    step_time (1000);
    if (focus_first) {
      gtk_window_present (the_window ());
      WAIT_UNTIL (gtk_window_is_active (the_window ()));
      step_time (100);
    }
    robot_click ();
    deliver_events ();
    WAIT_UNTIL (gtk_window_is_active (the_window ()));
    g_assert_true (is_untouched (pane));
    gtk_window_destroy (other);
  }
  click_widget (pane);
  g_assert_false (is_untouched (pane));
}

int
main (int argc, char **argv)
{
  g_autofree char *over_a_saved_game = start_over_a_saved_game ();

  g_test_init (&argc, &argv, NULL);
  scene_add_both ("/faults/double-click-is-one-move", "--bridge UUU", double_click_is_one_move);
  scene_add_both ("/faults/double-click-does-not-answer", "SIZE=360x360 --bridge UDD",
                  double_click_does_not_answer);
  scene_add_both ("/faults/scrolling-adds-no-move", "SIZE=360x360 --bridge " LONG_PATH,
                  scrolling_adds_no_move);
  scene_add ("/faults/held-key-is-one-move", "--bridge UUUUUUUU", held_key_is_one_move);
  scene_add_both ("/faults/held-key-does-not-answer", "--bridge DDD", held_key_does_not_answer);
  scene_add_both ("/faults/early-key-does-not-answer", STEPPED "--bridge UDD",
                  early_key_does_not_answer);
  scene_add_both ("/faults/early-click-does-not-answer", STEPPED "--bridge UDD",
                  early_click_does_not_answer);
  scene_add_both ("/faults/quick-keys-all-count", "--bridge " LONG_PATH, quick_keys_all_count);
  scene_add_both ("/faults/quick-clicks-all-count", "--bridge " LONG_PATH, quick_clicks_all_count);
  scene_add_both ("/faults/quick-buttons-all-count", "--bridge " LONG_PATH,
                  quick_buttons_all_count);
  scene_add_both ("/faults/no-move-after-a-fall", "--bridge UDD", no_move_after_a_fall);
  scene_add ("/faults/retry-in-mid-fall", STEPPED "--bridge UDD", retry_in_mid_fall);
  scene_add ("/faults/close-in-mid-hop", "MOVES=U --bridge UDD", close_in_mid_motion);
  scene_add ("/faults/close-in-mid-fall", "MOVES=D --bridge UDD", close_in_mid_motion);
  scene_add ("/faults/close-in-mid-win", "MOVES=UDD --bridge UDD", close_in_mid_motion);
  scene_add ("/faults/close-in-mid-scroll", "MOVES=UDDUU SIZE=360x360 --bridge " LONG_PATH,
             close_in_mid_motion);
  scene_add ("/faults/close-help-in-mid-scroll", "DIALOG=help SIZE=360x360 --bridge UDD",
             close_dialog_in_mid_scroll);
  scene_add ("/faults/close-about-in-mid-scroll", "DIALOG=about SIZE=360x360 --bridge UDD",
             close_dialog_in_mid_scroll);
  scene_add ("/faults/close-window-in-mid-scroll", "SIZE=360x360 --bridge " LONG_PATH,
             close_window_in_mid_scroll);
  scene_add ("/faults/select-in-mid-resize", "SIZE=800x600", select_in_mid_resize);
  scene_add ("/faults/replace-in-mid-motion", STEPPED "SIZE=360x360 --bridge UDDUUDUD",
             replace_in_mid_motion);
  scene_add ("/faults/replace-before-shown", over_a_saved_game, replace_before_shown);
  scene_add ("/faults/fall-behind-another-dialog", STEPPED "--bridge UDD",
             fall_waits_for_other_dialog);
  scene_add ("/faults/fall-closes-the-menu", STEPPED "--bridge UDD", fall_closes_the_menu);
  scene_add ("/faults/menu-stays-shut-under-a-dialog", "--bridge UDD",
             menu_stays_shut_under_a_dialog);
  scene_add ("/faults/toasts-survive-a-stall", "--bridge UDD", toasts_survive_a_stall);
  scene_add ("/faults/comes-to-rest", "--bridge UDD", comes_to_rest);
  scene_add ("/faults/hidden-window-rests", "--bridge UDD", hidden_window_rests);
  scene_add ("/faults/focus-click/bridge", STEPPED "--length 9",
             click_that_brings_the_window_forward);
  scene_add ("/faults/focus-click/riddle", STEPPED "--daily", click_that_brings_the_window_forward);
  scene_add ("/faults/focus-click/run", STEPPED "--memory-run",
             click_that_brings_the_window_forward);
  return g_test_run ();
}
