/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "wait.h"

enum {
  LIMIT_SECONDS = 30,
  POLL_MS = 5
};

void (*wait_failure_hook) (void);

static gboolean
ring (gpointer rung)
{
  *(gboolean *) rung = TRUE;
  return G_SOURCE_CONTINUE;
}

void
wait_a_turn (gint64 since, const char *condition)
{
  gboolean rung = FALSE;
  const guint alarm = g_timeout_add_full (G_PRIORITY_LOW, POLL_MS, ring, &rung, NULL);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
  if (g_get_monotonic_time () - since < LIMIT_SECONDS * G_TIME_SPAN_SECOND)
    return;
  if (wait_failure_hook != NULL)
    wait_failure_hook ();
  g_error ("Waited in vain at %s", condition);
}

void
watch_for (guint milliseconds)
{
  gboolean rung = FALSE;
  const guint alarm = g_timeout_add (milliseconds, ring, &rung);

  while (!rung)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}
