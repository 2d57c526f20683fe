/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Which earlier result a request is answered with, instead of a game. */

#include "records/bridge-ledger.h"
#include "rounds/bridge-round.h"

/*
 * That of a daily bridge that is done, or the first that the friend's score of the new round @asked
 * can be set against. NULL if there is none.
 */
const BridgeFinish *bridge_recall_result (const BridgeLedger *ledger, const BridgeRound *asked);
