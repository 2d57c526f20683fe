/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"
#include "rounds/bridge-riddle.h"

/* BridgeNote: the line under a riddle. It says a sign or a page, and may offer a lesson. */
#define BRIDGE_TYPE_NOTE (bridge_note_get_type ())
G_DECLARE_FINAL_TYPE (BridgeNote, bridge_note, BRIDGE, NOTE, BridgeFollower)

/* What it needs at @width, or up to @spare what it has needed, so that the board keeps still. */
int bridge_note_reserve_height (BridgeNote *self, int width, int spare);

/* Says @sign in a sentence, until it is given NULL. */
void bridge_note_point (BridgeNote *self, const BridgeSign *sign);
