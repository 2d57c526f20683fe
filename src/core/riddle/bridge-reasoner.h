/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds what a few signs settle between them. The solver and the maker of signs both rest on it. */

#pragma once

#include "riddle/bridge-tally.h"

typedef struct {
  guint32 steps;
  guint group_size; /* no more signs than this are taken at once */
  guint count;
  BridgeFillings ways[BRIDGE_MAX_SIGNS]; /* to make each sign true on an empty bridge */
} BridgeReasoner;

/* All that one group of signs settles. */
typedef struct {
  guint32 signs; /* none if nothing was found */
  guint width;   /* how many open steps they span */
  BridgeSides sides;
} BridgeFinding;

void bridge_reasoner_init (BridgeReasoner *self, const BridgeSigns *signs, guint group_size);

/* The open steps that have one side in every path that these signs allow. */
BridgeSides bridge_reasoner_combine (const BridgeReasoner *self, guint32 signs,
                                     BridgeSides settled);
/* The easiest group that settles a wanted step. The order is part of docs/signs.md. */
BridgeFinding bridge_reasoner_find (const BridgeReasoner *self, BridgeSides settled,
                                    guint32 wanted);
/* The settled steps, with all that follows from them. */
BridgeSides bridge_reasoner_settle (const BridgeReasoner *self, BridgeSides settled);

gboolean bridge_reasoner_can_finish (const BridgeSigns *signs, guint group_size);
