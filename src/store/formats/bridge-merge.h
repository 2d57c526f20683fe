/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Makes one history of two, the same whichever is added to which. docs/formats.md has the rules. */

#include "formats/bridge-history.h"

/* A game that was here in part, as a run that has gone on since, counts as gained. */
typedef struct {
  guint games;
  guint friends;
} BridgeGain;

BridgeGain bridge_history_merge (BridgeHistory *self, const BridgeHistory *theirs);
