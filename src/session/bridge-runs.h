/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The player's Memory Runs, with those that wait, which the ledger does not have yet. */

#include "bridge-store.h"

/* Of BridgeFinish, oldest first: the last @most, of which those that wait come last. */
GArray *bridge_runs_list (const BridgeStore *store, guint most);

/* The ledger's, with the best run of all but the round with the id @except, if that is not 0. */
BridgeTally bridge_runs_get_tally (const BridgeStore *store, guint64 except);

/* Takes back a record that the ledger has given @finish, if a run that waits has got as far. */
void bridge_runs_rank (const BridgeStore *store, BridgeFinish *finish);
