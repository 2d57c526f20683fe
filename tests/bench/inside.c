/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What can only be measured inside the game. Pick a part with SCENE=/frames, /games or /history. */

#include "bridge-deck.h"
#include "figures.h"
#include "scene.h"

static struct {
  void (*snapshot) (GtkWidget *widget, GtkSnapshot *snapshot);
  double began;
  double spent;
  GArray *work;
  GArray *whole;
  gint64 last_drawn; /* a frame counter */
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
  if (frame.last_drawn == gdk_frame_clock_get_frame_counter (clock))
    add_value (frame.whole, get_milliseconds () - frame.began);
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
  for (guint game = 0; game < 5; game++) {
    start_bridge (LONG_PATH, BRIDGE_ORIGIN_PRACTICE);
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

  start_bridge (LONG_PATH, BRIDGE_ORIGIN_PRACTICE);
  watch_for (4000);

  const gint64 before = gdk_frame_clock_get_frame_counter (get_clock ());
  watch_for (10000);
  g_printerr ("frames in 10 idle seconds: %d\n",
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
falls (void)
{
  g_autoptr (GArray) delays = new_values ();

  for (guint i = 0; i < 20; i++) {
    const double start = get_milliseconds ();

    robot_press ("d");
    add_value (delays, await_dialog ("fall") - start);
    wait_for_dialog ("fall");
    press ("r");
    wait_for_board ();
  }
  g_printerr ("wrong key to the fall dialog: median %.0f ms, worst %.0f ms\n",
              get_percentile (delays, 50), get_percentile (delays, 100));
}

static void
games (void)
{
  for (guint game = 1; game <= 1000; game++) {
    start_bridge (LONG_PATH, BRIDGE_ORIGIN_RANDOM);
    play (the_game (), "UDU");
    await_dialog ("fall");
    play (the_game (), "R" LONG_PATH);
    await_dialog ("result");
    if (game == 10 || game == 100 || game % 500 == 0)
      g_printerr ("PSS after %4u games: %.1f MiB\n", game, read_pss_mebibytes ("self"));
  }
}

static void
history (void)
{
  g_autoptr (GArray) endings = new_values ();
  g_autoptr (GArray) openings = new_values ();
  const double shown = get_milliseconds ();
  const guint count =
      bridge_statistics_get_totals (bridge_session_get_statistics (the_session ()))->games;
  const double loaded = get_milliseconds ();

  for (guint i = 0; i < 11; i++) {
    start_bridge (LONG_PATH, BRIDGE_ORIGIN_RANDOM);

    double start = get_milliseconds ();
    play (the_game (), LONG_PATH);
    add_value (endings, await_dialog ("result") - start);
    wait_for_dialog ("result");
    start = get_milliseconds ();
    bridge_dialog_director_open (bridge_window_get_director (BRIDGE_WINDOW (the_window ())),
                                 "statistics");
    add_value (openings, await_dialog ("statistics") - start);
    press ("Escape");
    wait_for_dialog ("result");
  }

  const double first = g_array_index (openings, double, 0);
  g_printerr (
      "%7u games: read in %.0f ms; result in %.0f ms; statistics in %.0f ms (first time %.0f)\n",
      count, loaded - shown, get_percentile (endings, 50), get_percentile (openings, 50), first);
}

int
main (int argc, char **argv)
{
  g_autofree char *history_setup =
      g_strdup_printf ("ANIMATIONS=off 'XDG_DATA_HOME=%s' --length 20", g_getenv ("XDG_DATA_HOME"));

  g_test_init (&argc, &argv, NULL);
  scene_add ("/frames", "--bridge " LONG_PATH, frames);
  scene_add ("/falls", "--bridge " LONG_PATH, falls);
  scene_add ("/games", "ANIMATIONS=off --bridge " LONG_PATH, games);
  scene_add ("/history", history_setup, history);
  return g_test_run ();
}
