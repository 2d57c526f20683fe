/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-number-generator.h"
#include "bridge.h"

/* Asks @generator once for each step: 1 makes the upper pane hold, 0 the lower. */
Bridge *bridge_make (guint length, BridgeNumberGenerator *generator, GError **error);
Bridge *bridge_make_random (guint length, GError **error);

/* The same bridge for everyone on @date. docs/formats.md fixes the method. */
Bridge *bridge_make_daily (const GDate *date);
