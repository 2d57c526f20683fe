/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-session.h"

/* BridgeMetronome: moves a run on while it is not the player's turn: each lit pane, each new
 * bridge. */
#define BRIDGE_TYPE_METRONOME (bridge_metronome_get_type ())
G_DECLARE_FINAL_TYPE (BridgeMetronome, bridge_metronome, BRIDGE, METRONOME, GObject)

/* It starts paused. @session outlives it. */
BridgeMetronome *bridge_metronome_new (BridgeSession *session);

/* For while the player cannot see the bridge. The beat that was cut short is then taken again. */
void bridge_metronome_set_paused (BridgeMetronome *self, gboolean paused);
