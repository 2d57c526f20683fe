/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A riddle on the board: its signs and its time. */

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

#include "bridge-board.h"
#include "bridge-counter.h"
#include "bridge-deck.h"
#include "bridge-mark-speech.h"
#include "bridge-note.h"
#include "bridge-pane.h"
#include "bridge-plate.h"
#include "bridge-play-view.h"
#include "signs.h"

/*
 * Its signs, in order:  upper  1-2: 2   2-6: 2   3-4: 1
 *                       turns  1-3: 1   3-8: 4
 */
#define EASY_PATH "UUDUDDUD"
#define EASY STEPPED "--grade easy --bridge " EASY_PATH
#define LONG STEPPED "SIZE=360x360 --grade medium --bridge " LONG_PATH

static GBytes *
picture (GtkWidget *widget)
{
  wait_for_frame (widget);
  return take_pixels (widget);
}

static gboolean
looks_like (GtkWidget *widget, GBytes *earlier)
{
  g_autoptr (GBytes) now = picture (widget);

  return g_bytes_equal (now, earlier);
}

static guint
count_unseen (void)
{
  guint count = 0;

  for (guint i = 0; i < the_signs ()->count; i++)
    count += !is_seen (find_sign (i));
  for (guint i = 0; i < 2 * the_signs ()->length; i++)
    count += !is_seen (find_pane ((BridgeCell){ i / 2, i % 2 }));
  return count;
}

static void
assert_spans_its_columns (guint index)
{
  GtkWidget *deck = find (BRIDGE_TYPE_DECK);
  const BridgeSign *sign = &the_signs ()->signs[index];
  const graphene_rect_t plate = get_bounds (find_sign (index), deck);
  graphene_rect_t steps =
      get_bounds (find_pane ((BridgeCell){ sign->first, BRIDGE_SIDE_UP }), deck);
  const graphene_rect_t last =
      get_bounds (find_pane ((BridgeCell){ sign->last, BRIDGE_SIDE_DOWN }), deck);

  graphene_rect_union (&steps, &last, &steps);
  g_assert_cmpfloat_with_epsilon (plate.origin.x, steps.origin.x, 3);
  g_assert_cmpfloat_with_epsilon (plate.origin.x + plate.size.width,
                                  steps.origin.x + steps.size.width, 3);
  if (sign->kind == BRIDGE_SIGN_UPPER)
    g_assert_cmpfloat (plate.origin.y + plate.size.height, <, steps.origin.y);
  else
    g_assert_cmpfloat (plate.origin.y, >, steps.origin.y + steps.size.height);
  for (guint i = 0; i < index; i++) {
    const graphene_rect_t other = get_bounds (find_sign (i), deck);

    g_assert_false (graphene_rect_intersection (&plate, &other, NULL));
  }
}

static void
signs_span_their_columns (void)
{
  const GtkRequisition sizes[] = { { 360, 360 }, { 701, 533 }, { 1380, 860 } };

  mark ("DUUDDUDUUUDDDUDUUDUD");
  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++) {
    resize_window (sizes[size].width, sizes[size].height);
    for (guint i = 0; i < the_signs ()->count; i++)
      assert_spans_its_columns (i);
  }
}

static void
daily_is_seen_whole (void)
{
  g_assert_cmpuint (the_signs ()->length, ==, 12);
  g_assert_cmpuint (count_unseen (), ==, 0);
  for (guint i = 0; i < 2 * 12; i++) {
    press ("h");
    wait_for_frame (GTK_WIDGET (the_window ()));
    g_assert_cmpuint (count_unseen (), ==, 0);
  }
}

static int
measure_digit (void)
{
  return gtk_widget_get_height (find_type (find_sign (0), GTK_TYPE_LABEL));
}

static void
assert_targets_are_large (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (find (BRIDGE_TYPE_PLAY_VIEW));

  for (guint i = 0; i < widgets->len; i++) {
    const graphene_rect_t bounds = get_bounds (widgets->pdata[i], widgets->pdata[i]);

    if (GTK_IS_BUTTON (widgets->pdata[i]) &&
        gtk_widget_get_ancestor (widgets->pdata[i], BRIDGE_TYPE_NOTE) == NULL)
      g_assert_cmpfloat (MIN (bounds.size.width, bounds.size.height), >=, 44);
  }
}

static void
sizes_go_by_the_text (void)
{
  const int usual = measure_digit ();

  assert_targets_are_large ();
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 16.5", NULL);
  WAIT_UNTIL (measure_digit () > usual * 14 / 10);
  wait_for_frame (get_front ());
  assert_targets_are_large ();
  for (guint i = 0; i < the_signs ()->count; i++)
    assert_spans_its_columns (i);
}

static void
long_riddle_fills_the_view (void)
{
  GtkWidget *board = find (BRIDGE_TYPE_BOARD);
  graphene_rect_t puzzle = get_bounds (find_sign (0), board);

  g_assert_cmpuint (count_unseen (), ==, 0);
  for (guint i = 0; i < the_signs ()->count; i++) {
    const graphene_rect_t sign = get_bounds (find_sign (i), board);

    graphene_rect_union (&puzzle, &sign, &puzzle);
  }
  g_assert_cmpfloat (puzzle.size.height, >, 0.8 * gtk_widget_get_height (board));
}

static void
counter_covers_no_sign (void)
{
  GtkWidget *board = find (BRIDGE_TYPE_BOARD);
  GtkWidget *counter = find (BRIDGE_TYPE_COUNTER);
  GtkAdjustment *scrolling = bridge_board_get_vadjustment (BRIDGE_BOARD (board));

  for (int y = 200; y >= 0; y -= 10) {
    gtk_adjustment_set_value (scrolling, y);
    wait_for_frame (board);
    for (guint i = 0; i < the_signs ()->count && gtk_widget_get_opacity (counter) > 0; i++)
      g_assert_cmpfloat (get_bounds (find_sign (i), counter).origin.y, >,
                         gtk_widget_get_height (counter));
  }
  g_assert_cmpfloat (gtk_widget_get_opacity (counter), ==, 1);
}

static void
scrolls_in_less_room (void)
{
  GtkWidget *lowest = find_sign (7);

  g_assert_false (is_seen (lowest));
  point_at (find_pane ((BridgeCell){ 3, BRIDGE_SIDE_UP }));
  for (guint i = 0; i < 6; i++)
    robot_scroll (TRUE);
  WAIT_UNTIL (is_seen (lowest));
}

static void
stays_where_it_was_scrolled (void)
{
  GtkWidget *last = find_pane ((BridgeCell){ 19, BRIDGE_SIDE_UP });

  resize_window (360, 640);
  point_at (find_pane ((BridgeCell){ 3, BRIDGE_SIDE_UP }));
  robot_set_key ("Shift_L", TRUE);
  for (guint i = 0; i < 12; i++)
    robot_scroll (TRUE);
  robot_set_key ("Shift_L", FALSE);
  WAIT_UNTIL (is_seen (last));
  resize_window (360, 600);
  g_assert_true (is_seen (last));
}

static void
focus_sign_by_tab (guint index)
{
  for (guint tabs = 0; get_focus () != find_sign (index); tabs++) {
    g_assert_cmpuint (tabs, <, 40);
    press ("Tab");
  }
}

static void
view_follows_the_focus (void)
{
  focus_sign_by_tab (0);
  for (guint i = 0; i < the_signs ()->count; i++) {
    g_assert_true (get_focus () == find_sign (i));
    WAIT_UNTIL (is_seen (get_focus ()));
    press ("Tab");
  }
  WAIT_UNTIL (BRIDGE_IS_PANE (get_focus ()) && is_seen (get_focus ()));
  for (guint i = 0; i < BRIDGE_MAX_LENGTH + 2; i++)
    press ("Right");
  g_assert_true (get_focus () == find_pane ((BridgeCell){ 19, BRIDGE_SIDE_UP }));
  WAIT_UNTIL (is_seen (get_focus ()));
}

static void
view_follows_a_hint (void)
{
  guint lit = 0;

  mark ("UDDUUDUDDDUUUDUDDU");
  press ("h");
  for (guint i = 0; i < the_signs ()->count; i++)
    if (gtk_widget_has_css_class (find_sign (i), "lit")) {
      WAIT_UNTIL (is_seen (find_sign (i)));
      lit++;
    }
  g_assert_cmpuint (lit, >, 0);
  press ("Home");
  WAIT_UNTIL (is_seen (find_pane ((BridgeCell){ 1, BRIDGE_SIDE_UP })));
}

/* The steps that have a beam of light in the gap between their two panes. */
static char *
read_beam (void)
{
  GtkWidget *signboard = gtk_widget_get_parent (find_sign (0));
  GString *steps = g_string_new (NULL);
  g_autoptr (GBytes) pixels = picture (signboard);
  const guint32 *argb = g_bytes_get_data (pixels, NULL);

  for (guint step = 0; step < the_signs ()->length; step++) {
    const graphene_rect_t pane =
        get_bounds (find_pane ((BridgeCell){ step, BRIDGE_SIDE_DOWN }), signboard);
    const int at = (int) pane.origin.y * gtk_widget_get_width (signboard) +
                   (int) (pane.origin.x + pane.size.width / 2);

    g_string_append_c (steps, argb[at] != 0 ? '#' : '.');
  }
  return g_string_free (steps, FALSE);
}

static void
sign_lights_its_steps (void)
{
  assert_taken_text (read_beam (), "........");
  point_at (find_sign (1));
  assert_taken_text (read_beam (), ".#####..");
  g_assert_true (shows ("Of steps 2 to 6, exactly 2 are upper."));
  point_at (find_text (get_front (), "Cross"));
  assert_taken_text (read_beam (), "........");
  g_assert_false (shows ("Of steps"));

  click_widget (find_sign (3));
  point_at (find_text (get_front (), "Cross"));
  assert_taken_text (read_beam (), "###.....");
  g_assert_true (shows ("Steps 1 to 3 have exactly 1 turn from one side to the other."));
  press ("Tab");
  assert_taken_text (read_beam (), "..######");
  g_assert_true (shows ("Steps 3 to 8 have exactly 4 turns"));
  press ("u");
  assert_taken_text (read_beam (), "........");
}

/* A dialog closes as the round changes, and so uncovers a sign of the last one. */
static void
sign_is_uncovered_as_its_riddle_goes (void)
{
  const Spot sign = locate (find_sign (1));

  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  robot_move (sign);
  deliver_events ();
  press ("Return");
  wait_for_board ();
  g_assert_null (the_riddle ());
  g_assert_false (shows ("Of steps"));
}

/* The dialog hands the focus back to that sign, when the new round has no signs. */
static void
sign_is_focused_as_its_riddle_goes (void)
{
  focus_sign_by_tab (1);
  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  press ("Return");
  wait_for_board ();
  g_assert_null (the_riddle ());
  g_assert_false (shows ("Of steps"));
}

/* GTK may keep a widget for a while after it has left the window. */
static void
kept_signboard_follows_no_more (void)
{
  g_autoptr (GtkWidget) signboard = g_object_ref (gtk_widget_get_parent (find_sign (0)));

  start_bridge ("UDD", BRIDGE_SOURCE_PRACTICE);
  g_assert_null (bridge_follower_get_presenter (signboard));
}

static void
settled_sign_fades (void)
{
  g_autoptr (GBytes) fresh = picture (find_sign (0));

  press_letters ("UC");
  assert_game (CROSSING, 1, 1);
  assert_signs (".....");
  click_pane (3, 'D');
  click_pane (4, 'U');
  assert_signs ("..s..");
  g_assert_true (looks_like (find_sign (0), fresh));
  click_pane (2, 'U');
  assert_signs ("s.ss.");
  g_assert_false (looks_like (find_sign (0), fresh));
}

static gboolean
has_cross (GtkWidget *sign)
{
  g_autoptr (GPtrArray) parts = list_widgets (sign);

  return gtk_widget_has_css_class (parts->pdata[parts->len - 1], "untrue");
}

/* Step 5 is lower, but no sign can tell that from one mark. */
static void
contradiction_goes_by_the_marks (void)
{
  click_pane (5, 'U');
  assert_signs (".....");
  click_pane (3, 'D');
  click_pane (4, 'D');
  assert_signs ("..x..");
  g_assert_true (has_cross (find_sign (2)));
  click_pane (3, 'U');
  assert_signs ("..s..");
  g_assert_false (has_cross (find_sign (2)));
}

static void
fall_lights_signs_and_keeps_marks (void)
{
  mark ("..U..D.U");
  press_letters ("UUC");
  wait_for_outcome ();
  step_time (530);
  wait_for_dialog ("fall");
  g_assert_true (gtk_widget_has_css_class (find_sign (3), "lit") && is_seen (find_sign (3)));
  g_assert_false (gtk_widget_has_css_class (find_sign (4), "lit"));
  g_assert_true (shows ("The lit sign could have told you step 3"));
  press ("r");
  assert_game (CROSSING, 0, 2);
  assert_marks ("UUD..D.U");
  assert_signs ("s..sx");
}

static gboolean
shows_a_time (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_WIDGET (the_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]) &&
        g_regex_match_simple ("\\d:\\d\\d", gtk_label_get_text (widgets->pdata[i]), 0, 0))
      return TRUE;
  return FALSE;
}

/* Whether anything in the window, seen or spoken, has the number of the sign over steps 1 to 2. */
static gboolean
tells_a_sign (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_WIDGET (the_window ()));
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *name = read_accessible (widgets->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL);
    g_autofree char *more =
        read_accessible (widgets->pdata[i], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

    g_string_append_printf (words, "%s %s %s ", name, more,
                            gtk_widget_get_tooltip_text (widgets->pdata[i]) ?: "");
  }
  return strstr (words->str, "Steps 1 to 2") != NULL || shows ("Steps 1 to 2") ||
         find_text (find_sign (0), "2") != NULL;
}

static void
pass_time (guint milliseconds, gboolean readable)
{
  g_autofree char *spoken = bridge_speak_of_signs (the_riddle (), 0);
  g_autofree char *sign = read_accessible (find_sign (0), GTK_ACCESSIBLE_PROPERTY_LABEL);

  g_assert_cmpint (spoken != NULL, ==, readable);
  g_assert_cmpint (strstr (sign, "all upper") != NULL, ==, readable);
  g_assert_cmpint (tells_a_sign (), ==, readable);
  g_assert_cmpint (find_text (find_sign (0), "?") == NULL, ==, readable);
  step_time (milliseconds);
}

static void
look_away_for (guint milliseconds)
{
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  gtk_window_present (other);
  WAIT_UNTIL (!gtk_window_is_active (the_window ()));
  gtk_widget_activate_action (GTK_WIDGET (the_window ()), "play.hint", NULL);
  g_assert_cmpuint (bridge_round_get_finish (BRIDGE_ROUND (the_riddle ())).hints, ==, 1);
  pass_time (milliseconds, FALSE);
  gtk_window_destroy (other);
  gtk_window_present (the_window ());
  WAIT_UNTIL (gtk_window_is_active (the_window ()));
}

static void
time_runs_while_signs_can_be_read (void)
{
  press_letters ("HH");
  pass_time (61000, TRUE);
  press ("F1");
  wait_for_dialog ("help");
  pass_time (100000, FALSE);
  close_dialog ();
  point_at (find_sign (0));
  look_away_for (200000);
  press ("F10");
  WAIT_UNTIL (GTK_IS_POPOVER (get_front ()));
  pass_time (15000, TRUE);
  press ("Escape");
  wait_for_board ();
  stumble ();
  open_dialog ("fall");
  pass_time (20000, TRUE);
  look_away_for (300000);
  play (the_game (), "R" EASY_PATH);
  g_assert_false (shows_a_time ());
  step_time (9000);
  wait_for_dialog ("result");
  /* And what was left of a second went by while the test waited for the guard. */
  g_assert_true (shows ("Time: 1:37"));
  g_assert_true (tells_a_sign ());
}

/* From the X server, which has what GTK left there frame by frame. */
static GBytes *
read_screen (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (the_window ());
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  wait_for_frame (window);

  const graphene_rect_t area = get_bounds (widget, window);
  XImage *image = XGetImage (GDK_SURFACE_XDISPLAY (surface), GDK_SURFACE_XID (surface), 0,
                             (int) area.origin.y + 6, gdk_surface_get_width (surface),
                             (int) area.size.height - 6, AllPlanes, ZPixmap);
  GBytes *pixels = g_bytes_new (image->data, (gsize) image->bytes_per_line * image->height);
  XDestroyImage (image);
  return pixels;
}

static void
changed_note_leaves_no_specks (void)
{
  GtkWidget *note = find (BRIDGE_TYPE_NOTE);

  point_at (find_pane ((BridgeCell){ 0 })); /* and not at a sign, which the note would read */
  for (guint i = 0; i < 4; i++) {
    press ("h");

    g_autoptr (GBytes) patched = read_screen (note);
    gtk_widget_set_opacity (note, 0);
    wait_for_frame (note);
    gtk_widget_set_opacity (note, 1);

    g_autoptr (GBytes) whole = read_screen (note);
    g_assert_true (g_bytes_equal (patched, whole));
  }
}

static char *
list_known (void)
{
  GString *known = g_string_new (NULL);

  for (guint i = 0; i < 2 * the_signs ()->length; i++) {
    const BridgePaneLook look =
        bridge_pane_get_state (BRIDGE_PANE (find_pane ((BridgeCell){ i / 2, i % 2 }))).look;

    if (look == BRIDGE_PANE_KNOWN || look == BRIDGE_PANE_NEXT_KNOWN)
      g_string_append_printf (known, "%u%c", i / 2 + 1, "DU"[i % 2]);
  }
  return g_string_free (known, FALSE);
}

static void
known_panes_were_trodden (void)
{
  mark ("....D");
  press_letters ("HHHH");
  choose_from_menu ("Show Known Panes");
  wait_for_board ();
  assert_taken_text (list_known (), "");
  press_letters ("UUUCR");
  assert_taken_text (list_known (), "1U2U3D");
  g_assert_false (bridge_round_is_assisted (BRIDGE_ROUND (the_riddle ())));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/riddle/signs-span-their-columns", LONG, signs_span_their_columns);
  scene_add ("/riddle/daily-is-seen-whole", "CLOCK=2026-12-27T12:00:00 SIZE=700x660 --daily",
             daily_is_seen_whole);
  scene_add ("/riddle/sizes-go-by-the-text", LONG, sizes_go_by_the_text);
  scene_add ("/riddle/long-riddle-fills-the-view", STEPPED "--grade hard --bridge " LONG_PATH,
             long_riddle_fills_the_view);
  scene_add ("/riddle/counter-covers-no-sign", LONG, counter_covers_no_sign);
  scene_add ("/riddle/scrolls-in-less-room", LONG, scrolls_in_less_room);
  scene_add ("/riddle/stays-where-it-was-scrolled", LONG, stays_where_it_was_scrolled);
  scene_add_both ("/riddle/view-follows-the-focus", LONG, view_follows_the_focus);
  scene_add ("/riddle/view-follows-a-hint", LONG, view_follows_a_hint);
  scene_add ("/riddle/sign-lights-its-steps", EASY, sign_lights_its_steps);
  scene_add_both ("/riddle/sign-is-uncovered-as-its-riddle-goes", EASY,
                  sign_is_uncovered_as_its_riddle_goes);
  scene_add_both ("/riddle/sign-is-focused-as-its-riddle-goes", EASY,
                  sign_is_focused_as_its_riddle_goes);
  scene_add ("/riddle/kept-signboard-follows-no-more", EASY, kept_signboard_follows_no_more);
  scene_add ("/riddle/settled-sign-fades", EASY, settled_sign_fades);
  scene_add ("/riddle/contradiction-goes-by-the-marks", EASY, contradiction_goes_by_the_marks);
  scene_add ("/riddle/fall-lights-signs-and-keeps-marks", EASY, fall_lights_signs_and_keeps_marks);
  scene_add ("/riddle/time-runs-while-signs-can-be-read", EASY, time_runs_while_signs_can_be_read);
  scene_add ("/riddle/no-specks/english", "ANIMATIONS=off " EASY, changed_note_leaves_no_specks);
  scene_add ("/riddle/no-specks/korean", "ANIMATIONS=off LANG=ko_KR.UTF-8 " EASY,
             changed_note_leaves_no_specks);
  scene_add ("/riddle/known-panes-were-trodden", EASY, known_panes_were_trodden);
  return g_test_run ();
}
