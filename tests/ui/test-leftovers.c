/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What GTK would keep of a game or a dialog that has gone, where no leak checker can see it. */

#include <malloc.h>

#include "scene.h"

enum {
  N_BRIDGES = 300,
  /* GTK 4.8 would keep over 1,200 for the panes of a long bridge. */
  BYTES_PER_BRIDGE = 500,
};

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes (void);
#define count_allocated __sanitizer_get_current_allocated_bytes
#elif defined __GLIBC__
#define count_allocated() mallinfo2 ().uordblks
#else
#define count_allocated() 0
#endif

/* A write that is under way holds memory for a while, so the count waits for it. */
static gsize
count_after_bridges (guint count)
{
  for (guint i = 0; i < count; i++) {
    g_autoptr (BridgeRound) round = round_from_path (LONG_PATH, BRIDGE_SOURCE_PRACTICE);

    bridge_session_start (the_session (), round);
    wait_for_frame (GTK_WIDGET (the_window ()));
  }
  WAIT_UNTIL (!bridge_store_is_busy (the_store ()));
  return count_allocated ();
}

static void
bridges_leave_nothing (void)
{
  const gsize before = count_after_bridges (N_BRIDGES / 10);
  const gsize after = count_after_bridges (N_BRIDGES);

  g_assert_cmpuint (after, <, before + (gsize) N_BRIDGES * BYTES_PER_BRIDGE);
}

static void
report_no_count (void)
{
  g_test_skip ("this C library does not count what it has allocated");
}

static void
assert_scroller_is_forgotten (const char *name)
{
  bridge_dialogs_open (bridge_window_get_dialogs (BRIDGE_WINDOW (the_window ())), name);

  GtkWidget *scroller = find_type (wait_for_dialog (name), GTK_TYPE_SCROLLED_WINDOW);
  gpointer address = scroller;

  g_object_add_weak_pointer (G_OBJECT (scroller), (gpointer *) &scroller);
  press ("Escape");
  WAIT_UNTIL (scroller == NULL);
  g_assert_cmpuint (g_signal_handler_find (gtk_settings_get_default (), G_SIGNAL_MATCH_DATA, 0, 0,
                                           NULL, NULL, address),
                    ==, 0);
  wait_for_board ();
}

static void
dialogs_leave_no_handlers (void)
{
  assert_scroller_is_forgotten ("help");
  assert_scroller_is_forgotten ("about");
  g_object_set (gtk_settings_get_default (), "gtk-overlay-scrolling", FALSE, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (count_allocated () > 0)
    scene_add ("/leftovers/of-bridges", "ANIMATIONS=off SIZE=400x400 --bridge UDD",
               bridges_leave_nothing);
  else
    g_test_add_func ("/leftovers/of-bridges", report_no_count);
  scene_add ("/leftovers/of-dialogs", "ANIMATIONS=off --bridge UDD", dialogs_leave_no_handlers);
  return g_test_run ();
}
