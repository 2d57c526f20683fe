/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Luck and memory, Undo, statistics and sharing, as the player meets them in the window. */

#include "bridge-pane.h"
#include "habits.h"

#define UDD_CODE "FAC-0WN"

static void
fall_and_retry (const char *moves, const char *heading)
{
  press_letters (moves);
  g_assert_nonnull (find_text (wait_for_dialog ("fall"), heading));
  press ("r");
  wait_for_board ();
}

static void
win (const char *moves)
{
  press_letters (moves);
  wait_for_dialog ("result");
}

static void
luck_and_slips (void)
{
  fall_and_retry ("UU", "Bad Luck");
  fall_and_retry ("D", "A Slip");
  win ("UDD");
  g_assert_true (shows ("Total attempts: 3"));
  g_assert_true (shows ("Ordinary luck"));
  open_details ();
  g_assert_true (shows ("Slips: 1\nFirst guesses right: 2 of 3"));
  g_assert_false (shows ("Perfect"));
  start_bridge ("UUU", BRIDGE_SOURCE_PRACTICE);
  win ("UUU");
  g_assert_true (shows ("Practice does not count"));
}

static void
known_panes (void)
{
  GtkWidget *pane = find_pane ((BridgeCell){ 1, BRIDGE_SIDE_DOWN });

  fall_and_retry ("UU", "Bad Luck");
  g_assert_cmpint (bridge_pane_get_state (BRIDGE_PANE (pane)).look, ==, BRIDGE_PANE_GLASS);
  choose_from_menu ("Show Known Panes");
  wait_for_board ();
  g_assert_cmpint (bridge_pane_get_state (BRIDGE_PANE (pane)).look, ==, BRIDGE_PANE_KNOWN);
  assert_game (CROSSING, 0, 2);
  choose_from_menu ("Show Known Panes");
  wait_for_board ();
  win ("UDD");
  g_assert_true (shows ("Assisted"));
  open_details ();
  g_assert_true (shows ("Slips: 0"));
  g_assert_false (shows ("Perfect"));
}

static void
replace_with (const char *button)
{
  click ("New Bridge");
  wait_for_dialog ("new-bridge");
  seek_and_click (button);
  wait_for_board ();
  assert_game (CROSSING, 0, 1);
  WAIT_UNTIL (shows ("Game put aside"));
}

static void
undo (void)
{
  fall_and_retry ("D", "Bad Luck");
  press ("u");
  replace_with ("Start");
  click ("Undo");
  assert_game (CROSSING, 1, 2);
  WAIT_UNTIL (!shows ("Game put aside"));

  replace_with ("Play");
  g_assert_true (shows ("Daily · "));
  replace_with ("Start");
  press ("Control_L+z");
  assert_game (CROSSING, 1, 2);

  replace_with ("Start");
  choose_from_menu ("Undo New Bridge");
  assert_game (CROSSING, 1, 2);
}

static void
undo_keeps_a_fall (void)
{
  press ("d");
  wait_for_dialog ("fall");
  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  click ("Start");
  wait_for_board ();
  press ("Control_L+z");
  wait_for_dialog ("fall");
  assert_game (FALLEN, 0, 1);

  start_bridge ("UUUU", BRIDGE_SOURCE_PRACTICE);
  press_letters ("UD");
  wait_for_dialog ("fall");
  press ("Control_L+z");
  assert_game (FALLEN, 0, 1);
}

static void
share_and_replay (void)
{
  win ("UDD");
  g_assert_true (shows ("Perfect Memory!"));
  click ("Share");

  g_autofree char *message = read_clipboard ();
  g_assert_cmpstr (message, ==,
                   "Bridge Crossing\n🟩🟩🟩\nAttempts 👣 1 · Perfect memory\n" UDD_CODE);
  click ("New Bridge");
  wait_for_dialog ("new-bridge");
  paste_here (UDD_CODE);
  wait_for_board ();
  win ("UDD");
  g_assert_true (shows ("Result: Success") && shows ("A replay does not count"));
  click ("Share");
  assert_taken_text (
      read_clipboard (),
      "Bridge Crossing\n🟩🟩🟩\nAttempts 👣 1\n🔁 A replay, not a first try\n" UDD_CODE);
}

static void
assert_total (const char *title, const char *total)
{
  GtkWidget *row = gtk_widget_get_parent (find_text (get_front (), title));

  g_assert_nonnull (find_text (row, total));
}

static void
open_statistics (void)
{
  press ("Escape");
  wait_for_board ();
  choose_from_menu ("Statistics");
  wait_for_dialog ("statistics");
}

static void
statistics (void)
{
  open_statistics ();
  g_assert_true (shows ("No Games Yet"));
  close_dialog ();
  fall_and_retry ("D", "Bad Luck");
  win ("UDD");
  g_assert_false (shows ("Record"));
  start_bridge ("UUU", BRIDGE_SOURCE_RANDOM);
  win ("UUU");
  g_assert_true (shows ("A New Record!"));

  open_statistics ();
  assert_total ("Games", "2");
  assert_total ("Perfect in a row", "2");
  g_assert_true (shows ("Fewest 1") && shows ("Average 1.5") && shows ("Par 2.5"));

  click ("Clear…");
  wait_for_dialog ("clear-statistics");
  press ("Escape");
  wait_for_dialog ("statistics");
  assert_total ("Wins", "2");
  click ("Clear…");
  wait_for_dialog ("clear-statistics");
  click ("Clear");
  WAIT_UNTIL (shows ("No Games Yet"));
}

static void
daily_streak (void)
{
  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (the_game ()));

  press_letters (path);
  win ("C");
  open_statistics ();
  assert_total ("Days in a row", "1");
}

static void
unwritable_home (void)
{
  WAIT_UNTIL (shows ("Games cannot be saved"));
  fall_and_retry ("UU", "Bad Luck");
  win ("UDD");
  g_assert_cmpuint (count_shown ("Games cannot be saved"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/coming-back/luck-and-slips", "ANIMATIONS=off --code " UDD_CODE, luck_and_slips);
  scene_add ("/coming-back/known-panes", "ANIMATIONS=off --code " UDD_CODE, known_panes);
  scene_add_both ("/coming-back/undo", "SIZE=360x360 --bridge UDD", undo);
  scene_add ("/coming-back/undo-keeps-a-fall", "--bridge UDD", undo_keeps_a_fall);
  scene_add ("/coming-back/share-and-replay", "--code " UDD_CODE, share_and_replay);
  scene_add_both ("/coming-back/statistics", "--code " UDD_CODE, statistics);
  scene_add ("/coming-back/daily-streak", "ANIMATIONS=off --daily", daily_streak);
  scene_add ("/coming-back/unwritable-home", "XDG_DATA_HOME=/dev/null/share --bridge UDD",
             unwritable_home);
  return g_test_run ();
}
