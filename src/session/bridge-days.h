/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How far the player has got with each day's bridge. */

#include "bridge-session.h"

typedef enum {
  BRIDGE_DAY_NEW,
  BRIDGE_DAY_BEGUN,
  BRIDGE_DAY_GAVE_UP, /* from here on, in the order of BridgeEnding */
  BRIDGE_DAY_CROSSED,
  BRIDGE_DAY_SOLVED,
  BRIDGE_DAY_CLEAN,
} BridgeDayState;

/* What the player has begun or finished that day on, or NULL. An earlier release may have chosen
 * it. */
const BridgeChallenge *bridge_day_find_challenge (const BridgeSession *session, const GDate *day);

BridgeDayState bridge_day_get_state (const BridgeSession *session, const GDate *day);

/* Of the game that was begun, which may have no signs, or else of the one that would be. */
BridgeGrade bridge_day_get_grade (const BridgeSession *session, const GDate *day);

/* Calls @update with @object when the clock moves on or the history is read, while that lives. */
void bridge_days_follow (const BridgeSession *session, GCallback update, gpointer object);
