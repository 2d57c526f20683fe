/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Reasons in words that need no picture. What is not const is a new string. */

#include "reasons/bridge-reason.h"

const char *bridge_technique_get_name (BridgeTechnique technique);

/* Such as "at least 2 turns". */
char *bridge_amount_describe (BridgeAmount amount);

/* Such as "steps 2, 3 and 5", and "step 2 is upper and steps 3 and 5 are lower". NULL for none. */
char *bridge_steps_describe (guint32 steps);
char *bridge_sides_describe (BridgeSides sides);

/* Names its technique and says what to try, but not what that finds. */
char *bridge_reason_invite (const BridgeReason *self);

char *bridge_link_explain (const BridgeLink *self, const BridgeSigns *signs);
