/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fall dialog, and the bridge above it. */

#include <glib/gi18n.h>

#include "bridge-board.h"
#include "habits.h"

static graphene_rect_t
bounds_of (GtkWidget *widget)
{
  return get_bounds (widget, GTK_WIDGET (the_window ()));
}

static graphene_rect_t
button_bounds (const char *text)
{
  return bounds_of (gtk_widget_get_ancestor (find_text (get_front (), text), GTK_TYPE_BUTTON));
}

static graphene_rect_t
panes_bounds (void)
{
  return bounds_of (gtk_widget_get_parent (find_pane ((BridgeCell){ 0 })));
}

static void
assert_attempt_in_view (const graphene_rect_t *dialog)
{
  const graphene_rect_t board =
      bounds_of (find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_BOARD));

  for (guint i = 0; i < 2 * bridge_game_get_map (the_game ())->n_steps; i++) {
    const graphene_rect_t pane = bounds_of (find_pane ((BridgeCell){ i / 2, i % 2 }));

    g_assert_true (graphene_rect_contains_rect (&board, &pane));
    g_assert_false (graphene_rect_intersection (dialog, &pane, NULL));
    g_assert_cmpfloat (pane.size.width, >=, 15);
  }
}

/* Gives where Retry is. */
static graphene_rect_t
fall_at (guint step)
{
  g_autofree char *moves = g_strndup (LONG_PATH, step);
  const graphene_rect_t before[] = { panes_bounds (), button_bounds (C_ ("pane", "Up")),
                                     button_bounds (C_ ("pane", "Down")) };

  play (the_game (), moves);
  play (the_game (), LONG_PATH[step] == 'U' ? "D" : "U");

  const graphene_rect_t dialog = bounds_of (wait_for_dialog ("fall"));
  const graphene_rect_t quit = button_bounds (_ ("Quit (Q)"));
  const graphene_rect_t retry = button_bounds (_ ("Retry (R)"));
  for (gsize i = 0; i < G_N_ELEMENTS (before); i++)
    g_assert_false (graphene_rect_intersection (&quit, &before[i], NULL));
  assert_attempt_in_view (&dialog);
  g_assert_cmpuint (count_shown (_ ("Retry (R)")), ==, 1);

  press ("Escape");
  wait_for_board ();

  const graphene_rect_t left_behind = button_bounds (_ ("Retry (R)"));
  g_assert_true (graphene_rect_equal (&retry, &left_behind));
  press ("r");
  wait_for_board ();
  return retry;
}

static void
at_every_size (void)
{
  const int sizes[][2] = { { 360, 360 }, { 360, 700 }, { 520, 400 }, { 1120, 660 }, { 1380, 360 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    resize_window (sizes[i][0], sizes[i][1]);

    const graphene_rect_t early = fall_at (1);
    const graphene_rect_t late = fall_at (19);
    g_assert_true (graphene_rect_equal (&early, &late));
  }
}

static void
board_stands_still (void)
{
  const graphene_rect_t before = panes_bounds ();

  stumble ();
  open_dialog ("fall");

  const graphene_rect_t during = panes_bounds ();
  g_assert_true (graphene_rect_equal (&before, &during));
  press ("x");
  wait_for_frame (get_front ());
  press ("r");
  press ("x");
  wait_for_board ();

  const graphene_rect_t after = panes_bounds ();
  g_assert_true (graphene_rect_equal (&before, &after));
}

static void
riddle_is_resized_under_it (void)
{
  GtkWidget *deck = find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_DECK);

  stumble ();
  open_dialog ("fall");
  for (int height = 420; height <= 820; height += 400) {
    resize_window (400, height);
    WAIT_UNTIL (gtk_widget_get_height (deck) ==
                bridge_deck_get_geometry (BRIDGE_DECK (deck))->height);
  }
}

static void
buttons_keep_apart (void)
{
  stumble ();
  open_dialog ("fall");

  const graphene_rect_t window = bounds_of (GTK_WIDGET (the_window ()));
  const graphene_rect_t buttons[] = { button_bounds (_ ("Quit (Q)")), button_bounds (_ ("Hide")),
                                      button_bounds (_ ("Retry (R)")) };
  g_assert_cmpfloat (window.size.width, <=, 360);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    g_assert_true (graphene_rect_contains_rect (&window, &buttons[i]));
    g_assert_false (graphene_rect_intersection (&buttons[i], &buttons[(i + 1) % 3], NULL));
  }
}

static void
error_leaves_the_lesson (void)
{
  const graphene_rect_t panes = panes_bounds ();
  const graphene_rect_t up = button_bounds ("Up");

  press ("d");
  wait_for_dialog ("fall");
  click_pane (2, 'U');
  wait_for_frame (get_front ());
  g_assert_nonnull (
      find_text (get_front (), "[ERROR] You have fallen. Choose Retry (R) or Quit (Q)."));
  g_assert_true (shows ("Bad Luck") && shows ("Step 1 was new."));

  const graphene_rect_t quit = button_bounds ("Quit (Q)");
  g_assert_false (graphene_rect_intersection (&quit, &panes, NULL));
  g_assert_false (graphene_rect_intersection (&quit, &up, NULL));
  click ("Hide");
  wait_for_board ();
  assert_game (FALLEN, 0, 1);
}

/* In a riddle, taps land on signs and tools too. */
static void
quit_is_clear_of_a_riddle (void)
{
  const int sizes[][2] = { { 360, 640 }, { 360, 360 }, { 1120, 660 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    resize_window (sizes[i][0], sizes[i][1]);

    const graphene_rect_t board =
        bounds_of (find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_BOARD));
    const graphene_rect_t up = button_bounds ("Cross");
    stumble ();
    open_dialog ("fall");

    const graphene_rect_t quit = button_bounds ("Quit (Q)");
    g_assert_false (graphene_rect_intersection (&quit, &board, NULL));
    g_assert_false (graphene_rect_intersection (&quit, &up, NULL));
    press ("r");
    wait_for_board ();
  }
}

static void
resumed_fall_is_whole (void)
{
  wait_for_dialog ("fall");
  g_assert_true (shows ("Game put aside"));

  const graphene_rect_t window = bounds_of (GTK_WIDGET (the_window ()));
  const graphene_rect_t retry = button_bounds ("Retry (R)");
  g_assert_true (graphene_rect_contains_rect (&window, &retry));
  g_assert_cmpfloat (window.size.height, <=, 640);
}

static void
keeps_the_focus (void)
{
  press ("d");

  GtkWidget *dialog = wait_for_dialog ("fall");
  g_assert_cmpint (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (dialog)), ==,
                   GTK_ACCESSIBLE_ROLE_DIALOG);
  for (guint i = 1; i <= 12; i++) {
    press (i <= 6 ? "Tab" : "Shift_L+Tab");
    g_assert_true (gtk_widget_is_ancestor (get_focus (), dialog));
    g_assert_cmpint (find_text (get_focus (), "Retry (R)") != NULL, ==, i % 3 == 0);
  }
}

static void
giving_up_a_daily_asks (void)
{
  press ("q");
  g_assert_true (shows ("[ERROR]") && find_dialog ("give-up") == NULL);
  stumble ();
  press ("q");
  wait_for_dialog ("give-up");
  press ("q");
  press ("Return");
  wait_for_dialog ("fall");
  assert_game (FALLEN, 0, 1);

  click ("Quit (Q)");
  wait_for_dialog ("give-up");
  click ("Give Up");
  wait_for_dialog ("result");
  assert_game (GAVE_UP, 0, 1);
}

#define STILL "ANIMATIONS=off --bridge " LONG_PATH
#define RIDDLE "--grade hard " STILL
#define LARGEST_TEXT "'FONT=Cantarell 17' "

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/fall/at-every-size/english", STILL, at_every_size);
  scene_add ("/fall/at-every-size/korean-large-text", "LANG=ko_KR.UTF-8 'FONT=Cantarell 14' " STILL,
             at_every_size);
  scene_add ("/fall/at-every-size/russian", IN_LANGUAGE "ru " STILL, at_every_size);
  scene_add ("/fall/board-stands-still/bridge", "--bridge UDD", board_stands_still);
  scene_add ("/fall/board-stands-still/riddle", RIDDLE, board_stands_still);
  scene_add ("/fall/board-stands-still/narrow", "SIZE=360x720 " RIDDLE, board_stands_still);
  scene_add ("/fall/board-stands-still/large-text", "SIZE=700x660 " LARGEST_TEXT RIDDLE,
             board_stands_still);
  scene_add ("/fall/buttons-keep-apart/german", IN_LANGUAGE "de SIZE=360x640 " LARGEST_TEXT RIDDLE,
             buttons_keep_apart);
  scene_add ("/fall/riddle-is-resized-under-it", "SIZE=700x700 " RIDDLE,
             riddle_is_resized_under_it);
  scene_add ("/fall/error-leaves-the-lesson", STILL, error_leaves_the_lesson);
  scene_add ("/fall/quit-is-clear-of-a-riddle", STEPPED "ANIMATIONS=off --daily",
             quit_is_clear_of_a_riddle);
  scene_add ("/fall/resumed-fall-is-whole", "SAVED=store/version-2 SIZE=360x640 --code AAF-KN8",
             resumed_fall_is_whole);
  scene_add ("/fall/keeps-the-focus", STILL, keeps_the_focus);
  scene_add_both ("/fall/giving-up-a-daily-asks", STEPPED "--daily", giving_up_a_daily_asks);
  return g_test_run ();
}
