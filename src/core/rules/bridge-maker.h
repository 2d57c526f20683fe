/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Makes bridges: from a generator, or by chance. */

#include "rules/bridge-number-generator.h"
#include "rules/bridge.h"

Bridge *bridge_make (guint length, BridgeNumberGenerator *generator, GError **error);
Bridge *bridge_make_random (guint length, GError **error);

guint32 bridge_hash_text (const char *text);
