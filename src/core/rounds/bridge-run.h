/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rounds/bridge-round.h"

/*
 * BridgeRun: a Memory Run, which is a series of games, each a step longer than the last, whose path
 * is shown before every attempt. The third fall ends it, and so do giving up and crossing 20 steps.
 * While it is watched, it beats the time of the showing and of the pause between two bridges.
 */
#define BRIDGE_TYPE_RUN (bridge_run_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRun, bridge_run, BRIDGE, RUN, BridgeRound)

/* Lights the next pane, or goes on to the next bridge. Outside an interlude it does nothing. */
void bridge_run_beat (BridgeRun *self);

/* Before the first move of an attempt the path can be shown again, once on each bridge. */
gboolean bridge_run_can_show_again (const BridgeRun *self);
gboolean bridge_run_show_again (BridgeRun *self, GError **error);
