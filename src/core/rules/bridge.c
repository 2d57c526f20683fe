/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/bridge.h"

#include <glib/gi18n.h>

#include "rules/bridge-error.h"

struct _Bridge {
  guint length;
  guint32 upper_steps;
};

/**
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: whether a bridge can have this length
 */
gboolean
bridge_check_length (guint64 length, GError **error)
{
  if (length < BRIDGE_MIN_LENGTH || length > BRIDGE_MAX_LENGTH)
    return bridge_refuse_argument (error, _ ("The bridge length must be a number from 3 to 20."));

  return TRUE;
}

/**
 * @upper_steps: bit n is set when the upper pane of step n holds
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: (transfer full) (nullable): a bridge, or %NULL for a bad length
 */
Bridge *
bridge_new (guint length, guint32 upper_steps, GError **error)
{
  if (!bridge_check_length (length, error))
    return NULL;

  Bridge *self = g_atomic_rc_box_new (Bridge);
  self->length = length;
  self->upper_steps = upper_steps & ((1U << length) - 1);
  return self;
}

/**
 * @number: from bridge_get_number()
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: (transfer full) (nullable): the bridge, or %NULL if none has this number
 */
Bridge *
bridge_new_from_number (guint32 number, GError **error)
{
  return bridge_new (bridge_length_of_number (number), number, error);
}

Bridge *
bridge_ref (Bridge *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
bridge_unref (Bridge *self)
{
  g_atomic_rc_box_release (self);
}

guint
bridge_get_length (const Bridge *self)
{
  return self->length;
}

BridgeSide
bridge_get_safe_side (const Bridge *self, guint step)
{
  g_return_val_if_fail (step < self->length, BRIDGE_SIDE_DOWN);

  return (self->upper_steps >> step) & 1U ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN;
}

/**
 * Returns: a number below 2^21 that differs for every bridge: the path's bits under a leading 1
 */
guint32
bridge_get_number (const Bridge *self)
{
  return (1U << self->length) | self->upper_steps;
}

guint
bridge_length_of_number (guint32 number)
{
  return g_bit_storage (number) - 1;
}

BridgeSide
bridge_side_opposite (BridgeSide side)
{
  return side == BRIDGE_SIDE_UP ? BRIDGE_SIDE_DOWN : BRIDGE_SIDE_UP;
}

char
bridge_side_to_letter (BridgeSide side)
{
  return side == BRIDGE_SIDE_UP ? 'U' : 'D';
}
