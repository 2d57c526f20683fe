/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The player's records, counting the Memory Runs that wait, which the ledger does not have yet. */

#include "formats/bridge-save.h"
#include "records/bridge-ledger.h"

/* Of BridgeFinish, oldest first: the last @most, of which those that wait come last. */
GArray *bridge_standings_list_runs (const BridgeLedger *ledger, const BridgeSave *save, guint most);

guint bridge_standings_get_best_run (const BridgeLedger *ledger, const BridgeSave *save);

/* What @round is up against. */
BridgeStakes bridge_standings_weigh (const BridgeLedger *ledger, const BridgeSave *save,
                                     const BridgeRound *round);

/* Takes back a record that the ledger has given @finish, if a run that waits has got as far. */
void bridge_standings_rank (const BridgeLedger *ledger, const BridgeSave *save,
                            BridgeFinish *finish);
