/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A whole game and its dialogs, by mouse and by keyboard. */

#include "habits.h"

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
  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);
  g_assert_false (shows ("Pick a glowing pane"));
}

static void
sweep_is_shown_once (void)
{
  play (the_game (), "UDUR");
  g_assert_false (shows ("drag along"));
  play (the_game (), "UDDDR");
  g_assert_true (shows ("drag along"));
  play (the_game (), "U");
  wait_for_outcome ();
  g_assert_false (shows ("drag along"));
  play (the_game (), "DDUDR");
  g_assert_false (shows ("drag along"));
}

static void
begun_game_has_no_first_tip (void)
{
  wait_for_board ();
  assert_game (CROSSING, 0, 2);
  g_assert_false (shows ("Pick a glowing pane"));
  start_bridge ("UUU", BRIDGE_SOURCE_PRACTICE);
  g_assert_true (shows ("Pick a glowing pane"));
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

  start_bridge ("UDD", BRIDGE_SOURCE_PRACTICE);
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
  start_bridge (path, BRIDGE_SOURCE_PRACTICE);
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
  scene_add ("/dialogs/hints-are-given-once", "--bridge UDD", hints_are_given_once);
  scene_add ("/dialogs/sweep-is-shown-once", STEPPED "--bridge UDDUUDUD", sweep_is_shown_once);
  scene_add ("/dialogs/begun-game-has-no-first-tip",
             "CLOCK=2027-01-01T12:00:00 SAVED=ui/dialogs/begun-daily", begun_game_has_no_first_tip);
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
