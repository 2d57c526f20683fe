/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* history.txt on the disk. */

#include <glib/gstdio.h>

#include "disk/bridge-problems.h"
#include "formats/bridge-merge.h"
#include "records/bridge-ledger.h"

enum {
  BRIDGE_MAX_HISTORY_BYTES = 128 << 20 /* over a million games */
};

typedef struct {
  char *path;
  gboolean ready; /* it has been read, and could take more lines when it was like @stamp */
  GStatBuf stamp;
} BridgeHistoryFile;

/* Whether it is as the last visit left it. Not while a visit is under way. */
gboolean bridge_history_file_is_as_left (const BridgeHistoryFile *self);

/* One visit to the file. It shares nothing with the rest of the game, so a thread can make it. */
typedef struct {
  gboolean clear;
  gboolean merge;        /* the news are another computer's, and take their places by date */
  gboolean never_append; /* no saved game has the news, to mend a line that a kill cuts short */
  BridgeHistory *news;   /* to add after any clearing, unless the file turns out to have them */

  BridgeLedger *ledger;  /* of the file, if it had to be read */
  BridgeGain gain;       /* of a merge */
  gboolean was_damaged;  /* and has been mended */
  BridgeProblem problem; /* why the changes were not made, if they were not */
} BridgeHistoryVisit;

/*
 * Blocks. Reads the file if it is not as it was left, mends it, and makes the changes. Visits from
 * different programs take turns.
 */
void bridge_history_file_visit (BridgeHistoryFile *self, BridgeHistoryVisit *visit);

/* Blocks. Enters what can be read of the history.txt in @directory, and mends nothing. */
BridgeFileHealth bridge_history_file_peek (const char *directory, BridgeLedger *ledger);
