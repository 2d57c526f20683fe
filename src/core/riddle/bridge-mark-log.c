/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-mark-log.h"

BridgeMarkLog
bridge_mark_log_new (void)
{
  return (BridgeMarkLog){ .states = g_array_set_size (
                              g_array_new (FALSE, TRUE, sizeof (BridgeSides)), 1) };
}

void
bridge_mark_log_clear (BridgeMarkLog *self)
{
  g_clear_pointer (&self->states, g_array_unref);
}

BridgeSides
bridge_mark_log_get (const BridgeMarkLog *self)
{
  return g_array_index (self->states, BridgeSides, self->now);
}

void
bridge_mark_log_amend (BridgeMarkLog *self, BridgeSides marks)
{
  g_array_set_size (self->states, self->now);
  g_array_append_val (self->states, marks);
}

void
bridge_mark_log_add (BridgeMarkLog *self, BridgeSides marks)
{
  self->now++;
  bridge_mark_log_amend (self, marks);
}

int
bridge_mark_log_find (const BridgeMarkLog *self, BridgeWay way, guint32 steps)
{
  const BridgeSides now = bridge_mark_log_get (self);

  for (int i = self->now + way; i >= 0 && i < (int) self->states->len; i += way)
    if (bridge_sides_find_changes (now, g_array_index (self->states, BridgeSides, i)) & steps)
      return i;
  return -1;
}
