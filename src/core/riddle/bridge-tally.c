/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-tally.h"

#include "riddle/bridge-bits.h"

/* Of all that can be counted in its steps. */
BridgeTally
bridge_tally_of_sign (const BridgeSign *sign, BridgeSignKind kind)
{
  const guint32 steps = bridge_sign_get_steps (sign);

  return (BridgeTally){ kind, steps & steps >> bridge_sign_kinds[kind].reach };
}

guint32
bridge_tally_get_steps (BridgeTally self)
{
  return self.units | self.units << bridge_sign_kinds[self.kind].reach;
}

static guint
count (BridgeTally tally, guint32 upper)
{
  return bridge_sign_kinds[tally.kind].measure (upper, tally.units);
}

BridgeFillings
bridge_fillings_list (const BridgeSign *sign, BridgeSides known)
{
  const guint32 steps = bridge_sign_get_steps (sign);
  BridgeFillings all = { .open = steps & ~known.steps };

  g_return_val_if_fail (bridge_bits_count (steps) <= BRIDGE_MAX_SIGN_WIDTH, all);

  for (guint32 upper = 0; upper <= steps; upper += bridge_bit (sign->first))
    if (bridge_sides_agree (known, (BridgeSides){ steps, upper }))
      all.upper[all.count++] = upper;
  return all;
}

static BridgeFillings
keep (const BridgeFillings *self, BridgeTally tally, guint number)
{
  BridgeFillings kept = { .open = self->open };

  for (guint i = 0; i < self->count; i++)
    if (count (tally, self->upper[i]) == number)
      kept.upper[kept.count++] = self->upper[i];
  return kept;
}

BridgeFillings
bridge_fillings_list_true (const BridgeSign *sign, BridgeSides known)
{
  const BridgeFillings all = bridge_fillings_list (sign, known);

  return keep (&all, bridge_tally_of_sign (sign, sign->kind), sign->number);
}

BridgeRange
bridge_fillings_measure (const BridgeFillings *self, BridgeTally tally)
{
  BridgeRange range = { BRIDGE_MAX_SIGN_WIDTH, 0 };

  for (guint i = 0; i < self->count; i++) {
    range.least = MIN (range.least, count (tally, self->upper[i]));
    range.most = MAX (range.most, count (tally, self->upper[i]));
  }
  return range;
}

BridgeSides
bridge_fillings_pick (const BridgeFillings *self, BridgeTally tally, guint number)
{
  return (BridgeSides){ self->open, keep (self, tally, number).upper[0] & self->open };
}

BridgeSides
bridge_fillings_settle (const BridgeFillings *self, BridgeTally tally, guint number)
{
  const BridgeFillings kept = keep (self, tally, number);
  guint32 alike = kept.count > 0 ? kept.open : 0;

  for (guint i = 1; i < kept.count; i++)
    alike &= ~(kept.upper[i] ^ kept.upper[0]);
  return (BridgeSides){ alike, kept.upper[0] & alike };
}

guint
bridge_sign_measure (const BridgeSign *self, guint32 upper)
{
  return count (bridge_tally_of_sign (self, self->kind), upper);
}

gboolean
bridge_sign_allows (const BridgeSign *self, BridgeSides sides)
{
  return bridge_fillings_list_true (self, sides).count > 0;
}
