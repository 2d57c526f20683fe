/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A hint in words that teach. */

#include "reasons/bridge-hint.h"

/* A new string of whole sentences, or NULL if there is no hint. */
char *bridge_hint_explain (const BridgeHint *hint, const BridgeSigns *signs);
