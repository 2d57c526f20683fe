/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-problems.h"

#include <glib/gi18n.h>

/* A source of our own, unlike an idle callback, cannot outlive those that it would call. */
struct _BridgeProblems {
  GSource source;

  BridgeProblemFunc tell;
  gpointer data;
  int raised[BRIDGE_N_PROBLEMS]; /* atomic */
  gboolean told[BRIDGE_N_PROBLEMS];
};

static const char *const messages[BRIDGE_N_PROBLEMS] = {
  [BRIDGE_PROBLEM_DAMAGED_GAME] =
      N_ ("The saved game was damaged. What could be read was kept, and the file was set aside."),
  [BRIDGE_PROBLEM_DAMAGED_HISTORY] =
      N_ ("The statistics were damaged. What could be read was kept, and the file was set aside."),
  [BRIDGE_PROBLEM_NEWER_FILE] =
      N_ ("Saved data from a newer version was left untouched. Update the game to keep saving."),
  [BRIDGE_PROBLEM_CANNOT_SAVE] =
      N_ ("Games cannot be saved: the disk is full, or access is denied. You can keep playing."),
};

static void
tell_once (BridgeProblems *self, BridgeProblem problem)
{
  if (self->told[problem] || !g_atomic_int_get (&self->raised[problem]))
    return;

  self->told[problem] = TRUE;
  self->tell (_ (messages[problem]), self->data);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  for (BridgeProblem problem = 0; problem < BRIDGE_N_PROBLEMS; problem++)
    tell_once ((BridgeProblems *) source, problem);
  return G_SOURCE_CONTINUE;
}

BridgeProblems *
bridge_problems_new (BridgeProblemFunc tell, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  BridgeProblems *self = (BridgeProblems *) g_source_new (&funcs, sizeof (BridgeProblems));

  self->tell = tell;
  self->data = data;
  g_source_attach (&self->source, NULL);
  return self;
}

void
bridge_problems_free (BridgeProblems *self)
{
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
bridge_problems_raise (BridgeProblems *self, BridgeProblem problem)
{
  g_atomic_int_set (&self->raised[problem], TRUE);
  g_source_set_ready_time (&self->source, 0);
}
