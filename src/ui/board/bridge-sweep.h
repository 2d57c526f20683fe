/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-geometry.h"

/* A drag over the panes, as the panes that it means. Points are places on the deck. */

typedef struct {
  guint length; /* of the bridge, or 0 for a drag that means no pane */
  graphene_point_t pointer;
  gboolean begun;
} BridgeSweep;

/*
 * Moves the pointer on towards @target, and stops at each stride that is on a pane. Gives FALSE
 * once it has arrived. The pane where the drag began is meant wherever it was pressed.
 */
gboolean bridge_sweep_find_next (BridgeSweep *self, graphene_point_t target, BridgeCell *cell);

/* The points that the pointer passed since the last event, up to @end, where @event took place. */
GArray *bridge_sweep_list_way (GdkEvent *event, graphene_point_t end);
