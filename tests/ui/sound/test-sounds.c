/* SPDX-License-Identifier: GPL-3.0-or-later */

/*
 * What the game asks of a real server, and what comes out of its null sink. A busy machine leaves
 * holes in a recording, so that only shows that a sound arrives. The requests show which, and when.
 */

#include <dlfcn.h>
#include <pulse/pulseaudio.h>

#include "bridge-sample.h"
#include "ear.h"
#include "scene.h"

static const double AUDIBLE = 0.04;
static const double CREAK_HERTZ = 620;
static const guint LATENCY_MS = 100;
/* Longer than the game waits for an answer before it takes a server to have hung. */
static const guint HUNG_MS = 400;

static const char *const names[] = { "upper", "lower", "creak", "glass",    "splash",
                                     "error", "stage", "win",   "flawless", "cue" };

static const struct {
  const char *sound;
  double hertz;
} notes[] = { { "lower", 523.25 }, { "upper", 783.99 }, { "error", 220 } };

static GQueue requests = G_QUEUE_INIT; /* of the names above */
static pa_operation *last_operation;

static const char *
identify (const char *name_on_server)
{
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    BridgeSample *sample = bridge_sample_load (names[i]);
    const gboolean found = g_str_equal (sample->name, name_on_server);

    bridge_sample_free (sample);
    if (found)
      return names[i];
  }
  g_error ("There is no sample “%s”", name_on_server);
}

/* The game is linked into this program, so it calls this in place of libpulse's function. */
pa_operation *
pa_context_play_sample_with_proplist (pa_context *c, const char *name, const char *dev,
                                      pa_volume_t volume, const pa_proplist *proplist,
                                      pa_context_play_sample_cb_t cb, void *userdata)
{
  typeof (pa_context_play_sample_with_proplist) *pass_on = dlsym (RTLD_NEXT, __func__);

  g_assert_cmpuint (volume, ==, PA_VOLUME_INVALID); /* so a sample always sounds the same */
  g_queue_push_tail (&requests, (gpointer) identify (name));
  g_clear_pointer (&last_operation, pa_operation_unref);
  last_operation = pass_on (c, name, dev, volume, proplist, cb, userdata);
  return last_operation != NULL ? pa_operation_ref (last_operation) : NULL;
}

/* Until then the game may take a slow server to have hung, and leave the next sound out. */
static void
await_answer (void)
{
  WAIT_UNTIL (pa_operation_get_state (last_operation) == PA_OPERATION_DONE);
}

static void
assert_nothing_asked (void)
{
  g_assert_cmpuint (requests.length, ==, 0);
}

static void
assert_plays (const char *sound)
{
  WAIT_UNTIL (!g_queue_is_empty (&requests));
  g_assert_cmpstr (g_queue_pop_head (&requests), ==, sound);
  await_answer ();
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if (g_str_equal (notes[i].sound, sound))
      ear_await (notes[i].hertz, AUDIBLE);
  if (g_str_equal (sound, "creak"))
    ear_await (CREAK_HERTZ, AUDIBLE / 4);
  ear_forget ();
}

static void
toggle_sound (void)
{
  press ("Control_L+m");
}

/* The game was started with no server, so it finds this one at its next sound, and plays that. */
static void
start_server (void)
{
  ear_start (g_getenv ("SERVER"), LATENCY_MS);
  press ("x");
  assert_plays ("error");
  WAIT_UNTIL (ear_count_samples () == G_N_ELEMENTS (names));
}

static void
panes_ring (void)
{
  start_server ();
  press ("u");
  assert_plays ("upper");
  press ("d");
  assert_plays ("lower");
  press ("x");
  assert_plays ("error");
  press ("u");
  assert_plays ("glass");
  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  press_letters ("2");
  press ("Return");
  assert_plays ("error");

  toggle_sound ();
  start_bridge ("UUU", BRIDGE_SOURCE_PRACTICE);
  press ("u");
  assert_game (CROSSING, 1, 1);
  assert_nothing_asked ();
  toggle_sound ();
  press ("x");
  assert_plays ("error");
  start_run ();
  assert_plays (bridge_get_safe_side (bridge_game_get_bridge (the_game ()), 0) == BRIDGE_SIDE_UP
                    ? "upper"
                    : "lower");
}

static void
assert_only_creaks_before (const char *outcome, const char *path)
{
  start_bridge (path, BRIDGE_SOURCE_PRACTICE);
  play (the_game (), "U");
  assert_plays ("creak");
  step_time (479);
  assert_nothing_asked ();
  step_time (1);
  assert_plays (outcome);
}

static void
wait_sounds_the_same (void)
{
  start_server ();
  assert_only_creaks_before ("upper", "UDD");
  assert_only_creaks_before ("glass", "DDD");
}

static void
run_rings_its_path_and_cue (void)
{
  start_server ();
  start_run ();

  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (the_game ()));
  for (const char *side = path; *side != '\0'; side++) {
    step_time (side == path ? 700 : 600);
    assert_plays (*side == 'U' ? "upper" : "lower");
  }
  assert_nothing_asked ();
  step_time (600);
  assert_plays ("cue");
  g_assert_true (shows ("Now cross!"));
}

static void
server_hangs_dies_and_returns (void)
{
  start_server ();
  ear_hang_server (TRUE);
  press ("x");
  WAIT_UNTIL (!g_queue_is_empty (&requests));
  watch_for (HUNG_MS);
  press_letters ("UDDU");
  assert_game (CROSSING, 4, 1);
  ear_hang_server (FALSE);
  assert_plays ("error");
  assert_nothing_asked ();

  ear_stop ();
  press_letters ("UD");
  assert_game (CROSSING, 6, 1);
  g_queue_clear (&requests); /* one may be made before the game has seen the server go */
  start_server ();
  press ("u");
  assert_plays ("upper");
}

static void
is_not_muted_with_other_games (void)
{
  ear_start (g_getenv ("SERVER"), LATENCY_MS);
  ear_mute_other_game ();
  press ("u");
  assert_plays ("upper");
}

static void
assert_has_only_its_note (const char *sound)
{
  BridgeSample *sample = bridge_sample_load (sound);
  const gint16 *frames = g_bytes_get_data (sample->frames, NULL);

  g_assert_cmpuint (sample->rate, ==, EAR_RATE);
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    g_assert_cmpint (ear_measure (frames, EAR_RATE / 10, notes[i].hertz) > AUDIBLE, ==,
                     g_str_equal (notes[i].sound, sound));
  bridge_sample_free (sample);
}

static void
notes_differ (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    assert_has_only_its_note (notes[i].sound);
  assert_has_only_its_note ("glass");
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
  scene_add ("/sounds/notes-differ", "--bridge UDD", notes_differ);
  add_for_both ("panes-ring", "ANIMATIONS=off", panes_ring);
  add_for_both ("wait-sounds-the-same", STEPPED, wait_sounds_the_same);
  add_for_both ("run-rings-its-path-and-cue", STEPPED, run_rings_its_path_and_cue);
  add_for_both ("server-hangs-dies-and-returns", "ANIMATIONS=off", server_hangs_dies_and_returns);
  add_for_both ("is-not-muted-with-other-games", "ANIMATIONS=off", is_not_muted_with_other_games);
  return g_test_run ();
}
