/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Draws a frame round the steps or gaps that a reason takes together, with a tag of what they hold.
 */

#include "bridge-stage.h"
#include "reasons/bridge-reason.h"

void bridge_brace_draw (const BridgeStage *stage, guint32 units, BridgeAmount held);
