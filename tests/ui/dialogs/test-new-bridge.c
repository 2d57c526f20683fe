/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The New Bridge dialog: today's card, a length, a riddle, and a friend's message. */

#include "bridge-compat.h"
#include "bridge-pane.h"
#include "habits.h"
#include "new-bridge/bridge-today-card.h"

#define BAD_LENGTH "[ERROR] The bridge length must be a number from 3 to 20."
#define MESSAGE "Bridge Crossing\n💥💥🟩\nAttempts 👣 3\nFAC-0WN"

static const char *
read_length_field (void)
{
  return gtk_editable_get_text (GTK_EDITABLE (find_type (get_front (), GTK_TYPE_ENTRY)));
}

static void
one_click_starts (void)
{
  wait_for_dialog ("new-bridge");
  g_assert_true (shows ("Cross a bridge of glass.") && shows ("By Luck and Memory") &&
                 shows ("Enter the length of the bridge."));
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
closing_leaves_start_page (void)
{
  wait_for_dialog ("new-bridge");
  close_dialog ();
  g_assert_true (gtk_widget_has_css_class (get_focus (), "suggested-action"));
  press_letters ("UR");
  g_assert_null (the_game ());
  click ("New Bridge");
  wait_for_dialog ("new-bridge");
}

static guint
start_and_measure (void)
{
  click ("Start");
  wait_for_board ();
  return bridge_game_get_length (the_game ());
}

static gboolean
is_pressed (const char *text)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (
      gtk_widget_get_ancestor (find_text (get_front (), text), GTK_TYPE_TOGGLE_BUTTON)));
}

static void
riddle_is_remembered (void)
{
  wait_for_dialog ("new-bridge");
  click ("Riddle");
  g_assert_true (is_pressed ("Medium"));
  g_assert_cmpstr (read_length_field (), ==, "10");
  press_letters ("14");
  click ("Hard");
  g_assert_cmpuint (start_and_measure (), ==, 14);
  g_assert_true (shows ("14 steps · Hard"));

  open_dialog ("new-bridge");
  g_assert_cmpstr (read_length_field (), ==, "8");
  g_assert_cmpuint (start_and_measure (), ==, 8);
  g_assert_true (the_challenge ().kind == BRIDGE_KIND_PLAIN);

  open_dialog ("new-bridge");
  click ("Riddle");
  g_assert_true (is_pressed ("Hard") && !is_pressed ("Medium"));
  g_assert_cmpstr (read_length_field (), ==, "14");
}

static void
bad_riddle_length (void)
{
  const char *const bad[] = { "5", "21", "2", "six" };

  /* The robot is back at the Riddle row soon enough to make a double click of it. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);

  wait_for_dialog ("new-bridge");
  click ("Riddle");
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    paste (bad[i]);
    g_assert_false (shows ("[ERROR]"));
    press ("Return");
    g_assert_true (shows ("[ERROR]"));
    g_assert_cmpuint (count_shown ("from 6 to 20"), ==, 2);
    g_assert_null (the_game ());
  }
  click ("Back");
  g_assert_true (shows ("Enter the length of the bridge.") && !shows ("[ERROR]"));
  click ("Riddle");
  paste ("6");
  click ("Shorter");
  g_assert_cmpuint (start_and_measure (), ==, 6);
}

static void
expert_takes_ten_steps (void)
{
  wait_for_dialog ("new-bridge");
  click ("Riddle");
  paste ("9");
  click ("Expert");
  g_assert_true (shows ("Length, from 10 to 20 steps") && !shows ("from 6 to 20"));
  click ("Start");
  g_assert_true (shows ("[ERROR] An Expert riddle has 10 to 20 steps."));
  click ("Longer");
  g_assert_cmpuint (start_and_measure (), ==, 10);
  g_assert_true (shows ("10 steps · Expert") && shows ("in a row"));

  win_game ();
  click ("Share");

  g_autofree char *message = read_clipboard ();
  g_assert_nonnull (strstr (message, "\n🧩⭐⭐⭐⭐ Expert\n"));
  g_assert_cmpint (score_in_text (message).grade, ==, BRIDGE_GRADE_EXPERT);
  click ("Another Riddle");
  wait_for_board ();
  g_assert_true (shows ("10 steps · Expert"));
}

static void
run_starts_and_waits (void)
{
  wait_for_dialog ("new-bridge");
  click ("Memory Run");
  wait_for_board ();
  g_assert_true (shows ("Bridge of 3 steps"));
  cross_run_up_to (the_session (), 5);
  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);
  open_dialog ("new-bridge");
  click ("Go on with your run");
  wait_for_board ();
  g_assert_true (shows ("Bridge of 6 steps"));
}

static void
continue_beside (const char *offer)
{
  GtkWidget *row = find_text (open_dialog ("new-bridge"), offer);

  g_assert_nonnull (row);
  while (find_text (row, "Continue") == NULL)
    row = gtk_widget_get_parent (row);
  click_widget (scroll_to (find_text (row, "Continue")));
  wait_for_board ();
}

static void
each_kind_is_continued (void)
{
  wait_for_dialog ("new-bridge");
  g_assert_false (shows ("Continue"));
  begin_riddle ("DUUDDUDUDUD", BRIDGE_GRADE_MEDIUM);
  wait_for_board ();
  click_pane (4, 'D');
  start_bridge ("UDDU", BRIDGE_SOURCE_RANDOM);
  g_assert_true (shows ("Game put aside"));
  click_pane (1, 'U');
  start_bridge ("UUU", BRIDGE_SOURCE_RANDOM);

  continue_beside ("Put aside: 11 steps · Medium");
  g_assert_true (has_mark (find_pane ((BridgeCell){ 3, BRIDGE_SIDE_DOWN })));
  continue_beside ("Put aside: 4 steps");
  assert_game (CROSSING, 1, 1);
  open_dialog ("new-bridge");
  g_assert_cmpuint (count_shown ("Put aside"), ==, 1);
}

static void
assert_paste_opens_message (void)
{
  paste_here (MESSAGE);
  wait_for_board ();
  g_assert_true (shows ("Your friend: 3 attempts"));
  assert_taken_text (path_of_bridge (bridge_game_get_bridge (the_game ())), "UDD");
  start_bridge ("UUUU", BRIDGE_SOURCE_PRACTICE);
  open_dialog ("new-bridge");
}

static void
message_is_pasted_anywhere (void)
{
  wait_for_dialog ("new-bridge");
  assert_paste_opens_message ();
  click ("Riddle");
  assert_paste_opens_message ();
  click ("A Friend’s Code");
  assert_paste_opens_message ();
  press ("Tab");
  g_assert_false (GTK_IS_EDITABLE (get_focus ()));
  assert_paste_opens_message ();
}

static void
spoilt_message_is_refused (void)
{
  wait_for_dialog ("new-bridge");
  paste ("7");
  press ("Control_L+a");
  paste_here ("Bridge Crossing\n🟩🟩🟩\nFAC-0WM");
  WAIT_UNTIL (shows ("[ERROR] That is not a bridge code."));
  g_assert_null (the_game ());
  g_assert_cmpstr (read_length_field (), ==, "7");
  g_assert_cmpuint (start_and_measure (), ==, 7);
}

static void
code_is_typed (void)
{
  wait_for_dialog ("new-bridge");
  click ("A Friend’s Code");
  press_letters ("FAC0WM");
  press ("Return");
  g_assert_true (shows ("[ERROR] That is not a bridge code."));
  press_letters ("FAC0WN");
  g_assert_cmpuint (start_and_measure (), ==, 3);
}

static GtkWidget *
open_card (void)
{
  return find_type (open_dialog ("new-bridge"), BRIDGE_TYPE_TODAY_CARD);
}

static void
assert_card (const char *state, const char *deed, const char *streaks)
{
  GtkWidget *card = open_card ();

  g_assert_nonnull (find_text (card, state));
  g_assert_nonnull (find_text (card, streaks));
  click_widget (find_text (card, deed));
}

static void
today_is_played (void)
{
  assert_card ("Medium · New", "Play", "Today’s Bridge starts a streak");
  wait_for_board ();
  g_assert_true (shows ("Daily · Dec 25, 2026 · Medium"));
  stumble ();
  play (the_game (), "R");
  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);
  assert_card ("Medium · Begun", "Continue", "Today’s Bridge starts a streak");
  wait_for_board ();
  win_game ();
  start_bridge ("UUU", BRIDGE_SOURCE_RANDOM);
  assert_card ("Medium · Solved", "Result", "1-day streak · Best streak: 1");
  g_assert_nonnull (find_text (wait_for_dialog ("result"), "Total attempts: 2"));
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 3);
}

static void
week_has_seven_marks (void)
{
  const char *const week[] = { "Dec 19, 2026 · Clean",    "Dec 20, 2026 · Clean",
                               "Dec 21, 2026 · New",      "Dec 22, 2026 · Begun",
                               "Dec 23, 2026 · Given up", "Dec 24, 2026 · Solved",
                               "Dec 25, 2026 · New" };
  const struct {
    guint days_ago;
    const char *after_fall;
  } games[] = { { 7, NULL }, { 6, NULL }, { 5, NULL }, { 3, "" }, { 2, "Q" }, { 1, "R" } };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    begin_day (games[i].days_ago);
    if (games[i].after_fall != NULL) {
      stumble ();
      play (the_game (), games[i].after_fall);
    }
    if (bridge_game_get_state (the_game ()) == BRIDGE_STATE_CROSSING)
      cross_the_rest ();
  }
  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);

  GtkWidget *card = open_card ();
  for (gsize i = 1; i < G_N_ELEMENTS (week); i++)
    g_assert_cmpint (locate (find_text (card, week[i - 1])).x, <,
                     locate (find_text (card, week[i])).x);
  g_assert_true (shows ("1-day streak · Best streak: 3"));
}

static void
new_day_shows (void)
{
  GtkWidget *card = open_card ();

  g_assert_nonnull (find_text (card, "Hard · New"));
  step_time (2000);
  g_assert_nonnull (find_text (card, "Expert · New"));
  click ("Play");
  wait_for_board ();
  g_assert_true (shows ("Daily · Jan 2, 2027"));
}

static void
today_comes_before_yesterday (void)
{
  wait_for_dialog ("new-bridge");
  g_assert_true (shows ("Daily · Jan 1, 2027"));
  click ("Play");
  wait_for_board ();
  g_assert_true (shows ("Daily · Jan 2, 2027"));
  g_assert_nonnull (find_text (open_card (), "Jan 1, 2027 · Begun"));
}

static void
new_day_is_announced (void)
{
  WAIT_UNTIL (shows ("Today’s Bridge is waiting"));
  wait_for_board ();
  click ("Play");
  WAIT_UNTIL (shows ("Daily · Jan 2, 2027 · Expert") && !shows ("Today’s Bridge is waiting"));
}

static void
nothing_is_announced (void)
{
  WAIT_UNTIL (has_history (the_session ()));
  wait_for_board ();
  g_assert_false (shows ("Today’s Bridge is waiting"));
}

/* Whether @content has been drawn a few times. It must never be seen half faded in. */
static gboolean
has_settled (GtkWidget *content)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (content);

  for (GtkWidget *widget = content; widget != NULL; widget = gtk_widget_get_parent (widget))
    g_assert_true (gtk_widget_get_opacity (widget) == 0 || gtk_widget_get_opacity (widget) == 1);
  gtk_widget_queue_draw (GTK_WIDGET (gtk_widget_get_root (content)));
  return gtk_widget_get_mapped (content) && gdk_frame_clock_get_frame_counter (clock) > 6;
}

/* In a window of its own, because the game's has had its first frames when a scene begins. */
static void
first_dialog_comes_with_its_window (void)
{
  const gboolean animated = bridge_allows_motion ();
  GtkWidget *window = adw_application_window_new (gtk_window_get_application (the_window ()));
  GtkWidget *content = gtk_button_new_with_label ("First");
  GtkWidget *dialog = bridge_compat_dialog_new (content, "First");
  g_autoptr (GtkWidget) later = g_object_ref_sink (gtk_label_new (NULL));

  gtk_window_set_default_size (GTK_WINDOW (window), 800, 600); /* where a dialog fades in */
  gtk_window_present (GTK_WINDOW (window));
  bridge_dialog_open_with_window (dialog, window);
  bridge_compat_dialog_present (dialog, window);
  g_assert_false (bridge_allows_motion ());
  WAIT_UNTIL (has_settled (content) && has_settled (window));

  bridge_dialog_open_with_window (later, window);
  g_assert_cmpint (bridge_allows_motion (), ==, animated);
  bridge_compat_dialog_close (dialog);
  gtk_window_destroy (GTK_WINDOW (window));
}

#define STILL STEPPED "ANIMATIONS=off "

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/new-bridge/one-click-starts", "", one_click_starts);
  scene_add ("/new-bridge/bad-length-then-good", "", bad_length_then_good);
  scene_add ("/new-bridge/length-by-mouse", "", length_by_mouse);
  scene_add ("/new-bridge/closing-leaves-start-page", "", closing_leaves_start_page);
  scene_add ("/new-bridge/riddle-is-remembered", STILL, riddle_is_remembered);
  scene_add ("/new-bridge/bad-riddle-length", STILL, bad_riddle_length);
  scene_add ("/new-bridge/expert-takes-ten-steps", STILL, expert_takes_ten_steps);
  scene_add ("/new-bridge/run-starts-and-waits", STILL, run_starts_and_waits);
  scene_add ("/new-bridge/message-is-pasted-anywhere", STILL, message_is_pasted_anywhere);
  scene_add ("/new-bridge/spoilt-message-is-refused", STILL, spoilt_message_is_refused);
  scene_add ("/new-bridge/code-is-typed", STILL, code_is_typed);
  scene_add ("/new-bridge/today-is-played", STILL, today_is_played);
  scene_add ("/new-bridge/week-has-seven-marks", STILL, week_has_seven_marks);
  scene_add ("/new-bridge/new-day-shows", "CLOCK=2027-01-01T23:59:59", new_day_shows);
  scene_add ("/new-bridge/today-comes-before-yesterday",
             "CLOCK=2027-01-02T09:00:00 SAVED=ui/dialogs/begun-daily",
             today_comes_before_yesterday);
  scene_add ("/new-bridge/new-day-is-announced", "CLOCK=2027-01-02T09:00:00 SAVED=store/version-2",
             new_day_is_announced);
  scene_add ("/new-bridge/begun-day-is-not-announced",
             "CLOCK=2027-01-01T09:00:00 SAVED=store/version-2", nothing_is_announced);
  scene_add ("/new-bridge/each-kind-is-continued", STILL "SIZE=360x720", each_kind_is_continued);
  scene_add_both ("/new-bridge/comes-with-its-window", "--bridge UDD",
                  first_dialog_comes_with_its_window);
  return g_test_run ();
}
