/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Finds the plainest reason that a position has. It never sees the path. */

#include "reasons/bridge-reason.h"

/* It takes no more signs than their grade allows. The known steps must fit all of them. */
BridgeReason bridge_reason_find (BridgePosition position);
