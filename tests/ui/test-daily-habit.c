/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The daily bridge, the calendar and recent games, as the player meets them. */

#include "bridge-pictures.h"
#include "habits.h"

static void
win (void)
{
  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (the_game ()));

  press_letters (path);
  press ("c");
  wait_for_outcome ();
  wait_for_dialog ("result");
}

static void
done_day_is_recalled (void)
{
  win ();
  start_bridge ("UUU", BRIDGE_SOURCE_RANDOM);
  activate_action ("daily");
  wait_for_dialog ("result");
  open_details ();
  g_assert_true (shows ("Daily · Dec 25, 2026 · Medium") && shows ("1-day streak") &&
                 shows ("Next bridge in"));
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 3);
  seek_and_click ("Cross Again");
  wait_for_board ();
  win ();
  g_assert_true (shows ("A replay does not count"));
}

static void
third_fall_loses_the_day (void)
{
  for (const char *const *left =
           (const char *const[]){ "Falls left: 3", "Falls left: 2",
                                  "Falls left: 1 · The next loses the day", NULL };
       *left != NULL; left++) {
    wait_for_board ();
    g_assert_true (shows (*left));
    stumble ();
    wait_for_dialog ("fall");
    g_assert_cmpint (shows ("With a third fall the day is lost"), ==, left[1] == NULL);
    click ("Retry (R)");
  }
  g_assert_true (shows ("The day is lost, but you can cross"));
  win_game ();
  g_assert_true (shows ("Bridge Crossed") && shows ("three falls lost the day") &&
                 shows ("The day is lost"));
  g_assert_true (shows ("Tomorrow’s bridge can start a new streak"));
  open_details ();
  seek_and_click ("Cross Again");
  wait_for_board ();
  g_assert_false (shows ("Falls left") || shows ("The day is lost"));
}

static GtkWidget *
find_day (guint day)
{
  g_autofree char *number = g_strdup_printf ("%u", day);

  return gtk_widget_get_ancestor (find_text (get_front (), number), GTK_TYPE_BUTTON);
}

static void
open_first_of_last_month (void)
{
  choose_from_menu ("Calendar");
  wait_for_dialog ("calendar");
  click ("Previous Month");
  wait_for_frame (get_front ());
  click_widget (find_day (1));
}

static void
calendar (void)
{
  const GDate today = bridge_session_get_today (the_session ());

  choose_from_menu ("Calendar");
  wait_for_dialog ("calendar");
  for (guint day = 1;
       day <= g_date_get_days_in_month (g_date_get_month (&today), g_date_get_year (&today)); day++)
    g_assert_cmpint (gtk_widget_is_sensitive (find_day (day)), ==, day <= g_date_get_day (&today));
  g_assert_false (gtk_widget_is_sensitive (find_text (get_front (), "Next Month")));
  press ("Escape");
  wait_for_board ();

  open_first_of_last_month ();
  wait_for_board ();
  g_assert_true (shows ("Daily · ") && shows (" 1, ") && !shows ("Falls left"));
  win ();
  open_details ();
  g_assert_false (shows ("-day streak") || shows ("Next bridge in"));
  g_assert_true (shows ("Today’s Bridge is waiting"));
  start_bridge ("UUU", BRIDGE_SOURCE_RANDOM);
  open_first_of_last_month ();
  wait_for_dialog ("result");
  press ("Escape");
  wait_for_dialog ("calendar");
}

static GBytes *
picture_mark (guint day)
{
  return take_pixels (find_type (find_day (day), BRIDGE_TYPE_PICTURES));
}

static void
perfect_day_has_its_own_mark (void)
{
  for (guint days_ago = 3; days_ago > 0; days_ago--) {
    begin_day (days_ago);
    if (days_ago == 1)
      bridge_riddle_ask_for_hint (the_riddle ());
    cross_the_rest ();
  }
  open_dialog ("calendar");

  g_autoptr (GBytes) perfect = picture_mark (22);
  g_autoptr (GBytes) also_perfect = picture_mark (23);
  g_autoptr (GBytes) crossed = picture_mark (24);
  g_assert_true (g_bytes_equal (perfect, also_perfect));
  g_assert_false (g_bytes_equal (perfect, crossed));
  g_assert_true (shows ("3-day streak"));
}

/* From Sunday on, May 2026 lies in six weeks, April and March in five, and February in four. */
static void
arrows_stay_in_place (void)
{
  const char *const months[] = { "April 2026", "March 2026", "February 2026" };
  GtkWidget *arrows[] = { find_text (open_dialog ("calendar"), "Previous Month"),
                          find_text (get_front (), "Next Month") };

  point_at (arrows[0]);

  const Spot before[] = { locate (arrows[0]), locate (arrows[1]) };
  const int height = gtk_widget_get_height (get_front ());
  for (gsize i = 0; i < G_N_ELEMENTS (months); i++) {
    robot_click ();
    WAIT_UNTIL (shows (months[i]));
    wait_for_frame (get_front ());
    wait_for_frame (get_front ());

    const Spot now[] = { locate (arrows[0]), locate (arrows[1]) };
    g_assert_cmpmem (now, sizeof now, before, sizeof before);
    g_assert_cmpint (gtk_widget_get_height (get_front ()), ==, height);
  }
}

static void
recent_games (void)
{
  for (guint length = 3; length <= 7; length++) {
    start_bridge (&LONG_PATH[20 - length], BRIDGE_SOURCE_RANDOM);
    win ();
  }
  open_dialog ("statistics");
  g_assert_true (shows ("Par 4.5"));
  click ("Recent");
  click ("4 steps · 1 attempt");
  wait_for_dialog ("result");
  click ("Share");

  g_autofree char *message = read_clipboard ();
  g_assert_nonnull (strstr (message, "\n🟩🟩🟩🟩\nAttempts 👣 1 · Perfect memory\n"));
  open_details ();
  seek_and_click ("Cross Again");
  wait_for_board ();
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 4);
}

static void
run_is_opened_from_statistics (void)
{
  for (guint longest = 5; longest > 3; longest--) {
    start_run ();
    end_run_after (longest);
  }
  start_bridge ("UUU", BRIDGE_SOURCE_RANDOM);
  open_dialog ("statistics");
  click ("Runs");
  seek_and_click ("Longest bridge: 5");

  GtkWidget *result = wait_for_dialog ("result");
  g_assert_true (find_text (result, "Memory Run · Dec 25, 2026") != NULL &&
                 find_text (result, "Longest bridge: 5") != NULL);
  open_details ();
  g_assert_true (shows ("The last bridge, of 6 steps"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/daily-habit/done-day-is-recalled", STEPPED "ANIMATIONS=off --daily",
             done_day_is_recalled);
  scene_add ("/daily-habit/third-fall-loses-the-day", STEPPED "ANIMATIONS=off --daily",
             third_fall_loses_the_day);
  scene_add ("/daily-habit/calendar", STEPPED "ANIMATIONS=off --bridge UDD", calendar);
  scene_add ("/daily-habit/perfect-day-has-its-own-mark", STEPPED "ANIMATIONS=off",
             perfect_day_has_its_own_mark);
  scene_add ("/daily-habit/arrows-stay-in-place",
             "CLOCK=2026-05-20T12:00:00 ANIMATIONS=off --bridge UDD", arrows_stay_in_place);
  scene_add ("/daily-habit/recent-games", STEPPED "ANIMATIONS=off --bridge UUU", recent_games);
  scene_add ("/daily-habit/run-is-opened", STEPPED "ANIMATIONS=off --bridge UUU",
             run_is_opened_from_statistics);
  return g_test_run ();
}
