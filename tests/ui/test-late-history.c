/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window before the history has been read, as on a slow disk or beside a long import. */

#include "habits.h"

#define HELD STEPPED "ANIMATIONS=off HISTORY=held "
#define SAVED "SAVED=store/version-3 "

/* A dialog that is due opens from the main loop, before the next frame. */
static void
assert_no_dialog (void)
{
  wait_for_board ();
  wait_for_frame (GTK_WIDGET (the_window ()));
  g_assert_null (find_dialog (NULL));
}

static void
first_dialog_waits (void)
{
  assert_no_dialog ();
  g_assert_true (shows ("Cross a bridge of glass"));
  release_history ();
  wait_for_dialog ("new-bridge");
}

static void
done_daily_is_not_begun_again (void)
{
  const guint64 resumed = bridge_round_get_id (bridge_session_get_round (the_session ()));

  assert_no_dialog ();
  release_history ();
  g_assert_nonnull (
      find_text (wait_for_dialog ("result"), "Grade: Medium · Hints: 1 · Time: 2:31"));
  g_assert_cmphex (bridge_round_get_id (bridge_session_get_round (the_session ())), ==, resumed);
}

/* The history has this bridge, which an empty one could not know. */
static void
result_waits (void)
{
  start_bridge ("UDD", BRIDGE_SOURCE_CODE);
  press_letters ("UDD");
  assert_game (WON, 3, 1);
  assert_no_dialog ();
  release_history ();
  wait_for_dialog ("result");
  g_assert_true (shows ("A replay does not count"));
}

static void
statistics_wait_but_help_does_not (void)
{
  wait_for_board ();
  activate_action ("statistics");
  assert_no_dialog ();
  open_dialog ("help");
  g_assert_true (shows ("Lessons: 0 of 9 done"));
  close_dialog ();
  release_history ();
  wait_for_dialog ("statistics");
  g_assert_true (shows ("Solved: 1 "));
}

static void
run_claims_no_record (void)
{
  begin_challenge (bridge_challenge_of_run ());
  wait_for_board ();
  skip_showing (the_game ());
  cross_the_rest ();
  g_assert_true (shows ("Bridge of 3 steps"));
  g_assert_false (shows ("Record!") || shows ("Best so far"));
  release_history ();
  g_assert_true (shows ("Your First Record!") && shows ("Best so far: 3"));
}

static void
paste_gives_way_and_keeps_its_score (void)
{
  g_auto (BridgeRequest) request =
      request_from_code ("🟩💥🟩\n👣 2\nFAC-0WN", "2026-12-25");

  bridge_window_request (BRIDGE_WINDOW (the_window ()), &request);
  g_assert_null (the_game ());
  start_bridge ("UUUU", BRIDGE_SOURCE_RANDOM);
  release_history ();
  assert_no_dialog ();
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 4);
  start_bridge ("UDD", BRIDGE_SOURCE_CODE);
  g_assert_true (shows ("Your friend: 2 attempts"));
}

static void
help_catches_up (void)
{
  wait_for_board ();
  open_dialog ("help");
  release_history ();
  g_assert_true (shows ("Lessons: 1 of 9 done"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/late-history/first-dialog-waits", HELD, first_dialog_waits);
  scene_add ("/late-history/done-daily", HELD SAVED "--daily", done_daily_is_not_begun_again);
  scene_add ("/late-history/result-waits", HELD SAVED, result_waits);
  scene_add ("/late-history/statistics-wait", HELD SAVED, statistics_wait_but_help_does_not);
  scene_add ("/late-history/help-catches-up", HELD SAVED, help_catches_up);
  scene_add ("/late-history/run-claims-no-record", HELD, run_claims_no_record);
  scene_add ("/late-history/paste-gives-way", HELD, paste_gives_way_and_keeps_its_score);
  return g_test_run ();
}
