/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The result: what it shows at once, what its details hold, and where it leads. */

#include "habits.h"

static void
assert_fits (GtkWidget *result)
{
  if (needs_scrolling (result))
    g_error ("The result scrolls, for a game of kind %u and %u steps", the_challenge ().kind,
             bridge_game_get_length (the_game ()));
  g_assert_cmpint (gtk_widget_get_height (result), <=, 660);
}

static void
every_kind_fits (void)
{
  const guint lengths[] = { 3, 11, 20 };
  const GDate sunday = date_from_text ("2027-01-03");

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++) {
    start_bridge (&LONG_PATH[20 - lengths[i]], BRIDGE_SOURCE_RANDOM);
    assert_fits (win_game ());
    begin_riddle (&LONG_PATH[20 - MAX (lengths[i], BRIDGE_MIN_RIDDLE_LENGTH)], BRIDGE_GRADE_HARD);
    assert_fits (win_game ());
    start_run ();
    assert_fits (end_run_after (lengths[i]));
  }
  begin_day (0);
  assert_fits (win_game ());
  begin_challenge (bridge_challenge_of_day (&sunday));
  assert_fits (win_game ());
  activate_action ("lesson");
  assert_fits (win_game ());
}

static void
fullest_fits (void)
{
  const char *const scores[] = { "👣 1 · 💡 12 · ⏱️ 1:02:03",
                                 "👣 1 · 💡 11 · ⏱️ 1:02:03" };

  begin_riddle ("UUUUUUUUUUUUUUUUUUUU", BRIDGE_GRADE_EASY);
  win_game ();
  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++) {
    g_autofree char *message = g_strdup_printf (
        "🧩⭐\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n%s\nHS9-H3W",
        scores[i]);

    paste_here (message);
    WAIT_UNTIL (shows (i == 0 ? "Hints: 12" : "Hints: 11"));
    assert_fits (wait_for_dialog ("result"));
  }
  seek_and_click ("Share");
  WAIT_UNTIL (shows ("Message copied."));
  WAIT_UNTIL (!needs_scrolling (get_front ()));
}

static void
map_wraps_evenly (void)
{
  const char *const maps[][2] = {
    { "UDDUUDUDDD", "O..OO.O.../.OO..O.OOO" },
    { "UDDUUDUDDDU", "O..OO./.OO..O O...O/.OOO." },
    { LONG_PATH, "O..OO.O.../.OO..O.OOO OOO.O..O.O/...O.OO.O." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++) {
    start_bridge (maps[i][0], BRIDGE_SOURCE_RANDOM);
    assert_taken_text (read_map (win_game ()), maps[i][1]);
  }
}

static guint
count_buttons (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (find_dialog ("result"));
  guint count = 0;

  for (guint i = 0; i < widgets->len; i++)
    count += GTK_IS_BUTTON (widgets->pdata[i]) &&
             gtk_widget_get_ancestor (widgets->pdata[i], ADW_TYPE_HEADER_BAR) == NULL;
  return count;
}

static void
details_hold_the_rest (void)
{
  play (the_game (), "UUR");
  win_game ();
  g_assert_true (shows ("Perfect Memory!"));
  g_assert_cmpuint (count_buttons (), ==, 2);
  g_assert_false (shows ("FAC-0WN") || shows ("Copy"));
  open_details ();
  g_assert_false (gtk_label_get_wrap (GTK_LABEL (find_text (get_front (), "FAC-0WN"))));
  seek_and_click ("Copy the Map");
  assert_taken_text (
      read_clipboard (),
      "Final result\n[ O |   |   ]\n[   | O | O ]\n\nResult: Success\nTotal attempts: 2\n");
  g_assert_true (shows ("It shows the path."));
  seek_and_click ("Cross Again");
  wait_for_board ();
  assert_game (CROSSING, 0, 1);
  win_game ();
  g_assert_true (shows ("A replay does not count"));
}

static void
riddle_speaks_of_reasoning (void)
{
  BridgeRiddle *riddle = the_riddle ();

  step_time (151000);
  bridge_riddle_ask_for_hint (riddle);
  win_game ();
  g_assert_true (shows ("Grade: Medium · Hints: 1 · Time: 2:31") && shows ("Total attempts: 1") &&
                 shows ("you reasoned your way across"));
  click ("Share");

  g_autofree char *message = read_clipboard ();
  g_assert_true (g_str_has_prefix (
      message, "Bridge Crossing 2026-12-25\n🔥 1-day streak\n🧩⭐⭐ Medium\n"));
  g_assert_nonnull (strstr (message, "👣 1 · Hints 💡 1 · Time ⏱️ 2:31\nQ2M-3VA"));
  g_assert_true (shows ("1-day streak") && shows ("Next bridge in 11 h 58 min · Hard"));
  g_assert_true (find_text (get_front (), "Solved") != NULL &&
                 find_text (get_front (), "Dec 19, 2026 · New") != NULL);
  open_details ();
  g_assert_false (shows ("luck") || shows ("Luck") || shows ("Par ") || shows ("guess"));
}

static void
take_main_action (const char *label, BridgeKind kind)
{
  g_assert_nonnull (find_text (get_focus (), label));
  click (label);
  wait_for_board ();
  g_assert_true (the_challenge ().kind == kind);
  g_assert_false (bridge_game_is_over (the_game ()));
}

static void
another_is_of_the_same_kind (void)
{
  win_game ();
  take_main_action ("Another Riddle", BRIDGE_KIND_RIDDLE);
  g_assert_true (shows ("15 steps · Easy"));
  start_run ();
  end_run_after (4);
  take_main_action ("Another Run", BRIDGE_KIND_RUN);

  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);
  play (the_game (), "U");
  activate_action ("lesson");
  win_game ();
  g_assert_cmpuint (count_buttons (), ==, 2);
  take_main_action ("Continue", BRIDGE_KIND_PLAIN);
  assert_game (CROSSING, 1, 1);
}

#define STILL STEPPED "ANIMATIONS=off "

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/result/every-kind-fits/english", STILL, every_kind_fits);
  scene_add ("/result/every-kind-fits/korean", STILL "LANG=ko_KR.UTF-8", every_kind_fits);
  scene_add ("/result/fullest-fits", STILL, fullest_fits);
  scene_add ("/result/map-wraps-evenly", STILL, map_wraps_evenly);
  scene_add ("/result/details-hold-the-rest", STILL "--code FAC-0WN", details_hold_the_rest);
  scene_add ("/result/riddle-speaks-of-reasoning", STILL "--daily", riddle_speaks_of_reasoning);
  scene_add ("/result/another-is-of-the-same-kind", STILL "--grade easy --length 15",
             another_is_of_the_same_kind);
  return g_test_run ();
}
