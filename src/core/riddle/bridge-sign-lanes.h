/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds room for signs beside the bridge. */

#pragma once

#include "riddle/bridge-sign.h"

/* Whether the sign is new, and no step would lie under more than two on its side. */
gboolean bridge_signs_have_room (const BridgeSigns *self, const BridgeSign *sign);
/* Puts the signs in order, and each in the nearest lane that is free. */
void bridge_signs_arrange (BridgeSigns *self);
