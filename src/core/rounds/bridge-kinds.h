/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The kinds of play. */

#include "rounds/bridge-kind.h"

extern const BridgeKind bridge_plain_kind;
extern const BridgeKind bridge_riddle_kind;
extern const BridgeKind bridge_lesson_kind;
extern const BridgeKind bridge_run_kind;

/* NULL for any other name. */
const BridgeKind *bridge_kind_find (const char *name);
