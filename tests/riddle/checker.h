/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Replays a reason link by link, from the signs and the settled steps. It calls nothing in src. */

#pragma once

#include "reasons/bridge-reason.h"

/* NULL if the reason is sound and is what its technique says, or else what is wrong with it. */
const char *checker_find_fault (const BridgeReason *reason, const BridgeSigns *signs,
                                BridgeSides settled);
