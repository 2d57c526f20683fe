/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-challenge.h"

const GDate *
bridge_challenge_get_day (const BridgeChallenge *self)
{
  return self->source == BRIDGE_SOURCE_DAY ? &self->day : NULL;
}

gboolean
bridge_challenge_is_shared (const BridgeChallenge *self)
{
  return self->source == BRIDGE_SOURCE_CODE || self->source == BRIDGE_SOURCE_DAY;
}

guint32
bridge_challenge_get_key (const BridgeChallenge *self)
{
  return self->seed * BRIDGE_N_FAMILIES + self->kind->family;
}

gboolean
bridge_challenge_matches (const BridgeChallenge *self, const BridgeChallenge *other)
{
  const gboolean two_days = self->source == BRIDGE_SOURCE_DAY && other->source == BRIDGE_SOURCE_DAY;

  return bridge_challenge_get_key (self) == bridge_challenge_get_key (other) &&
         (!two_days || g_date_compare (&self->day, &other->day) == 0);
}
