/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One try at a riddle: deals signs until they settle the path, and drops those to spare. */

#pragma once

#include "making/bridge-sign-deck.h"

/* It begins with those of the @earlier signs that share no step with the deck's first. The result
 * has no grade if it is easier than the deck's, or if the lanes filled up first. */
BridgeSigns bridge_signs_draft (const BridgeSignDeck *deck, const BridgeSigns *earlier);
