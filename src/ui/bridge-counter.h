/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-suspense.h"

#include <gtk/gtk.h>

/* BridgeCounter: the status line over the bridge. */
#define BRIDGE_TYPE_COUNTER (bridge_counter_get_type ())
G_DECLARE_FINAL_TYPE (BridgeCounter, bridge_counter, BRIDGE, COUNTER, GtkBox)

/* Follows the game that @suspense shows now. */
void bridge_counter_show_game (BridgeCounter *self, const BridgeSuspense *suspense);
