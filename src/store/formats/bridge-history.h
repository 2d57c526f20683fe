/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What history.txt holds, as docs/formats.md describes it. */

#include "formats/bridge-health.h"
#include "records/bridge-ledger.h"

typedef struct {
  GArray *finishes; /* BridgeFinish, oldest first */
  GArray *friends;  /* BridgeFriend */
} BridgeHistory;

BridgeHistory *bridge_history_new (void);
BridgeHistory *bridge_history_new_from_ledger (const BridgeLedger *ledger);
void bridge_history_free (BridgeHistory *self);

/* Passes over a score that is none, or is of another family than @challenge. */
void bridge_history_add_friend (BridgeHistory *self, const BridgeChallenge *challenge,
                                const BridgeScore *score);

gboolean bridge_history_is_empty (const BridgeHistory *self);
void bridge_history_extend (BridgeHistory *self, const BridgeHistory *later);

/* Enters what @ledger does not have yet, and adds that to @entered too, which may be NULL. */
void bridge_history_enter (const BridgeHistory *self, BridgeLedger *ledger, BridgeHistory *entered);
void bridge_history_enter_friends (const BridgeHistory *self, BridgeLedger *ledger,
                                   BridgeHistory *entered);

/* One line, all the lines, and a whole file. */
char *bridge_history_format_finish (const BridgeFinish *finish);
char *bridge_history_format_lines (const BridgeHistory *self);
char *bridge_history_format (const BridgeHistory *self);

gboolean bridge_history_can_append (const GString *text);

/* Adds every line of @text that can be read, and cuts that up. */
BridgeDiagnosis bridge_history_parse (BridgeHistory *self, GString *text);
/* The read_line of a BridgeFormat with such lines. */
gboolean bridge_history_parse_line (gpointer history, const char *const *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BridgeHistory, bridge_history_free)
