/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-game.h"
#include "bridge-sprite.h"

/*
 * One moment in the showing of the game's last change. What is drawn follows from this and the
 * game alone, so a motion can be cut short or replaced at any time.
 */
typedef struct {
  const BridgeGame *game;
  graphene_point_t from; /* where the walker was */
  double elapsed;        /* milliseconds */
} BridgeMotion;

/* For the state that @game is in. */
guint bridge_motion_get_duration (const BridgeGame *game);

BridgeSprite bridge_motion_get_walker (const BridgeMotion *self);

/* Whether the pane that broke is shown broken yet. */
gboolean bridge_motion_has_shattered (const BridgeMotion *self);

/* What falls is drawn under the panes, and the rest over them. */
void bridge_motion_draw_below (const BridgeMotion *self, const BridgeStage *stage);
void bridge_motion_draw_above (const BridgeMotion *self, const BridgeStage *stage);
