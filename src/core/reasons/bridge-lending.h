/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Subtract and Pairs: other signs tell what parts of one hold, and so what its rest does. */

#include "reasons/bridge-reason.h"

BridgeReason bridge_lending_find (BridgePosition position, guint borrower, guint most_lenders);
