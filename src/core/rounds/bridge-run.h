/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/bridge-game.h"
#include "rules/bridge-number-generator.h"

enum {
  BRIDGE_RUN_FALLS = 3
};

/**
 * BridgeRun:
 *
 * A Memory Run: a series of games, each a step longer than the last, whose path is shown before
 * every attempt. The third fall ends it, and so do giving up and crossing 20 steps.
 *
 * Moves go to its [property@Bridge.Run:game]. A crossing waits for bridge_run_go_on().
 */
#define BRIDGE_TYPE_RUN (bridge_run_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRun, bridge_run, BRIDGE, RUN, GObject)

BridgeRun *bridge_run_new (BridgeNumberGenerator *generator, GError **error);
BridgeRun *bridge_run_resume (BridgeNumberGenerator *generator, Bridge *bridge,
                              guint earlier_falls);

gboolean bridge_run_go_on (BridgeRun *self, GError **error);

BridgeGame *bridge_run_get_game (const BridgeRun *self);
gboolean bridge_run_is_over (const BridgeRun *self);
guint bridge_run_get_earlier_falls (const BridgeRun *self);
guint bridge_run_get_falls_left (const BridgeRun *self);
guint bridge_run_get_longest (const BridgeRun *self);

guint bridge_run_score (guint length, gboolean crossed);

/* Before the first move of an attempt the path can be shown again, once on each bridge. */
gboolean bridge_run_can_show_again (const BridgeRun *self);
gboolean bridge_run_show_again (BridgeRun *self, GError **error);

/* Whether that has been used on this bridge. The setter is for a run that is resumed. */
gboolean bridge_run_get_shown_again (const BridgeRun *self);
void bridge_run_set_shown_again (BridgeRun *self, gboolean shown_again);

/*
 * The attempt that has had its whole showing and no move yet, or 0. A resumed run that is given it
 * passes over that showing.
 */
guint bridge_run_get_seen_attempt (const BridgeRun *self);
void bridge_run_set_seen_attempt (BridgeRun *self, guint attempt);
