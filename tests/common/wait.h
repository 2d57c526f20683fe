/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Runs the main loop until @condition holds. The limit only ends a test that has failed. */
#define WAIT_UNTIL(condition)                         \
  G_STMT_START                                        \
  {                                                   \
    const gint64 since_ = g_get_monotonic_time ();    \
    while (!(condition))                              \
      wait_a_turn (since_, G_STRLOC ": " #condition); \
  }                                                   \
  G_STMT_END

void wait_a_turn (gint64 since, const char *condition);

/* For showing that something does not happen: the time is the subject, not a guess at a delay. */
void watch_for (guint milliseconds);

/* Called before a wait that has failed ends the test. */
extern void (*wait_failure_hook) (void);
