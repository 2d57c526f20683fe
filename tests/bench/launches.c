/* SPDX-License-Identifier: GPL-3.0-or-later */

/*
 * Starts programs in turn and watches them from outside, so that all are measured alike.
 * Usage: launches ROUNDS NAME COMMAND [NAME COMMAND]...
 * The one that $WATCH_IDLE names is also left alone for a while, and its wake-ups are counted.
 */

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>

#include "figures.h"

enum {
  SETTLE_MS = 700,
  /* GLib's spare threads end after 15 seconds. */
  LONG_SETTLE_MS = 17000,
  IDLE_MS = 5000,
  GIVE_UP_MS = 60000,
};

typedef struct {
  const char *name;
  const char *command;
  GArray *milliseconds;
  GArray *ratios;
  GArray *mebibytes;
  guint64 wake_ups;
} Subject;

/* The screen is black, and the window manager puts a window in the middle. */
static gboolean
is_drawn (Display *display)
{
  Screen *screen = DefaultScreenOfDisplay (display);
  XImage *image = XGetImage (display, RootWindowOfScreen (screen), WidthOfScreen (screen) / 2,
                             HeightOfScreen (screen) / 2, 1, 1, AllPlanes, ZPixmap);
  const gboolean drawn = (XGetPixel (image, 0, 0) & 0xffffff) != 0;

  XDestroyImage (image);
  return drawn;
}

static void
await_screen (Display *display, gboolean drawn)
{
  const double start = get_milliseconds ();

  while (is_drawn (display) != drawn) {
    g_assert_cmpfloat (get_milliseconds () - start, <, GIVE_UP_MS);
    g_usleep (1000);
  }
}

static guint64
watch_idle (const char *process)
{
  g_usleep (LONG_SETTLE_MS * G_TIME_SPAN_MILLISECOND);

  const guint64 before = count_wake_ups (process);
  g_usleep (IDLE_MS * G_TIME_SPAN_MILLISECOND);
  return count_wake_ups (process) - before;
}

static gboolean
is_watched (const Subject *subject)
{
  return g_strcmp0 (g_getenv ("WATCH_IDLE"), subject->name) == 0;
}

/* Round 0 warms the caches, and is the one to be watched while idle. */
static void
launch (Display *display, Subject *subject, guint round)
{
  g_auto (GStrv) arguments = NULL;

  g_assert_true (g_shell_parse_argv (subject->command, NULL, &arguments, NULL));
  await_screen (display, FALSE);

  const double start = get_milliseconds ();
  g_autoptr (GSubprocess) child =
      g_subprocess_newv ((const char *const *) arguments, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  await_screen (display, TRUE);

  const double drawn = get_milliseconds ();
  g_usleep (SETTLE_MS * G_TIME_SPAN_MILLISECOND);
  if (round > 0) {
    add_value (subject->milliseconds, drawn - start);
    add_value (subject->mebibytes, read_pss_mebibytes (g_subprocess_get_identifier (child)));
  } else if (is_watched (subject)) {
    subject->wake_ups = watch_idle (g_subprocess_get_identifier (child));
  }
  g_subprocess_send_signal (child, SIGTERM);
  g_subprocess_wait (child, NULL, NULL);
}

/* A shared machine changes its pace from one minute to the next, but seldom within a round. */
static void
relate_to_first (Subject *subject, const Subject *first)
{
  for (guint round = 0; round < first->milliseconds->len; round++)
    add_value (subject->ratios, g_array_index (subject->milliseconds, double, round) /
                                    g_array_index (first->milliseconds, double, round));
}

static void
report (const Subject *subject)
{
  g_print ("%-24s first frame %4.0f ms, %.2f x the first (quartiles %.2f, %.2f)   PSS %5.1f MiB",
           subject->name, get_percentile (subject->milliseconds, 50),
           get_percentile (subject->ratios, 50), get_percentile (subject->ratios, 25),
           get_percentile (subject->ratios, 75), get_percentile (subject->mebibytes, 50));
  if (is_watched (subject))
    g_print ("   %" G_GUINT64_FORMAT " wake-ups in %d s", subject->wake_ups, IDLE_MS / 1000);
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  Display *display = XOpenDisplay (NULL);
  const int count = (argc - 2) / 2;

  g_assert_true (display != NULL && count > 0);

  const guint rounds = (guint) g_ascii_strtoull (argv[1], NULL, 10);
  Subject *subjects = g_new0 (Subject, count);
  for (int i = 0; i < count; i++)
    subjects[i] = (Subject){ argv[2 + 2 * i], argv[3 + 2 * i], new_values (),
                             new_values (),   new_values (),   0 };
  for (guint round = 0; round <= rounds; round++)
    for (int i = 0; i < count; i++)
      launch (display, &subjects[i], round);
  for (int i = 0; i < count; i++)
    relate_to_first (&subjects[i], &subjects[0]);
  for (int i = 0; i < count; i++)
    report (&subjects[i]);
  g_free (subjects);
  return EXIT_SUCCESS;
}
