/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-sign-lanes.h"

#include <stdlib.h>

static int
compare_signs (const void *left, const void *right)
{
  const BridgeSign *one = left;
  const BridgeSign *other = right;

  if (bridge_sign_get_side (one) != bridge_sign_get_side (other))
    return bridge_sign_get_side (one) == BRIDGE_SIDE_UP ? -1 : 1;
  if (one->first != other->first)
    return (int) one->first - (int) other->first;
  return one->last != other->last ? (int) one->last - (int) other->last
                                  : (int) one->kind - (int) other->kind;
}

static guint32
find_shared_steps (const BridgeSign *one, const BridgeSign *other)
{
  if (one->last < other->first || other->last < one->first ||
      bridge_sign_get_side (one) != bridge_sign_get_side (other))
    return 0;
  return bridge_sign_get_steps (one) & bridge_sign_get_steps (other);
}

gboolean
bridge_signs_have_room (const BridgeSigns *self, const BridgeSign *sign)
{
  guint32 taken = 0;

  for (guint i = 0; i < self->count; i++) {
    const guint32 shared = find_shared_steps (sign, &self->signs[i]);

    if ((shared & taken) != 0 || (shared != 0 && compare_signs (sign, &self->signs[i]) == 0))
      return FALSE;
    taken |= shared;
  }
  return self->count < BRIDGE_MAX_SIGNS;
}

/* In order, at most one earlier sign reaches over this one. */
static guint
find_free_lane (const BridgeSigns *self, guint index)
{
  for (guint i = 0; i < index; i++) {
    if (self->signs[i].lane == 0 && find_shared_steps (&self->signs[i], &self->signs[index]) != 0)
      return 1;
  }
  return 0;
}

void
bridge_signs_arrange (BridgeSigns *self)
{
  /* No two signs compare equal, so every sort gives the same order. */
  qsort (self->signs, self->count, sizeof (BridgeSign), compare_signs);
  for (guint i = 0; i < self->count; i++)
    self->signs[i].lane = find_free_lane (self, i);
}
