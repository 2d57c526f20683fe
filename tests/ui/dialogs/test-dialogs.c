/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A whole game and its dialogs, by mouse and by keyboard. */

#include "scene.h"

#define BAD_LENGTH "[ERROR] The bridge length must be a number from 3 to 20."

static const char *
read_length_field (void)
{
  return gtk_editable_get_text (GTK_EDITABLE (find_type (get_front (), GTK_TYPE_ENTRY)));
}

static void
one_click_starts (void)
{
  wait_for_dialog ("new-bridge");
  g_assert_true (shows ("Enter the length of the bridge."));
  click ("Start");
  wait_for_board ();
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 8);
  assert_game (CROSSING, 0, 1);
}

static void
assert_length_refused (const char *text)
{
  int start = 0;
  int end = 0;

  g_assert_cmpuint (count_shown (BAD_LENGTH), ==, 1);
  g_assert_cmpstr (read_length_field (), ==, text);
  gtk_editable_get_selection_bounds (GTK_EDITABLE (get_focus ()), &start, &end);
  g_assert_cmpint (end - start, ==, g_utf8_strlen (text, -1));
  g_assert_null (the_game ());
}

static void
bad_length_then_good (void)
{
  const char *const bad[] = { "",
                              "2",
                              "-3",
                              "3.5",
                              "1e1",
                              "0x5",
                              "3칸",
                              "1 0",
                              "4294967299",
                              "<b>%s%n",
                              "123456789012345678901234567890" };

  wait_for_dialog ("new-bridge");
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    paste (bad[i]);
    g_assert_false (shows ("[ERROR]"));
    press ("Return");
    assert_length_refused (bad[i]);
  }
  press_letters ("21");
  click ("Start");
  assert_length_refused ("21");

  press_letters ("07");
  press ("Return");
  wait_for_board ();
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 7);

  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  g_assert_cmpstr (read_length_field (), ==, "7");
}

static void
length_by_mouse (void)
{
  wait_for_dialog ("new-bridge");
  paste ("3");
  click ("Shorter");
  g_assert_cmpstr (read_length_field (), ==, "3");
  paste ("20");
  click ("Longer");
  g_assert_cmpstr (read_length_field (), ==, "20");
  click ("Shorter");
  robot_click ();
  deliver_events ();
  click ("Start");
  wait_for_board ();
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 18);
}

static void
offers_start_at_once (void)
{
  const char *const offers[] = { "Short", "Medium", "Long" };

  for (guint i = 0; i < G_N_ELEMENTS (offers); i++) {
    wait_for_dialog ("new-bridge");
    click (offers[i]);
    wait_for_board ();
    g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 5 << i);
    press ("Control_L+n");
  }
  wait_for_dialog ("new-bridge");
  click ("Memory Run");
  wait_for_board ();
  g_assert_true (shows ("Memory Run · 3 steps"));
}

static void
hints_are_given_once (void)
{
  g_assert_true (shows ("Pick a glowing pane"));
  press_letters ("U");
  g_assert_false (shows ("Pick a glowing pane"));
  press_letters ("U");
  wait_for_dialog ("fall");
  g_assert_true (shows ("The bridge stays the same"));
  press ("r");
  g_assert_true (shows ("Same bridge!"));
  press_letters ("DR");
  g_assert_false (shows ("Same bridge!"));
  start_bridge ("UDD", BRIDGE_ORIGIN_RANDOM);
  g_assert_false (shows ("Pick a glowing pane"));
}

static void
cancel_leaves_start_page (void)
{
  wait_for_dialog ("new-bridge");
  click ("Cancel");
  wait_for_board ();
  g_assert_true (gtk_widget_has_css_class (get_focus (), "suggested-action"));
  press_letters ("UR");
  g_assert_null (the_game ());
  click ("New Bridge");
  wait_for_dialog ("new-bridge");
}

static void
invalid_moves (void)
{
  click_pane (3, 'U');
  g_assert_true (shows ("[ERROR] Choose one of the two panes of step 1."));
  press ("x");
  g_assert_true (shows ("[ERROR] Choose Up (U) or Down (D)."));
  press ("r");
  g_assert_true (shows ("[ERROR] You have not fallen."));
  g_assert_cmpuint (count_shown ("[ERROR]"), ==, 1);
  assert_game (CROSSING, 0, 1);

  click_pane (1, 'U');
  g_assert_false (shows ("[ERROR]"));
  click_pane (1, 'D');
  g_assert_true (shows ("[ERROR] Choose one of the two panes of step 2."));
  assert_game (CROSSING, 1, 1);
}

static void
fall_retry_win (void)
{
  click_pane (1, 'U');
  wait_for_outcome ();
  g_assert_true (shows ("Step 2 of 3"));
  click_pane (2, 'U');
  assert_game (FALLEN, 1, 1);
  wait_for_dialog ("fall");
  assert_taken_text (read_board (), "OX./...");
  g_assert_nonnull (find_text (get_front (), "Attempt 1"));

  click ("Retry (R)");
  wait_for_board ();
  assert_game (CROSSING, 0, 2);
  g_assert_true (shows ("Attempt 2"));

  click ("Up");
  click ("Down");
  click_pane (3, 'D');
  assert_taken_text (read_map (wait_for_dialog ("result")), "O../.OO");
  g_assert_true (shows ("Final result") && shows ("Result: Success") &&
                 shows ("Total attempts: 2"));
  click ("Copy");
  assert_taken_text (
      read_clipboard (),
      "Final result\n[ O |   |   ]\n[   | O | O ]\n\nResult: Success\nTotal attempts: 2\n");

  click ("New Bridge");
  wait_for_dialog ("new-bridge");
  assert_game (WON, 3, 2);
}

static void
fall_then_quit (void)
{
  press ("Up");
  press ("Down");
  press ("u");
  wait_for_dialog ("fall");
  press ("x");
  g_assert_nonnull (
      find_text (get_front (), "[ERROR] You have fallen. Choose Retry (R) or Quit (Q)."));
  press ("u");
  g_assert_cmpuint (count_shown ("[ERROR]"), ==, 1);
  assert_game (FALLEN, 2, 1);

  click ("Quit (Q)");
  assert_taken_text (read_map (wait_for_dialog ("result")), "O.X/.O.");
  g_assert_true (shows ("Result: Failure") && shows ("Total attempts: 1"));
  assert_game (GAVE_UP, 2, 1);
}

static void
escape_from (const char *dialog)
{
  wait_for_dialog (dialog);
  press ("Escape");
  wait_for_board ();
}

static void
escape_only_closes (void)
{
  click_pane (1, 'U');
  click ("New Bridge");
  escape_from ("new-bridge");
  assert_game (CROSSING, 1, 1);

  click_pane (2, 'U');
  escape_from ("fall");
  assert_game (FALLEN, 1, 1);
  click ("Retry (R)");
  assert_game (CROSSING, 0, 2);

  click_pane (1, 'D');
  escape_from ("fall");
  click ("More Choices");
  wait_for_dialog ("fall");
  click ("Quit (Q)");
  escape_from ("result");
  assert_game (GAVE_UP, 0, 2);
  click ("Show Result");
  escape_from ("result");
}

static void
main_menu (void)
{
  const char *const items[][2] = { { "New Bridge", "new-bridge" },
                                   { "Statistics", "statistics" },
                                   { "How to Play", "help" },
                                   { "Keyboard Shortcuts", "shortcuts" },
                                   { "About Bridge Crossing", "about" } };

  for (gsize i = 0; i < G_N_ELEMENTS (items); i++) {
    choose_from_menu (items[i][0]);
    escape_from (items[i][1]);
    assert_game (CROSSING, 0, 1);
  }
  press ("u");
  assert_game (CROSSING, 1, 1);
}

static void
accelerators (void)
{
  g_assert_true (get_focus () == find_pane ((BridgeCell){ 0, BRIDGE_SIDE_UP }));
  press ("F1");
  escape_from ("help");
  press ("Control_L+Shift_L+question");
  wait_for_dialog ("shortcuts");
  press ("u");
  press ("Control_L+w");
  wait_for_board ();
  assert_game (CROSSING, 0, 1);
  press ("Control_L+w");
  WAIT_UNTIL (the_window () == NULL);
}

static void
assert_focus_on (guint step, char side)
{
  wait_for_outcome ();
  wait_for_frame (GTK_WIDGET (the_window ()));
  g_assert_true (get_focus () == find_pane ((BridgeCell){ step - 1, side == 'U' }));
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (the_window ()), "keyboard"));
}

static void
keyboard_alone (void)
{
  wait_for_dialog ("new-bridge");
  press_letters ("3");
  press ("Return");
  wait_for_board ();
  assert_focus_on (1, 'U');

  start_bridge ("UDD", BRIDGE_ORIGIN_PRACTICE);
  press ("space");
  assert_focus_on (2, 'U');
  press ("Return");
  wait_for_dialog ("fall");
  g_assert_nonnull (find_text (get_focus (), "Retry (R)"));
  escape_from ("fall");
  g_assert_nonnull (find_text (get_focus (), "Retry (R)"));
  press ("Return");
  WAIT_UNTIL (bridge_game_get_attempts (the_game ()) == 2);
  assert_focus_on (1, 'U');

  press ("d");
  wait_for_dialog ("fall");
  press ("r");
  wait_for_board ();
  assert_focus_on (1, 'U');
  press ("F1");
  escape_from ("help");
  assert_focus_on (1, 'U');
  press ("F10");
  WAIT_UNTIL (GTK_IS_POPOVER (get_front ()));
  press ("Down");
  press ("Escape");
  wait_for_board ();
  assert_game (CROSSING, 0, 3);

  press ("u");
  wait_for_outcome ();
  press ("Tab");
  assert_focus_on (2, 'D');
  press ("space");
  press ("space");
  assert_game (WON, 3, 3);
  g_assert_nonnull (find_text (wait_for_dialog ("result"), "Total attempts: 3"));
  g_assert_nonnull (find_text (get_focus (), "New Bridge"));
  escape_from ("result");
  g_assert_nonnull (find_text (get_focus (), "New Bridge"));
}

static void
in_korean (void)
{
  g_assert_true (shows ("다리 건너기"));
  press_letters ("UDD");
  wait_for_dialog ("result");
  g_assert_true (shows ("최종 게임 결과") && shows ("게임 성공 여부: 성공") &&
                 shows ("총 시도한 횟수: 1"));
  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  g_assert_true (shows ("다리의 길이를 입력해주세요."));
  press_letters ("2");
  press ("Return");
  g_assert_true (shows ("[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다."));
}

static GBytes *
picture_board (const char *path, const char *moves)
{
  start_bridge (path, BRIDGE_ORIGIN_PRACTICE);
  press_letters (moves);
  wait_for_frame (GTK_WIDGET (the_window ()));
  return take_pixels (gtk_widget_get_parent (find_pane ((BridgeCell){ 0 })));
}

static void
glass_keeps_its_secret (void)
{
  robot_move ((Spot){ 0 });

  g_autoptr (GBytes) one = picture_board ("UUDUD", "U");
  g_autoptr (GBytes) other = picture_board ("UDUDU", "U");
  g_autoptr (GBytes) told = picture_board ("DDUDU", "D");
  g_assert_true (g_bytes_equal (one, other));
  g_assert_false (g_bytes_equal (one, told));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/dialogs/one-click-starts", "", one_click_starts);
  scene_add ("/dialogs/bad-length-then-good", "", bad_length_then_good);
  scene_add ("/dialogs/length-by-mouse", "", length_by_mouse);
  scene_add ("/dialogs/offers-start-at-once", "", offers_start_at_once);
  scene_add ("/dialogs/hints-are-given-once", "--bridge UDD", hints_are_given_once);
  scene_add ("/dialogs/cancel-leaves-start-page", "", cancel_leaves_start_page);
  scene_add ("/dialogs/invalid-moves", "--bridge UDD", invalid_moves);
  scene_add_both ("/dialogs/fall-retry-win", "--bridge UDD", fall_retry_win);
  scene_add_both ("/dialogs/fall-then-quit", "--bridge UDD", fall_then_quit);
  scene_add_both ("/dialogs/escape-only-closes", "--bridge UDD", escape_only_closes);
  scene_add ("/dialogs/main-menu", "--bridge UDD", main_menu);
  scene_add ("/dialogs/accelerators", "--bridge UDD", accelerators);
  scene_add_both ("/dialogs/keyboard-alone", "", keyboard_alone);
  scene_add ("/dialogs/in-korean", "LANG=ko_KR.UTF-8 --bridge UDD", in_korean);
  scene_add ("/dialogs/glass-keeps-its-secret", "ANIMATIONS=off --bridge UDD",
             glass_keeps_its_secret);
  return g_test_run ();
}
