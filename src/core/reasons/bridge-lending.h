/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Subtract and Pairs: one sign tells what a part of another holds, and so what its rest does. */

#include "reasons/bridge-reason.h"

BridgeReason bridge_lending_find (BridgePosition position, guint lender, guint borrower);
