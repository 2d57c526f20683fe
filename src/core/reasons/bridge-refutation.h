/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Suppose and Cases: the other side of a step is supposed, and followed until a sign breaks. */

#include "reasons/bridge-reason.h"

/* There always is one if the set @signs has at most three, and they settle the step of @cell. */
BridgeReason bridge_refutation_find (BridgePosition position, guint32 signs, BridgeCell cell);
