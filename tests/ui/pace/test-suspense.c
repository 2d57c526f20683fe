/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wait on a guess, and the one moment that ends it. */

#include "bridge-deck.h"
#include "bridge-pane.h"
#include "scene.h"

static char *
read_window (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_WIDGET (the_window ()));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    g_string_append_printf (
        text, "%s %d %d %g %s\n", G_OBJECT_TYPE_NAME (widget), gtk_widget_is_focus (widget),
        BRIDGE_IS_PANE (widget) ? (int) bridge_pane_get_look (BRIDGE_PANE (widget)) : 0,
        gtk_widget_get_opacity (widget),
        GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "");
  }
  return g_string_free (text, FALSE);
}

/* The main loop does not run between the move and the reading, so the wait cannot end. */
static char *
read_wait (const char *path, const char *moves)
{
  start_bridge (path, BRIDGE_ORIGIN_PRACTICE);
  play (the_game (), moves);
  g_assert_true (bridge_suspense_is_waiting (the_suspense ()));
  g_object_set (the_session (), "assist", TRUE, NULL);

  char *text = read_window ();
  g_object_set (the_session (), "assist", FALSE, NULL);
  press ("r");
  return text;
}

static void
wait_tells_nothing (void)
{
  g_free (read_wait ("UUU", "U"));
  WAIT_UNTIL (!shows ("Game replaced"));

  g_autofree char *holds = read_wait ("UUD", "UU");
  WAIT_UNTIL (!shows ("Game replaced"));
  g_autofree char *breaks = read_wait ("UDD", "UU");
  g_assert_cmpstr (holds, ==, breaks);
}

static void
note_window (char **text)
{
  g_assert_cmpint (
      bridge_pane_get_look (BRIDGE_PANE (find_pane ((BridgeCell){ 0, BRIDGE_SIDE_DOWN }))), ==,
      BRIDGE_PANE_BROKE);
  *text = read_window ();
}

static void
all_changes_at_one_moment (void)
{
  g_autofree char *at_outcome = NULL;

  g_signal_connect_swapped (bridge_suspense_get_game (the_suspense ()), "fell",
                            G_CALLBACK (note_window), &at_outcome);
  play (the_game (), "D");
  g_assert_cmpint (bridge_game_get_state (the_game ()), ==, BRIDGE_STATE_FALLEN);
  g_assert_true (shows ("Step 1 of 3") && !shows ("Retry"));
  WAIT_UNTIL (at_outcome != NULL);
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
  g_assert_false (bridge_suspense_is_waiting (the_suspense ()));
  assert_taken_text (read_board (), "O../.O.");
  play (the_game (), "D");
  g_assert_true (bridge_suspense_is_waiting (the_suspense ()));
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
    g_assert_false (bridge_suspense_is_waiting (the_suspense ()));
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
  scene_add ("/suspense/wait-tells-nothing", "--bridge UDD", wait_tells_nothing);
  scene_add ("/suspense/all-changes-at-one-moment", "--bridge UDD", all_changes_at_one_moment);
  scene_add ("/suspense/known-steps-have-no-wait", "--bridge UDD", known_steps_have_no_wait);
  scene_add ("/suspense/next-move-ends-the-wait", "--bridge UUDUD", next_move_ends_the_wait);
  scene_add ("/suspense/animations-off", "ANIMATIONS=off --bridge " LONG_PATH, nothing_moves);
  if (gtk_check_version (4, 22, 0) == NULL)
    scene_add ("/suspense/reduced-motion", "--bridge " LONG_PATH, with_reduced_motion);
  return g_test_run ();
}
