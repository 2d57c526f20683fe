/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wait on a guess, and the one moment that ends it. */

#include "bridge-deck.h"
#include "bridge-pane.h"
#include "scene.h"

/* All that the eye or a screen reader could tell two windows apart by, but for the pixels. */
static char *
read_window (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_WIDGET (the_window ()));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];
    g_autofree char *name = read_accessible (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
    g_autofree char *description = read_accessible (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

    g_string_append_printf (
        text, "%s %d %d %g %s [%s] [%s]\n", G_OBJECT_TYPE_NAME (widget),
        gtk_widget_is_focus (widget),
        BRIDGE_IS_PANE (widget) ? (int) bridge_pane_get_state (BRIDGE_PANE (widget)).look : 0,
        gtk_widget_get_opacity (widget),
        GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "", name, description);
  }
  return g_string_free (text, FALSE);
}

static GBytes *
take_still_picture (void)
{
  GtkWidget *window = GTK_WIDGET (the_window ());

  /* Hiding the deck skips its motion to the end, where the two waits can be compared. */
  GtkWidget *deck = find_type (window, BRIDGE_TYPE_DECK);
  gtk_widget_set_child_visible (deck, FALSE);
  gtk_widget_set_child_visible (deck, TRUE);
  wait_for_frame (window);
  wait_for_frame (window);
  return take_pixels (find_type (window, BRIDGE_TYPE_FOLLOWER));
}

/* Whatever the path, it gets the same signs, and the same pencil mark. */
static void
start_riddle (const char *path)
{
  static const BridgeSigns signs = {
    .length = 6,
    .grade = BRIDGE_GRADE_EASY,
    .count = 2,
    .signs = { { BRIDGE_SIGN_UPPER, 0, 1, .number = 1 }, { BRIDGE_SIGN_TURNS, 0, 2, .number = 1 } },
  };
  g_autofree char *padded = g_strconcat (path, "UDU", NULL);
  BridgeRequest request = { bridge_session_get_today (the_session ()),
                            .challenge = { BRIDGE_KIND_RIDDLE, .grade = BRIDGE_GRADE_EASY } };

  g_assert_true (bridge_request_read_path (&request, padded, NULL));

  g_autoptr (BridgeRound) round = bridge_request_begin (&request);
  BridgeRiddle *riddle = BRIDGE_RIDDLE (round);

  *(BridgeSigns *) bridge_riddle_get_signs (riddle) = signs;
  bridge_marks_toggle (bridge_riddle_get_marks (riddle), (BridgeCell){ 2, BRIDGE_SIDE_DOWN }, NULL);
  bridge_session_start (the_session (), round);
  wait_for_board ();
}

static char *
read_wait (const char *path, const char *moves, GBytes **pixels)
{
  if (g_getenv ("SIGNS") != NULL)
    start_riddle (path);
  else
    start_bridge (path, BRIDGE_SOURCE_PRACTICE);
  play (the_game (), moves);
  step_time (479);
  g_assert_true (is_waiting ());
  g_object_set (the_session (), "assist", TRUE, NULL);
  WAIT_UNTIL (!shows ("Game put aside"));

  char *text = read_window ();
  *pixels = take_still_picture ();
  g_object_set (the_session (), "assist", FALSE, NULL);
  step_time (1);
  g_assert_false (is_waiting ());
  return text;
}

static void
wait_tells_nothing (void)
{
  g_autoptr (GBytes) holding = NULL;
  g_autoptr (GBytes) breaking = NULL;
  g_autoptr (GBytes) elsewhere = NULL;

  g_free (read_wait ("UUU", "UD", &elsewhere));
  g_autofree char *holds = read_wait ("UUD", "UU", &holding);
  g_autofree char *breaks = read_wait ("UDD", "UU", &breaking);

  g_assert_nonnull (strstr (holds, "Step 2, upper, next"));
  g_assert_cmpstr (holds, ==, breaks);
  g_assert_true (g_bytes_equal (holding, breaking));
  g_assert_false (g_bytes_equal (holding, elsewhere));
}

static void
note_stage (GString *log, const char *stage)
{
  g_string_append_printf (log, "%s ", stage);
}

static void
note_property (GString *log, const GParamSpec *property)
{
  note_stage (log, property->name);
}

static void
note_event (GString *log, BridgeEvent event)
{
  note_stage (log, event == BRIDGE_EVENT_FELL ? "fell" : "event");
}

static void
note_change (GString *log)
{
  note_stage (log, "changed");
}

/* The handlers are connected in the reverse of the order that they must be called in. */
static void
told_in_stages (void)
{
  g_autoptr (GString) log = g_string_new (NULL);

  play (the_game (), "D");
  g_signal_connect_swapped (the_presenter (), "happened", G_CALLBACK (note_event), log);
  g_signal_connect_swapped (the_presenter (), "changed", G_CALLBACK (note_change), log);
  g_signal_connect_swapped (the_presenter (), "notify", G_CALLBACK (note_property), log);
  step_time (480);
  g_assert_cmpstr (log->str, ==, "phase progress changed fell ");
  g_signal_handlers_disconnect_by_data (the_presenter (), log);

  step_time (529);
  g_assert_cmpint (bridge_presenter_get_phase (the_presenter ()), ==, BRIDGE_PHASE_FALLING);
  g_assert_null (find_dialog ("fall"));
  step_time (1);
  wait_for_dialog ("fall");
}

static void
note_window (char **text, BridgeEvent event)
{
  if (event != BRIDGE_EVENT_FELL)
    return;
  g_assert_cmpint (
      bridge_pane_get_state (BRIDGE_PANE (find_pane ((BridgeCell){ 0, BRIDGE_SIDE_DOWN }))).look,
      ==, BRIDGE_PANE_BROKE);
  *text = read_window ();
}

static void
all_changes_at_one_moment (void)
{
  g_autofree char *at_outcome = NULL;

  g_signal_connect_swapped (the_presenter (), "happened", G_CALLBACK (note_window), &at_outcome);
  play (the_game (), "D");
  g_assert_cmpint (bridge_game_get_state (the_game ()), ==, BRIDGE_STATE_FALLEN);
  g_assert_true (shows ("Step 1 of 3") && !shows ("Retry"));
  step_time (480);
  g_assert_nonnull (strstr (at_outcome, "Fell at step 1"));
  g_assert_nonnull (strstr (at_outcome, "Retry (R)"));
  press ("r");
  assert_game (CROSSING, 0, 2);
}

static void
known_steps_have_no_wait (void)
{
  play (the_game (), "UUR");
  play (the_game (), "UD");
  g_assert_false (is_waiting ());
  assert_taken_text (read_board (), "O../.O.");
  play (the_game (), "D");
  g_assert_true (is_waiting ());
}

static void
next_move_ends_the_wait (void)
{
  press ("space");
  press ("Return");
  press ("d");
  click_pane (4, 'U');
  assert_game (CROSSING, 4, 1);
  g_assert_false (shows ("[ERROR]"));
}

static GBytes *
picture_deck (void)
{
  wait_for_frame (GTK_WIDGET (the_window ()));
  return take_pixels (find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_DECK));
}

static void
nothing_moves (void)
{
  for (const char *letter = "UDDUUUR"; *letter != '\0'; letter++) {
    play (the_game (), (char[]){ *letter, '\0' });
    g_assert_false (is_waiting ());
    if (bridge_game_get_state (the_game ()) == BRIDGE_STATE_FALLEN)
      wait_for_dialog ("fall");

    g_autoptr (GBytes) first = picture_deck ();
    watch_for (80);
    g_autoptr (GBytes) later = picture_deck ();
    g_assert_true (g_bytes_equal (first, later));
  }
}

static void
with_reduced_motion (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-interface-reduced-motion", 1, NULL);
  nothing_moves ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/suspense/wait-tells-nothing", STEPPED "--bridge UDD", wait_tells_nothing);
  scene_add ("/suspense/wait-tells-nothing-in-a-riddle", STEPPED "SIGNS=yes --bridge UDD",
             wait_tells_nothing);
  scene_add ("/suspense/told-in-stages", STEPPED "--bridge UDD", told_in_stages);
  scene_add ("/suspense/all-changes-at-one-moment", STEPPED "--bridge UDD",
             all_changes_at_one_moment);
  scene_add ("/suspense/known-steps-have-no-wait", "--bridge UDD", known_steps_have_no_wait);
  scene_add ("/suspense/next-move-ends-the-wait", "--bridge UUDUD", next_move_ends_the_wait);
  scene_add ("/suspense/animations-off", "ANIMATIONS=off --bridge " LONG_PATH, nothing_moves);
  if (gtk_check_version (4, 22, 0) == NULL)
    scene_add ("/suspense/reduced-motion", "--bridge " LONG_PATH, with_reduced_motion);
  return g_test_run ();
}
