/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a riddle adds to its game, and how that is saved. */

#include "riddle/bridge-sign.h"

typedef struct {
  BridgeSides pencil;
  guint32 hinted; /* a bit for each hint that was paid for */
  guint milliseconds;
} BridgeProgress;

void bridge_progress_append_notes (const BridgeProgress *self, GString *line);

/* Gives FALSE for @notes that cannot be of a bridge of this @length. */
gboolean bridge_progress_read_notes (BridgeProgress *self, const char *const *notes, guint length);
