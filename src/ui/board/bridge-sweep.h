/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-geometry.h"
#include "bridge-presenter.h"

/* A drag over the panes, as the panes that it means. Points are places on the deck. */

typedef struct {
  const BridgePresenter *presenter; /* NULL once the game has been replaced */
  graphene_point_t pointer;
  gboolean begun;
} BridgeSweep;

/*
 * Moves the pointer on towards @target, and stops on the next pane that it means. Gives FALSE
 * once it has arrived. The pane where the drag began is meant wherever it was pressed.
 */
gboolean bridge_sweep_find_next (BridgeSweep *self, graphene_point_t target, BridgeCell *cell);

/* The points that the pointer passed since the last event, up to @end, where @event took place. */
GArray *bridge_sweep_list_way (GdkEvent *event, graphene_point_t end);
