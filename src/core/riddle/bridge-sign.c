/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-sign.h"

#include "riddle/bridge-bits.h"

static guint
get_width (const BridgeSign *self)
{
  return self->last - self->first + 1;
}

guint32
bridge_sign_get_steps (const BridgeSign *self)
{
  return bridge_bits_below (get_width (self)) << self->first;
}

BridgeSide
bridge_sign_get_side (const BridgeSign *self)
{
  return bridge_sign_kinds[self->kind].side;
}

gboolean
bridge_sign_adds_up (const BridgeSign *self)
{
  return bridge_sign_kinds[self->kind].adds_up;
}

gboolean
bridge_sign_is_giveaway (const BridgeSign *self)
{
  return self->kind == BRIDGE_SIGN_UPPER && (self->number == 0 || self->number == get_width (self));
}

guint
bridge_signs_count_kind (const BridgeSigns *self, BridgeSignKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->count; i++)
    count += self->signs[i].kind == kind;
  return count;
}

guint
bridge_signs_count_free_gaps (const BridgeSigns *self)
{
  guint32 spanned = 0;

  for (guint i = 0; i < self->count; i++)
    spanned |= bridge_bits_without_first (bridge_sign_get_steps (&self->signs[i]));
  return self->length - 1 - bridge_bits_count (spanned);
}

BridgeSides
bridge_sides_of_path (const Bridge *bridge)
{
  const guint32 steps = bridge_bits_below (bridge_get_length (bridge));

  return (BridgeSides){ steps, bridge_get_number (bridge) & steps };
}

BridgeSides
bridge_sides_of_letters (const char *letters)
{
  BridgeSides self = { 0 };

  for (guint step = 0; letters[step] != '\0'; step++)
    if (letters[step] == 'U' || letters[step] == 'D')
      self = bridge_sides_with (self, (BridgeCell){ step, letters[step] == 'U' });
  return self;
}

BridgeSides
bridge_sides_with (BridgeSides self, BridgeCell cell)
{
  const guint32 step = bridge_bit (cell.step);

  return bridge_sides_join (self, (BridgeSides){ step, cell.side == BRIDGE_SIDE_UP ? step : 0 });
}

BridgeSides
bridge_sides_within (BridgeSides self, guint32 steps)
{
  return (BridgeSides){ self.steps & steps, self.upper & steps };
}

gboolean
bridge_sides_have (BridgeSides self, BridgeCell cell)
{
  const guint32 on_side = cell.side == BRIDGE_SIDE_UP ? self.upper : self.steps & ~self.upper;

  return cell.step < BRIDGE_MAX_LENGTH && (on_side & bridge_bit (cell.step)) != 0;
}

gboolean
bridge_sides_include (BridgeSides self, BridgeSides part)
{
  return (bridge_sides_find_changes (self, part) & part.steps) == 0;
}

BridgeCell
bridge_sides_get_first (BridgeSides self)
{
  const guint step = bridge_bits_first (self.steps);

  return (BridgeCell){ step, self.upper & bridge_bit (step) ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN };
}

guint32
bridge_sides_find_clashes (BridgeSides self, BridgeSides other)
{
  return (self.upper ^ other.upper) & self.steps & other.steps;
}

guint32
bridge_sides_find_changes (BridgeSides self, BridgeSides other)
{
  return (self.steps ^ other.steps) | (self.upper ^ other.upper);
}

gboolean
bridge_sides_allow_giveaway (BridgeSides path)
{
  const guint32 like_next = ~(path.upper ^ (path.upper >> 1));

  return (like_next & (path.steps >> 1)) != 0;
}
