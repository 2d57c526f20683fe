/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What can only be measured inside the game. SCENE names the part. */

#include "ear.h"
#include "figures.h"
#include "scene.h"

static struct {
  void (*snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);
  double began;
  double spent;
  GArray *work;
  GArray *whole;
  gint64 last_drawn; /* a frame counter */
  double last_painted;
} frame;

static GdkFrameClock *
get_clock (void)
{
  return gtk_widget_get_frame_clock (GTK_WIDGET (the_window ()));
}

static void
begin_frame (void)
{
  frame.began = get_milliseconds ();
  frame.spent = 0;
}

static void
end_layout (void)
{
  frame.spent = get_milliseconds () - frame.began;
}

/* The window's snapshot takes in every widget's, and leaves out the renderer. */
static void
time_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const double start = get_milliseconds ();

  frame.snapshot (widget, snapshot);
  add_value (frame.work, frame.spent + get_milliseconds () - start);
  frame.last_drawn = gdk_frame_clock_get_frame_counter (get_clock ());
}

static void
end_frame (GdkFrameClock *clock)
{
  if (frame.last_drawn != gdk_frame_clock_get_frame_counter (clock))
    return;
  frame.last_painted = get_milliseconds ();
  add_value (frame.whole, frame.last_painted - frame.began);
}

static void
time_frames (void)
{
  GtkWidgetClass *window_class = GTK_WIDGET_GET_CLASS (the_window ());

  frame.work = new_values ();
  frame.whole = new_values ();
  frame.snapshot = window_class->snapshot;
  window_class->snapshot = time_snapshot;
  g_signal_connect (get_clock (), "before-paint", begin_frame, NULL);
  g_signal_connect_after (get_clock (), "update", end_layout, NULL);
  g_signal_connect_after (get_clock (), "layout", end_layout, NULL);
  g_signal_connect (get_clock (), "after-paint", G_CALLBACK (end_frame), NULL);
}

static void
note_change (gint64 *counter)
{
  *counter = gdk_frame_clock_get_frame_counter (get_clock ());
}

/* How many frames after the key reached the game the board was first drawn again. */
static gint64
move (char letter)
{
  gint64 changed = 0;
  const gulong handler =
      g_signal_connect_swapped (the_game (), "changed", G_CALLBACK (note_change), &changed);

  robot_press ((char[]){ g_ascii_tolower (letter), '\0' });
  WAIT_UNTIL (changed > 0 && frame.last_drawn > changed);
  g_signal_handler_disconnect (the_game (), handler);
  return frame.last_drawn - changed;
}

static gboolean
is_at_rest (void)
{
  const gint64 before = frame.last_drawn;

  watch_for (120);
  return frame.last_drawn == before;
}

static void
frames (void)
{
  const char *const script = "UDDUUDUDDUR" LONG_PATH;
  guint moves = 0;
  gint64 slowest = 0;

  time_frames ();
  for (guint game = 0; game < 2; game++) {
    start_bridge (LONG_PATH, BRIDGE_SOURCE_PRACTICE);
    for (const char *letter = script; *letter != '\0'; letter++, moves++) {
      const gint64 frames_taken = move (*letter);

      slowest = MAX (slowest, frames_taken);
      WAIT_UNTIL (is_at_rest ());
    }
  }
  g_printerr ("input to the first changed frame: at most %d frame(s) in %u moves\n", (int) slowest,
              moves);
  g_printerr (
      "update, layout and snapshot in %u frames: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n",
      frame.work->len, get_percentile (frame.work, 50), get_percentile (frame.work, 99),
      get_percentile (frame.work, 100));
  g_printerr ("whole frames, with the renderer: median %.1f ms\n",
              get_percentile (frame.whole, 50));

  start_bridge (LONG_PATH, BRIDGE_SOURCE_PRACTICE);
  watch_for (2000);

  const gint64 before = gdk_frame_clock_get_frame_counter (get_clock ());
  watch_for (5000);
  g_printerr ("frames in 5 idle seconds: %d\n",
              (int) (gdk_frame_clock_get_frame_counter (get_clock ()) - before));
}

static double
await_dialog (const char *name)
{
  WAIT_UNTIL (find_dialog (name) != NULL && gtk_widget_get_width (find_dialog (name)) > 0);
  wait_for_frame (find_dialog (name));
  return get_milliseconds ();
}

static void
report (const char *what, GArray *values)
{
  g_printerr ("%s: least %.0f ms, median %.0f ms, most %.0f ms\n", what, get_percentile (values, 0),
              get_percentile (values, 50), get_percentile (values, 100));
}

static void
falls (void)
{
  g_autoptr (GArray) waits = new_values ();
  g_autoptr (GArray) delays = new_values ();

  for (guint i = 0; i < 7; i++) {
    start_bridge (LONG_PATH, BRIDGE_SOURCE_PRACTICE);
    wait_for_board ();

    const BridgeGame *shown = bridge_presenter_get_game (the_presenter ());
    const double start = get_milliseconds ();
    robot_press ("d");
    WAIT_UNTIL (bridge_game_get_state (shown) == BRIDGE_STATE_FALLEN);
    wait_for_frame (GTK_WIDGET (the_window ()));
    add_value (waits, get_milliseconds () - start);
    add_value (delays, await_dialog ("fall") - start);
    wait_for_dialog ("fall");
  }
  report ("a guess to its outcome", waits);
  report ("a wrong guess to the fall dialog", delays);
}

static gboolean
is_silent (void)
{
  ear_forget ();
  watch_for (150);
  return ear_get_heard ()->len == 0;
}

/* With no animation a move has one frame, which is the picture that its note belongs to. */
static void
sounds (void)
{
  g_autoptr (GArray) lags = new_values ();

  ear_start (g_getenv ("SERVER"), 5);
  press ("x");
  WAIT_UNTIL (ear_count_samples () > 0);
  watch_for (500);
  time_frames ();
  for (guint step = 0; step < 9; step++) {
    WAIT_UNTIL (is_silent ());

    const double start = get_milliseconds ();
    double seen = 0;
    double heard = 0;
    robot_press (LONG_PATH[step] == 'U' ? "u" : "d");
    while (seen == 0 || heard == 0) {
      g_main_context_iteration (NULL, TRUE);
      seen = seen == 0 && frame.last_painted > start ? frame.last_painted : seen;
      heard = heard == 0 && ear_get_heard ()->len > 0 ? get_milliseconds () : heard;
    }
    add_value (lags, heard - seen);
  }
  g_printerr ("%s, ", g_getenv ("SERVER"));
  report ("a picture to its sound", lags);
}

/* Every game is drawn, and every tenth has its dialogs. */
static void
games (void)
{
  for (guint game = 1; game <= 1000; game++) {
    start_bridge (LONG_PATH, BRIDGE_SOURCE_RANDOM);
    play (the_game (), "UDU");
    if (game % 10 == 0)
      await_dialog ("fall");
    play (the_game (), "R");
    wait_for_frame (GTK_WIDGET (the_window ()));
    play (the_game (), LONG_PATH);
    if (game % 10 == 0)
      await_dialog ("result");
    if (game == 100 || game % 500 == 0)
      g_printerr ("PSS after %4u games: %.1f MiB\n", game, read_pss_mebibytes ("self"));
  }
}

static void
history (void)
{
  g_autoptr (GArray) openings = new_values ();

  WAIT_UNTIL (has_history (the_session ()));
  for (guint i = 0; i < 7; i++) {
    wait_for_board ();

    const double start = get_milliseconds ();
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "statistics",
                                    NULL);
    add_value (openings, await_dialog ("statistics") - start);
    wait_for_dialog ("statistics");
    press ("Escape");
  }
  g_printerr ("%u games, ",
              bridge_ledger_get_totals (bridge_session_get_ledger (the_session ()))->games);
  report ("Statistics", openings);
}

int
main (int argc, char **argv)
{
  g_autofree char *history_setup =
      g_strdup_printf ("'XDG_DATA_HOME=%s' --length 20", g_getenv ("XDG_DATA_HOME"));

  g_test_init (&argc, &argv, NULL);
  scene_add ("/frames", "--bridge " LONG_PATH, frames);
  scene_add ("/falls", "--bridge " LONG_PATH, falls);
  scene_add ("/sounds", "ANIMATIONS=off --bridge " LONG_PATH, sounds);
  scene_add ("/games", "ANIMATIONS=off --bridge " LONG_PATH, games);
  scene_add ("/history", history_setup, history);
  return g_test_run ();
}
