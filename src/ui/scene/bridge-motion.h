/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-sprite.h"
#include "bridge-timing.h"

typedef enum {
  BRIDGE_MOTION_ENTER, /* onto the first bank */
  BRIDGE_MOTION_HOP,
  BRIDGE_MOTION_TREMBLE, /* a hop onto glass that has yet to decide */
  BRIDGE_MOTION_FALL,
  BRIDGE_MOTION_CHEER,    /* over the last pane onto the far bank */
  BRIDGE_MOTION_JUBILATE, /* the same, for longer */
} BridgeMotionKind;

/*
 * One moment in what the walker does. What is drawn follows from this alone, so a motion can be
 * cut short or replaced at any time.
 */
typedef struct {
  BridgeMotionKind kind;
  graphene_point_t from; /* where the walker was */
  graphene_point_t pane; /* the middle of the pane that the motion is about */
  double elapsed;        /* milliseconds */
} BridgeMotion;

guint bridge_motion_get_duration (BridgeMotionKind kind);

/* How far the motion is between two of its times: from 0 at @start to 1 at @end. */
float bridge_motion_get_phase (const BridgeMotion *self, double start, double end);

/* Whether the motion draws its pane itself just now, so that the real one must hide. */
gboolean bridge_motion_draws_pane (const BridgeMotion *self);

/* What falls is drawn under the panes, and the rest over them. */
void bridge_motion_draw_below (const BridgeMotion *self, const BridgeStage *stage);
void bridge_motion_draw_above (const BridgeMotion *self, const BridgeStage *stage);
