/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"

/* BridgeNote: the line under a riddle. It says a sign, a hint or a lesson, or offers that lesson.
 */
#define BRIDGE_TYPE_NOTE (bridge_note_get_type ())
G_DECLARE_FINAL_TYPE (BridgeNote, bridge_note, BRIDGE, NOTE, BridgeFollower)

/* The most that it has needed at @width in this game, so that the board does not move to and fro.
 */
int bridge_note_reserve_height (BridgeNote *self, int width);
