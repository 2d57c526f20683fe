/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The whole reasoning of a riddle, from an empty bridge. */

#include "reasons/bridge-booklet.h"

/* The steps that it points out. */
typedef struct {
  guint32 fell;
  guint32 hinted;
} BridgeTrouble;

BridgeBooklet *bridge_walkthrough_new (const BridgeSigns *signs, BridgeTrouble trouble);

/* A new string, with a line for each step in the order in which they are settled. */
char *bridge_walkthrough_format (const BridgeSigns *signs, BridgeTrouble trouble);
