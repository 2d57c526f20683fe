/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tour.h"

#include <glib/gi18n.h>

#include "bridge-plate.h"
#include "habits.h"
#include "plays.h"

#define LONGEST_PROBLEM \
  "Saved data from a newer version was left untouched. Update the game to keep saving."

static void (*inspect) (GtkWidget *front, const char *sight);

static void
keep_picture (const char *directory, const char *sight)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.png", directory, sight);
  cairo_surface_t *picture = take_picture (GTK_WIDGET (gtk_widget_get_root (get_front ())), 1);

  g_assert_cmpint (cairo_surface_write_to_png (picture, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (picture);
}

static void
stop_at (const char *sight)
{
  wait_for_frame (get_front ());
  wait_for_frame (get_front ());
  if (g_getenv ("TOUR_PICTURES") != NULL)
    keep_picture (g_getenv ("TOUR_PICTURES"), sight);
  inspect (get_front (), sight);
}

/* The pointer would light what it rests on, and bring up a tooltip. */
static void
turn_to (const char *text, const char *sight)
{
  seek_and_click (text);
  robot_move ((Spot){ 0 });
  stop_at (sight);
}

static void
stop_at_result (const char *sight, const char *details)
{
  open_dialog ("result");
  stop_at (sight);
  open_details ();
  robot_move ((Spot){ 0 });
  scroll_to (find_text (get_front (), _ ("Bridge code")));
  stop_at (details);
  close_dialog ();
}

static void
visit (const char *dialog)
{
  open_dialog (dialog);
  stop_at (dialog);
  close_dialog ();
}

static void
tour_start (void)
{
  wait_for_dialog ("new-bridge");
  stop_at ("new-bridge");
  press_letters ("2");
  press ("Return");
  stop_at ("bad-length");
  turn_to (_ ("Riddle"), "new-riddle");
  seek_and_click (_ ("Back"));
  turn_to (_ ("A Friend’s Code"), "new-code");
  press ("Return");
  stop_at ("bad-code");
  close_dialog ();
  stop_at ("start");
  open_dialog ("statistics");
  stop_at ("no-statistics");
  close_dialog ();
}

static void
tour_game (void)
{
  start_bridge ("UUU", BRIDGE_SOURCE_RANDOM);
  press ("x");
  stop_at ("invalid-move");
  start_bridge (LONG_PATH, BRIDGE_SOURCE_RANDOM);
  stop_at ("put-aside");
  press_letters ("UDDUUDUDDDUUUDUDDUDD");
  wait_for_dialog ("fall");
  stop_at ("fall");
  press ("x");
  stop_at ("fall-error");
  close_dialog ();
  stop_at ("fallen");
  press_letters ("R" LONG_PATH);
  stop_at_result ("result", "details");
  stop_at ("won");
  g_signal_emit_by_name (the_store (), "problem", _ (LONGEST_PROBLEM));
  stop_at ("problem");
  press ("Escape");
}

/* Every mark is on the upper side, and the first steps are settled. */
static void
mark_and_walk (void)
{
  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (the_game ()));

  path[strlen (path) / 2] = '\0';
  play (the_game (), path);
  wait_for_outcome ();
  for (guint step = strlen (path); step < bridge_game_get_length (the_game ()); step++)
    bridge_marks_toggle (bridge_riddle_get_marks (the_riddle ()),
                         (BridgeCell){ step, BRIDGE_SIDE_UP }, NULL);
}

static gboolean
has_sign (const char *look)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_WIDGET (the_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (BRIDGE_IS_PLATE (widgets->pdata[i]) && gtk_widget_has_css_class (widgets->pdata[i], look))
      return TRUE;
  return FALSE;
}

static void
turn_until (BridgeTechnique technique, const char *sight)
{
  const BridgeBooklet *booklet = bridge_riddle_get_booklet (the_riddle ());

  press ("Home");
  while (bridge_booklet_get_page (booklet, booklet->at)->technique != technique) {
    g_assert_cmpuint (booklet->at, <, bridge_booklet_get_last (booklet));
    press ("Right");
  }
  press ("Right");
  stop_at (sight);
}

static void
tour_walkthrough (void)
{
  open_dialog ("result");
  seek_and_click (_ ("Show the Reasoning"));
  robot_move ((Spot){ 0 });
  wait_for_board ();
  stop_at ("walkthrough");
  turn_until (BRIDGE_TECHNIQUE_PAIRS, "walkthrough-pairs");
  press ("End");
  stop_at ("walkthrough-end");
  press ("Escape");
  wait_for_dialog ("result");
  close_dialog ();
}

static void
tour_riddle (void)
{
  const GDate saturday = date_from_text ("2026-12-19");

  begin_challenge (bridge_challenge_of_day (&saturday));
  wait_for_board ();
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 12);
  stop_at ("riddle");
  bridge_riddle_ask_for_hint (the_riddle ());
  WAIT_UNTIL (has_sign ("lit"));
  stop_at ("hint");
  bridge_riddle_ask_for_hint (the_riddle ());
  stop_at ("reason");
  bridge_riddle_turn_pages (the_riddle (), BRIDGE_MAX_LINKS);
  stop_at ("whole-hint");
  mark_and_walk ();
  WAIT_UNTIL (has_sign ("settled") && has_sign ("contradicted"));
  stop_at ("contradicted");
  stumble ();
  open_dialog ("fall");
  stop_at ("riddle-fall");
  play (the_game (), "R");
  cross_the_rest ();
  stop_at_result ("riddle-result", "riddle-details");
  tour_walkthrough ();
}

static void
tour_lesson (void)
{
  g_autofree char *sight = NULL;

  activate_action ("lesson");
  wait_for_board ();
  for (guint step = 0; step < strlen ("UUDDUC"); step++) {
    g_free (sight);
    sight = g_strdup_printf ("lesson-%u", step + 1);
    stop_at (sight);
    press_letters ((char[]){ "UUDDUC"[step], '\0' });
  }
  open_dialog ("result");
  stop_at ("lesson-result");
}

static void
tour_daily (void)
{
  begin_day (3);
  cross_the_rest ();
  begin_day (2);
  stumble ();
  begin_day (1);
  stumble ();
  open_dialog ("give-up");
  stop_at ("give-up");
  press ("Escape");
  wait_for_dialog ("fall");
  play (the_game (), "Q");
  begin_day (0);
  stumble ();
  play (the_game (), "R");
  cross_the_rest ();
  stop_at_result ("daily-result", "daily-details");
  visit ("calendar");
  open_dialog ("new-bridge");
  stop_at ("week");
  close_dialog ();
}

static void
tour_expert (void)
{
  const GDate sunday = date_from_text ("2027-01-10");
  BridgeChallenge daily = bridge_challenge_of_day (&sunday);

  daily.day = date_from_text ("2199-12-15"); /* which is never among the last few days */
  begin_challenge (daily);
  wait_for_board ();
  press ("Escape");
  stop_at ("expert");
  act (bridge_session_get_round (the_session ()), "-R-R-");
  open_dialog ("fall");
  stop_at ("lost-day");
  act (bridge_session_get_round (the_session ()), "RW");
  open_dialog ("result");
  stop_at ("crossed-result");
  seek_and_click (_ ("Show the Reasoning"));
  robot_move ((Spot){ 0 });
  wait_for_board ();
  turn_until (BRIDGE_TECHNIQUE_STRETCH, "after-stretch");
  press ("Left");
  stop_at ("stretch");
  press ("Escape");
  wait_for_dialog ("result");
  close_dialog ();
}

static void
hear_from_friend (const char *score)
{
  g_auto (BridgeRequest) request = { .today = bridge_session_get_today (the_session ()) };
  g_autofree char *message = g_strconcat (score, "\nHS9-H3W", NULL);

  g_assert_true (bridge_request_read_code (&request, message, NULL));
  bridge_window_request (BRIDGE_WINDOW (the_window ()), &request);
}

static void
tour_friends (void)
{
  const char *gave_up =
      "💥💥🟩🍌🟩🟩🟩💥➖➖➖➖➖➖➖➖➖➖➖➖\n🏳️ Gave up after 15 attempts";

  hear_from_friend (gave_up);
  wait_for_board ();
  stop_at ("friend");
  hear_from_friend (gave_up);
  stop_at ("same-friend");
  press ("Escape");
  play (the_game (), "UUDRUUUUUUUUUUUUUUUUUUUU");
  open_dialog ("result");
  stop_at ("friend-result");
  hear_from_friend (
      "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n👣 1\n🔦");
  hear_from_friend (
      "💥🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n👣 2");
  stop_at_result ("friends-result", "friends-details");
}

static void
tour_runs (void)
{
  for (guint run = 0; run < 20; run++) {
    start_run ();
    cross_run_up_to (the_session (), 3 + run / 2 + run % 3);
    if (run == 20 - 1) {
      bridge_game_show_next (the_game ());
      stop_at ("showing");
      visit ("assist-in-run");
    }
    fall_in_run (the_game ());
    play (the_game (), "Q");
  }
  stop_at_result ("run-result", "run-details");
}

static void
tour_statistics (void)
{
  open_dialog ("statistics");
  stop_at ("statistics");
  turn_to (C_ ("games", "Recent"), "recent");
  turn_to (_ ("Runs"), "runs");
}

void
tour_sights (void (*inspector) (GtkWidget *front, const char *sight))
{
  inspect = inspector;
  robot_move ((Spot){ 0 });
  tour_start ();
  tour_game ();
  tour_riddle ();
  tour_lesson ();
  tour_daily ();
  tour_expert ();
  tour_friends ();
  tour_runs ();
  tour_statistics ();
  open_dialog ("clear-statistics");
  stop_at ("clear-statistics");
  press ("Escape");
  wait_for_dialog ("statistics");
  close_dialog ();
  visit ("help");
  visit ("shortcuts");
  visit ("about");
}
