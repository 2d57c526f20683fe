/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The links that the sign with this @index gives. Each function gives BRIDGE_CLAIM_NONE if there is
 * none. */

#include "reasons/bridge-reason.h"

/* What follows from the sign by Count, Straight, Zigzag, Ends or Stretch. Its sides must never
 * change, because Expert's signs depend on them: see docs/signs.md. */
BridgeLink bridge_link_find_consequence (BridgePosition position, guint index);

/* Why the sign cannot be met. */
BridgeLink bridge_link_find_break (BridgePosition position, guint index);
