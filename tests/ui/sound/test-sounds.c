/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a real server's null sink records while the game is played. */

#include <math.h>

#include "bridge-sample.h"
#include "ear.h"
#include "scene.h"

static const double LOWER_HERTZ = 523.25;
static const double UPPER_HERTZ = 783.99;
static const double ERROR_HERTZ = 220;
static const double CREAK_HERTZ = 620;
static const double AUDIBLE = 0.04;
static const guint LATENCY_MS = 25;

static const char *const names[] = { "upper", "lower", "creak", "glass",   "splash",
                                     "error", "stage", "win",   "flawless" };

static gboolean
is_silent (void)
{
  ear_forget ();
  watch_for (700);
  return ear_get_heard ()->len == 0;
}

static void
assert_sounds_like (double hertz)
{
  const double pitches[] = { LOWER_HERTZ, UPPER_HERTZ, ERROR_HERTZ };

  for (gsize i = 0; i < G_N_ELEMENTS (pitches); i++)
    g_assert_cmpint (ear_measure (pitches[i]) > AUDIBLE, ==, pitches[i] == hertz);
  WAIT_UNTIL (is_silent ());
}

static void
toggle_sound (void)
{
  press ("Control_L+m");
}

/* The game was started with no server, so it finds this one at its next sound. */
static void
start_server (void)
{
  ear_start (g_getenv ("SERVER"), LATENCY_MS);
  press ("x");
  WAIT_UNTIL (ear_count_samples () == G_N_ELEMENTS (names));
  WAIT_UNTIL (is_silent ());
}

static void
panes_ring (void)
{
  start_server ();
  press ("u");
  assert_sounds_like (UPPER_HERTZ);
  press ("d");
  assert_sounds_like (LOWER_HERTZ);
  press ("x");
  assert_sounds_like (ERROR_HERTZ);
  press ("u");
  assert_sounds_like (0);
  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  press_letters ("2");
  press ("Return");
  assert_sounds_like (ERROR_HERTZ);

  toggle_sound ();
  start_bridge ("UUU", BRIDGE_ORIGIN_PRACTICE);
  press ("u");
  g_assert_true (is_silent ());
  toggle_sound ();
  start_run ();
  assert_sounds_like (bridge_get_safe_side (bridge_game_get_bridge (the_game ()), 0) ? UPPER_HERTZ
                                                                                     : LOWER_HERTZ);
}

typedef struct {
  double creak;
  double lower;
  double upper;
} Levels;

/* Gives FALSE if the machine was too slow for the outcome to be still unknown. */
static gboolean
hear_wait (const char *path, Levels *levels)
{
  start_bridge (path, BRIDGE_ORIGIN_PRACTICE);
  WAIT_UNTIL (is_silent ());
  play (the_game (), "U");
  levels->creak = ear_measure (CREAK_HERTZ);
  levels->lower = ear_measure (LOWER_HERTZ);
  levels->upper = ear_measure (UPPER_HERTZ);
  return bridge_suspense_is_waiting (the_suspense ());
}

static gboolean
both_waits_sound_alike (void)
{
  Levels holds;
  Levels breaks;

  if (!hear_wait ("UDD", &holds) || !hear_wait ("DDD", &breaks))
    return FALSE;

  const double difference = fabs (holds.creak - breaks.creak) + fabs (holds.lower - breaks.lower) +
                            fabs (holds.upper - breaks.upper);

  g_test_message ("The creak is at %f, and the waits differ by %f", holds.creak, difference);
  return holds.creak > AUDIBLE / 4 && difference < holds.creak / 20;
}

/* A hole in a recording shifts the rest of the creak, so a pair that differs is recorded again. A
 * sound that gave the outcome away would differ in every pair. */
static void
wait_sounds_the_same (void)
{
  start_server ();
  WAIT_UNTIL (both_waits_sound_alike ());
}

static void
server_hangs_dies_and_returns (void)
{
  start_server ();
  ear_hang_server (TRUE);
  press ("x");
  watch_for (400);
  press_letters ("UDDU");
  assert_game (CROSSING, 4, 1);
  ear_hang_server (FALSE);
  assert_sounds_like (ERROR_HERTZ);

  ear_stop ();
  press_letters ("UD");
  assert_game (CROSSING, 6, 1);
  watch_for (300);
  start_server ();
  press ("u");
  assert_sounds_like (UPPER_HERTZ);
}

static void
files_are_gentle (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    BridgeSample *sample = bridge_sample_load (names[i]);
    const gint16 *frames = g_bytes_get_data (sample->frames, NULL);
    const gsize count = g_bytes_get_size (sample->frames) / sizeof *frames;
    int peak = 0;

    for (gsize j = 0; j < count; j++)
      peak = MAX (peak, ABS (frames[j]));
    g_assert_cmpint (peak, >, G_MAXINT16 / 10);
    g_assert_cmpint (peak, <=, G_MAXINT16 / 2 + 1);
    g_assert_cmpint (frames[0] | frames[count - 1], ==, 0);
    g_assert_cmpfloat ((double) count / sample->rate, <, 1.3);
    bridge_sample_free (sample);
  }
}

static void
add_for_both (const char *name, const char *setup, Scene scene)
{
  const char *const servers[] = { "pulseaudio", "pipewire" };

  for (gsize i = 0; i < G_N_ELEMENTS (servers); i++) {
    g_autofree char *path = g_strdup_printf ("/sounds/%s/%s", name, servers[i]);
    g_autofree char *line = g_strdup_printf ("SERVER=%s %s --bridge " LONG_PATH, servers[i], setup);

    scene_add (path, line, scene);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/sounds/files-are-gentle", "--bridge UDD", files_are_gentle);
  add_for_both ("panes-ring", "ANIMATIONS=off", panes_ring);
  add_for_both ("wait-sounds-the-same", "", wait_sounds_the_same);
  add_for_both ("server-hangs-dies-and-returns", "ANIMATIONS=off", server_hangs_dies_and_returns);
  return g_test_run ();
}
