/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints, the walkthrough and lessons, on the board. */

#include "bridge-board.h"
#include "bridge-pane.h"
#include "formats/bridge-history.h"
#include "plays.h"
#include "signs.h"

#define EASY_PATH "UUDUDDUD"
#define EASY STEPPED "--grade easy --bridge " EASY_PATH
#define HINT "Hint: counts in your score, but never breaks a streak"

/* With these marks, the next reason supposes that step 12 is upper. */
#define HARD_PATH "UUDUDDDUDUUDDUDUUUDD"
#define HARD_MARKS "UUDUDDDUDUU.....UUDD"
#define HARD STEPPED "SIZE=360x640 --grade hard --bridge " HARD_PATH

static BridgePage
the_page (void)
{
  return bridge_riddle_find_page (the_riddle (), bridge_presenter_get_game (the_presenter ()));
}

static guint
count_hints (void)
{
  return bridge_round_get_finish (bridge_session_get_round (the_session ())).hints;
}

static void
reach_result (void)
{
  wait_for_outcome ();
  step_time (3000);
  wait_for_dialog ("result");
}

static void
hints_come_in_stages (void)
{
  press ("h");
  assert_signs ("L....");
  g_assert_true (shows ("Count: "));
  click (HINT);
  assert_marks ("........");
  g_assert_true (shows ("so steps 1 and 2 are upper.") && shows ("1 of 1"));
  click ("Mark");
  assert_marks ("UU......");

  click_pane (8, 'U');
  press ("h");
  g_assert_true (shows ("A mark is wrong."));
  assert_marks ("UU.....U");
  press ("h");
  g_assert_true (shows ("The mark on step 8 was wrong."));
  assert_marks ("UU.....D");

  press ("Home");
  press_letters (EASY_PATH "C");
  reach_result ();
  g_assert_true (shows ("Hints: 2"));
}

static void
assert_page_is_seen (const char *text)
{
  const BridgePage page = the_page ();

  g_assert_true (shows (text));
  for (guint i = 0; i < the_signs ()->count; i++) {
    g_assert_cmpint (gtk_widget_has_css_class (find_sign (i), "lit"), ==, page.lit >> i & 1);
    g_assert_cmpint (gtk_widget_has_css_class (find_sign (i), "contradicted"), ==,
                     page.broken >> i & 1);
    if (page.lit >> i & 1)
      WAIT_UNTIL (is_seen (find_sign (i)));
  }
  if (page.lit == 0)
    WAIT_UNTIL (is_seen (find_pane (bridge_sides_get_first (page.ghosts))));
}

static const char *const supposing[] = { "suppose step 12 is upper", "step 13 is upper.",
                                         "steps 14 to 16 are lower.", "But then steps 14 to 16",
                                         "step 12 is lower." };

static void
reason_waits_for_the_player (void)
{
  mark (HARD_MARKS);
  press_letters ("HH");
  for (gsize i = 0; i < G_N_ELEMENTS (supposing); i++) {
    step_time (60000);
    assert_page_is_seen (supposing[i]);
    g_assert_cmpint (the_page ().broken != 0, ==, i == 3);
    assert_marks (HARD_MARKS);
    click (i < 4 ? "Next" : "Previous");
  }
  assert_page_is_seen (supposing[3]);
  press ("Left");
  assert_page_is_seen (supposing[2]);
  press ("Escape");
  g_assert_false (shows (supposing[2]));
  press_letters ("HH");
  press ("Right");
  assert_page_is_seen (supposing[1]);
  press ("End");
  assert_marks ("UUDUDDDUDUUD....UUDD");
  g_assert_true (get_focus () == find_pane ((BridgeCell){ 11, BRIDGE_SIDE_UP }));
  g_assert_cmpuint (count_hints (), ==, 1);
}

/* The strokes of a ghost that a line across the pane meets: two edges, and a question mark. */
static guint
count_ghost_ink (guint step, BridgeSide side)
{
  GtkWidget *deck = find (BRIDGE_TYPE_DECK);

  wait_for_frame (deck);

  cairo_surface_t *picture = take_picture (deck, 1);
  const graphene_rect_t pane = get_bounds (find_pane ((BridgeCell){ step - 1, side }), deck);
  const guchar *row =
      cairo_image_surface_get_data (picture) +
      (gsize) (pane.origin.y + pane.size.height / 2) * cairo_image_surface_get_stride (picture);
  guint runs = 0;

  for (int x = (int) pane.origin.x + 1; x < (int) (pane.origin.x + pane.size.width); x++)
    runs +=
        ((const guint32 *) row)[x] == 0xFF8C177F && ((const guint32 *) row)[x - 1] != 0xFF8C177F;
  cairo_surface_destroy (picture);
  return runs;
}

static void
ghosts_are_hollow_and_pass (void)
{
  mark (HARD_MARKS);
  press_letters ("HH");
  g_assert_cmpuint (count_ghost_ink (12, BRIDGE_SIDE_UP), ==, 3);
  g_assert_cmpuint (count_ghost_ink (11, BRIDGE_SIDE_UP), ==, 0);
  press_letters ("HHHH");
  g_assert_cmpuint (count_ghost_ink (12, BRIDGE_SIDE_UP), ==, 0);
  g_assert_cmpuint (count_ghost_ink (12, BRIDGE_SIDE_DOWN), ==, 2);
  press ("h");
  g_assert_cmpuint (count_ghost_ink (12, BRIDGE_SIDE_DOWN), ==, 0);
}

static void
low_window_gets_its_room_back (void)
{
  GtkWidget *board = find (BRIDGE_TYPE_BOARD);

  mark (HARD_MARKS);
  wait_for_frame (board);

  const int height = gtk_widget_get_height (board);
  press ("h");
  WAIT_UNTIL (gtk_widget_get_height (board) < height);
  press ("h");
  WAIT_UNTIL (gtk_widget_get_height (board) >= height);
}

static void
hint_leads_to_its_lesson_and_back (void)
{
  mark (HARD_MARKS);
  press ("h");
  step_time (5000);
  click ("Lesson");
  WAIT_UNTIL (shows ("Lesson 7 · Suppose"));
  wait_for_board ();
  step_time (100000);
  click_pane (1, 'U');
  click_pane (2, 'U');
  g_assert_true (shows ("their sign breaks") &&
                 gtk_widget_has_css_class (find_sign (0), "contradicted"));
  press ("Home");
  press_letters ("DDUDC");
  reach_result ();
  click ("Continue");
  wait_for_board ();
  g_assert_true (shows ("Suppose: "));
  press ("h");
  press ("space");
  WAIT_UNTIL (shows (supposing[1]));
  g_assert_cmpuint (count_hints (), ==, 1);
  g_assert_cmpuint (bridge_round_get_finish (BRIDGE_ROUND (the_riddle ())).seconds, ==, 5);
}

static void
open_walkthrough (void)
{
  seek_and_click ("Show the Reasoning");
  WAIT_UNTIL (shows ("Here is how the signs settle every step."));
  wait_for_board ();
}

static void
walkthrough_after_giving_up (void)
{
  press_letters ("HUUUC");
  wait_for_outcome ();
  step_time (3000);
  wait_for_dialog ("fall");
  press ("q");
  reach_result ();
  open_walkthrough ();
  g_assert_true (shows ("You fell at step 3. You took a hint at step 1."));
  assert_marks ("........");
  click ("Next");
  assert_page_is_seen ("are upper. You took a hint at step 1.");
  press ("Right");
  assert_page_is_seen ("step 3 is lower. You fell at step 3.");
  g_assert_cmpint (
      bridge_pane_get_state (BRIDGE_PANE (find_pane ((BridgeCell){ 2, BRIDGE_SIDE_UP }))).look, ==,
      BRIDGE_PANE_BROKE);
  press_letters ("UDCRQH");
  press ("Control_L+z");
  click_pane (8, 'U');
  assert_marks ("UU......");
  g_assert_false (shows ("[ERROR]"));
  click ("Previous");
  assert_marks ("........");
  press ("End");
  assert_marks (EASY_PATH);
  click ("Done");
  step_time (3000);
  wait_for_dialog ("result");
  close_dialog ();
  assert_game (GAVE_UP, 2, 1);
}

static char *
read_store (void)
{
  g_autoptr (BridgeHistory) history =
      bridge_history_new_from_ledger (bridge_session_get_ledger (the_session ()));
  g_autofree char *games = bridge_save_format (bridge_session_get_save (the_session ()));
  g_autofree char *finishes = bridge_history_format (history);

  return g_strconcat (games, finishes, NULL);
}

static void
recall_the_day (void)
{
  activate_action ("daily");
  wait_for_dialog ("result");
}

/* The time of the riddle in play must stand still. */
static void
recalled_walkthrough_changes_nothing (void)
{
  recall_the_day ();

  g_autofree char *before = read_store ();
  open_walkthrough ();
  g_assert_true (shows ("You fell at step 2. You took a hint at step 5."));
  press ("End");
  assert_marks ("UDUUDDDUUU");
  step_time (100000);
  press ("Escape");
  wait_for_dialog ("result");
  assert_taken_text (read_store (), before);
  close_dialog ();
  assert_game (CROSSING, 1, 2);
}

static void
walkthrough_gives_way_to_a_game (void)
{
  recall_the_day ();
  open_walkthrough ();
  g_assert_false (shows ("You took a hint"));
  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);
  wait_for_board ();
  press ("u");
  step_time (1000);
  assert_game (CROSSING, 1, 1);
}

static void
walkthrough_with_no_game (void)
{
  const GDate today = bridge_session_get_today (the_session ());
  g_autoptr (BridgeRound) round = bridge_round_begin (bridge_challenge_of_day (&today), &today);

  act (round, "W");

  const BridgeFinish finish = bridge_round_get_finish (round);
  wait_for_dialog ("new-bridge");
  bridge_store_record (the_store (), &finish);
  recall_the_day ();
  open_walkthrough ();
  press ("Right");
  click ("Close");
  wait_for_dialog ("result");
  g_assert_null (find (BRIDGE_TYPE_PANE));
  g_assert_cmpuint (count_shown ("Daily ·"), ==, 1);
  click ("Another Riddle");
  wait_for_board ();
  assert_game (CROSSING, 0, 1);
}

static void
lesson_teaches_and_leads_back (void)
{
  const char *const teachings[] = { "Only one pane", "Step 2 is under", "A sign below",
                                    "Steps 3 to 4 have no turn", "Exactly 1 of" };
  const char *const looks[] = { "L...", "L...", "s.L.", "s.sL", "sLss" };

  g_assert_true (shows ("Your first riddle?") && find_dialog (NULL) == NULL);
  click_pane (3, 'D');
  click ("Learn the Signs");
  for (guint step = 0; step < 5; step++) {
    wait_for_board ();
    g_assert_true (shows (teachings[step]));
    assert_signs (looks[step]);
    click_pane (step + 1, "UUDDU"[step]);
  }
  g_assert_true (shows ("Now choose Cross"));
  click ("Cross");
  reach_result ();
  click ("Continue");
  wait_for_board ();
  assert_marks ("..D.....");
  g_assert_false (shows ("Your first riddle?"));
}

static void
lesson_leads_on_to_a_riddle (void)
{
  activate_action ("lesson");
  wait_for_board ();
  point_at (find_sign (2));
  press ("u");
  g_assert_true (shows ("Step 2 is under"));
  press_letters ("UDDUC");
  reach_result ();
  click ("Continue");
  wait_for_board ();
  g_assert_cmpuint (the_signs ()->length, >=, BRIDGE_MIN_RIDDLE_LENGTH);
}

static void
first_expert_riddle_offers_stretch (void)
{
  win_game ();
  begin_riddle ("DUDDUUDUDD", BRIDGE_GRADE_EXPERT);
  wait_for_board ();
  g_assert_true (shows ("The round signs are new."));
  click ("Learn Them");
  WAIT_UNTIL (shows ("Lesson 9 · Stretch"));
  win_game ();
  click ("Continue");
  wait_for_board ();
  g_assert_true (shows ("10 steps · Expert") && shows ("Mark the panes that hold"));
}

static void
lessons_are_listed_and_follow_on (void)
{
  wait_for_dialog ("new-bridge");
  seek_and_click ("Riddle");
  WAIT_UNTIL (shows ("Lessons: 0 of 9 done"));
  seek_and_click ("Count");
  for (guint i = 1; i < BRIDGE_N_LESSONS; i++) {
    WAIT_UNTIL (shows (bridge_lessons[i].teachings[0].text));
    wait_for_board ();
    press ("Home");
    press_letters (bridge_lessons[i].path);
    click ("Cross");
    reach_result ();
    g_assert_cmpint (shows ("Next Lesson"), ==, i + 1 < BRIDGE_N_LESSONS);
    press ("Return");
  }
  wait_for_board ();
  open_dialog ("help");
  g_assert_true (shows ("Lessons: 8 of 9 done"));
  click ("Count");
  WAIT_UNTIL (shows ("Lesson 2 · Count"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/hint/comes-in-stages", EASY, hints_come_in_stages);
  scene_add_both ("/hint/waits-for-the-player", HARD, reason_waits_for_the_player);
  scene_add ("/hint/ghosts-are-hollow-and-pass",
             STEPPED "SIZE=1350x700 --grade hard --bridge " HARD_PATH, ghosts_are_hollow_and_pass);
  scene_add ("/hint/low-window-gets-its-room-back",
             STEPPED "SIZE=360x360 --grade hard --bridge " HARD_PATH,
             low_window_gets_its_room_back);
  scene_add ("/hint/leads-to-its-lesson-and-back", HARD, hint_leads_to_its_lesson_and_back);
  scene_add ("/walkthrough/after-giving-up", EASY, walkthrough_after_giving_up);
  scene_add ("/walkthrough/recalled", STEPPED "SAVED=store/version-4",
             recalled_walkthrough_changes_nothing);
  scene_add ("/walkthrough/gives-way-to-a-game", STEPPED "SAVED=store/version-3",
             walkthrough_gives_way_to_a_game);
  scene_add ("/walkthrough/with-no-game", STEPPED, walkthrough_with_no_game);
  scene_add ("/lesson/teaches-and-leads-back", EASY, lesson_teaches_and_leads_back);
  scene_add ("/lesson/leads-on-to-a-riddle", STEPPED, lesson_leads_on_to_a_riddle);
  scene_add ("/lesson/offered-by-the-first-expert-riddle", EASY,
             first_expert_riddle_offers_stretch);
  scene_add ("/lesson/listed-and-following-on", STEPPED, lessons_are_listed_and_follow_on);
  return g_test_run ();
}
