/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mark, then cross: the controls of a riddle. */

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#include "bridge-deck.h"
#include "habits.h"

#define PATH "UUDUDDUD"
#define EASY STEPPED "--grade easy --bridge " PATH

static void
assert_has_not_moved (void)
{
  assert_game (CROSSING, 0, 1);
  g_assert_false (shows ("[ERROR]"));
}

/* Counted from 1. Both its panes glow, and no others. */
static void
assert_cursor_at (guint step)
{
  for (guint i = 0; i < 2 * bridge_game_get_length (the_game ()); i++)
    g_assert_cmpint (
        bridge_pane_get_state (BRIDGE_PANE (find_pane ((BridgeCell){ i / 2, i % 2 }))).glows, ==,
        i / 2 + 1 == step);
}

static void
by_click (void)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());

  g_assert_null (find_text (get_front (), "Up"));
  click_pane (1, 'D');
  click_pane (3, 'U');
  click_pane (5, 'U');
  assert_marks ("D.U.U...");
  click_pane (1, 'U');
  click_pane (5, 'U');
  assert_marks ("U.U.....");
  assert_cursor_at (5);

  point_at (find_pane ((BridgeCell){ 1, BRIDGE_SIDE_UP }));
  XTestFakeButtonEvent (display, Button3, True, 0);
  XTestFakeButtonEvent (display, Button3, False, 0);
  deliver_events ();
  assert_marks ("U.U.....");
  assert_has_not_moved ();
}

static void
drag (guint first, const char *path)
{
  point_at (find_pane ((BridgeCell){ first - 1, path[0] == 'U' }));
  robot_set_button (TRUE);
  for (guint i = 1; path[i] != '\0'; i++) {
    robot_move (locate (find_pane ((BridgeCell){ first - 1 + i, path[i] == 'U' })));
    deliver_events ();
    wait_for_frame (get_front ());
  }
  robot_set_button (FALSE);
  deliver_events ();
}

static void
by_drag (void)
{
  click_pane (3, 'U');
  click_pane (4, 'U');
  drag (1, "DUDUUD");
  assert_marks ("DUDUUD..");
  assert_has_not_moved ();
  drag (6, "DDU");
  assert_marks ("DUDUUDDU");
  press ("Control_L+z");
  assert_marks ("DUDUUD..");
  press ("Control_L+z");
  assert_marks ("..UU....");

  play (the_game (), "UDR");
  drag (1, "DDDD");
  assert_marks ("UUDD....");
  g_assert_false (shows ("[ERROR]"));
}

static void
by_keys (void)
{
  assert_cursor_at (1);
  press ("Left");
  press_letters ("DU");
  press ("Down");
  assert_marks ("DUD.....");
  assert_cursor_at (4);
  press ("BackSpace");
  assert_marks ("DU......");
  press ("Home");
  press_letters ("UU");
  assert_marks ("UU......");
  press ("Right");
  press ("space");
  assert_marks ("UU.U....");
  press ("Delete");
  press ("Delete");
  assert_marks ("UU......");
  press ("End");
  press_letters ("UD");
  assert_marks ("UU.....D");
  assert_cursor_at (8);
  press ("Home");
  press ("Return");
  assert_marks (".U.....D");
  assert_has_not_moved ();
  press ("p");
  g_assert_true (shows ("[ERROR] Mark the upper (U) or lower (D) pane, then Cross (C)."));
}

static void
cursor_outlasts_the_menu (void)
{
  press_letters ("UU");
  choose_from_menu ("Sound");
  wait_for_board ();
  assert_cursor_at (3);
  press ("d");
  press ("F10");
  WAIT_UNTIL (GTK_IS_POPOVER (get_front ()));
  press ("Escape");
  wait_for_board ();
  press ("Right");
  press ("d");
  assert_marks ("UUD.D...");
  g_assert_true (get_focus () == find_pane ((BridgeCell){ 5, BRIDGE_SIDE_UP }));
  assert_has_not_moved ();
}

static void
cross_goes_as_far_as_the_marks (void)
{
  click ("Cross");
  g_assert_true (shows ("[ERROR] Mark a pane of step 1 first."));
  press_letters ("UUD");
  click_pane (5, 'D');
  assert_has_not_moved ();
  click ("Cross");
  assert_game (CROSSING, 3, 1);
  assert_cursor_at (4);
  press ("Left");
  assert_cursor_at (4);
  press_letters ("UDDUDC");
  assert_game (WON, 8, 1);
}

static void
note_event (GString *events, BridgeEvent event)
{
  g_string_append_c (events, event == BRIDGE_EVENT_HELD    ? 'o'
                             : event == BRIDGE_EVENT_LEAPT ? '~'
                             : event == BRIDGE_EVENT_FELL  ? 'x'
                                                           : '?');
}

/* What is shown and heard after Cross, with a dot for each 140 ms. */
static char *
watch_crossing (void)
{
  GString *events = g_string_new (NULL);

  g_signal_connect_swapped (the_presenter (), "happened", G_CALLBACK (note_event), events);
  press ("c");
  while (is_waiting ()) {
    g_string_append_c (events, '.');
    step_time (140);
  }
  g_signal_handlers_disconnect_by_data (the_presenter (), events);
  return g_string_free (events, FALSE);
}

static void
crossing_is_a_melody (void)
{
  const gboolean breathes = g_getenv ("ANIMATIONS") == NULL;

  press_letters ("UUDD");
  assert_taken_text (watch_crossing (), breathes ? "o.o.o.~....x" : "o.o.o.x");
  press ("r");
  assert_taken_text (watch_crossing (), "o.o.o.o");
  press_letters ("DD");
  assert_taken_text (watch_crossing (), breathes ? "o.~....o" : "o.o");
  press_letters ("DD");
  assert_taken_text (watch_crossing (), "x");
}

static void
crossing_can_be_cut_short (void)
{
  press_letters ("UUDUDC");
  g_assert_true (is_waiting ());
  assert_board_agrees ();
  press ("d");
  g_assert_false (is_waiting ());
  assert_marks (".....D..");
  press ("c");
  activate_action ("riddle");
  step_time (2000);
  assert_has_not_moved ();
}

static void
fall_keeps_what_was_proved (void)
{
  press_letters ("UUUUC");
  assert_game (FALLEN, 2, 1);
  open_dialog ("fall");
  click ("Retry (R)");
  wait_for_board ();
  assert_marks ("UUDU....");
  assert_cursor_at (4);
  click_pane (3, 'U');
  g_assert_true (shows ("[ERROR] Step 3 is proved"));
  click_pane (2, 'U');
  click ("Clear Marks");
  assert_marks ("UUD.....");
  click ("Cross");
  assert_game (CROSSING, 3, 2);
}

static gboolean
offers (const char *button)
{
  return gtk_widget_is_sensitive (find_text (get_front (), button));
}

static void
undo_and_redo (void)
{
  g_assert_false (offers ("Undo Mark") || offers ("Redo Mark") || offers ("Clear Marks"));
  press_letters ("UUD");
  click ("Clear Marks");
  assert_marks ("........");
  click ("Undo Mark");
  assert_marks ("UUD.....");
  press ("Control_L+z");
  assert_marks ("UU......");
  assert_cursor_at (3);
  press ("Control_L+Shift_L+z");
  assert_marks ("UUD.....");
  assert_cursor_at (4);
  click ("Redo Mark");
  assert_marks ("........");
  g_assert_false (offers ("Redo Mark"));
  assert_has_not_moved ();
}

static void
ctrl_z_never_changes_the_game (void)
{
  press ("u");
  begin_riddle (PATH, BRIDGE_GRADE_EASY);
  wait_for_board ();

  const BridgeRiddle *riddle = the_riddle ();
  press ("Control_L+z");
  press_letters ("DC");
  press ("Control_L+z");
  open_dialog ("fall");
  press ("Control_L+z");
  g_assert_true (the_riddle () == riddle);
  assert_game (FALLEN, 0, 1);
  choose_from_menu ("Undo New Bridge");
  WAIT_UNTIL (the_riddle () == NULL);
  assert_game (CROSSING, 1, 1);
}

/* A letter for what is drawn midway between each two steps: - a level line, / a turn's bead. */
static char *
read_trail (void)
{
  GtkWidget *deck = find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_DECK);
  const BridgeGeometry *at = bridge_deck_get_geometry (BRIDGE_DECK (deck));
  GString *trail = g_string_new (NULL);

  wait_for_frame (deck);

  g_autoptr (GBytes) pixels = take_pixels (deck);
  const guint32 *argb = g_bytes_get_data (pixels, NULL);
  for (int gap = 1; gap < (int) at->length; gap++) {
    const guint32 *column = argb + at->left + (gsize) gap * at->cell;
    guint32 colors[3];

    for (int i = 0; i < 3; i++)
      colors[i] = column[(gsize) (at->top + (i + 1) * at->row / 2) * gtk_widget_get_width (deck)];
    g_string_append_c (trail, colors[1] == 0xffbfe9ff                              ? '/'
                              : colors[0] == 0xff3d2f8f || colors[2] == 0xff3d2f8f ? '-'
                                                                                   : ' ');
  }
  return g_string_free (trail, FALSE);
}

static void
line_joins_neighbours (void)
{
  assert_taken_text (read_trail (), "       ");
  press_letters ("UUDD");
  press ("Right");
  press_letters ("DUD");
  assert_taken_text (read_trail (), "-/-  //");
  press ("c");
  press ("r");
  assert_taken_text (read_trail (), "-//  //");
}

static void
held_undo_spares_the_riddle_that_it_brings_back (void)
{
  press_letters ("UUD");
  start_bridge ("UDD", BRIDGE_SOURCE_PRACTICE);
  robot_set_key ("Control_L", TRUE);
  robot_set_key ("z", TRUE);
  WAIT_UNTIL (bridge_input_guard_key_repeats (
      bridge_controls_get_guard (bridge_window_get_controls (BRIDGE_WINDOW (the_window ())))));
  robot_set_key ("z", FALSE);
  robot_set_key ("Control_L", FALSE);
  deliver_events ();
  assert_marks ("UUD.....");
  assert_cursor_at (4);
}

static void
hurrying_is_no_error (void)
{
  press_letters ("UUDCC");
  assert_game (CROSSING, 3, 1);
  g_assert_false (shows ("[ERROR]"));
  press_letters ("UUC");
  click_pane (8, 'U');
  press_letters ("CH");
  assert_game (FALLEN, 4, 1);
  g_assert_false (shows ("[ERROR]"));
}

static void
mark_sends_the_toast_away (void)
{
  press ("u");
  begin_riddle (LONG_PATH, BRIDGE_GRADE_EASY);
  wait_for_board ();
  g_assert_true (shows ("Game put aside"));

  const Spot before = locate (find_pane ((BridgeCell){ 0 }));
  press ("u");
  wait_for_board ();
  g_assert_false (shows ("Game put aside"));
  g_assert_cmpint (locate (find_pane ((BridgeCell){ 0 })).y, ==, before.y);
}

static void
move_action_still_moves (void)
{
  gtk_widget_activate_action (GTK_WIDGET (the_window ()), "play.move", "s", "U");
  assert_game (CROSSING, 1, 1);
  assert_cursor_at (2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/marks/by-click", EASY, by_click);
  scene_add ("/marks/by-drag", EASY, by_drag);
  scene_add ("/marks/by-keys", EASY, by_keys);
  scene_add ("/marks/cursor-outlasts-the-menu", EASY, cursor_outlasts_the_menu);
  scene_add_both ("/marks/cross-goes-as-far-as-the-marks", EASY, cross_goes_as_far_as_the_marks);
  scene_add_both ("/marks/crossing-is-a-melody", EASY, crossing_is_a_melody);
  scene_add ("/marks/crossing-can-be-cut-short", EASY, crossing_can_be_cut_short);
  scene_add ("/marks/fall-keeps-what-was-proved", EASY, fall_keeps_what_was_proved);
  scene_add ("/marks/undo-and-redo", EASY, undo_and_redo);
  scene_add ("/marks/ctrl-z-never-changes-the-game", STEPPED "--bridge UDD",
             ctrl_z_never_changes_the_game);
  scene_add ("/marks/line-joins-neighbours", "ANIMATIONS=off " EASY, line_joins_neighbours);
  scene_add ("/marks/held-undo-spares-the-riddle-that-it-brings-back", EASY,
             held_undo_spares_the_riddle_that_it_brings_back);
  scene_add ("/marks/hurrying-is-no-error", EASY, hurrying_is_no_error);
  scene_add ("/marks/mark-sends-the-toast-away", "ANIMATIONS=off " EASY, mark_sends_the_toast_away);
  scene_add ("/marks/move-action-still-moves", EASY, move_action_still_moves);
  return g_test_run ();
}
