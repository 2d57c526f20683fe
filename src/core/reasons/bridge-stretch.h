/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What follows from a stretch sign alone. */

#include "reasons/bridge-reason.h"

/* It has no sides if nothing does. */
BridgeLink bridge_stretch_find_consequence (BridgePosition position, guint index);
