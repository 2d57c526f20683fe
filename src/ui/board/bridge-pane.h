/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/bridge-pane-look.h"

/* BridgePane: one cell of the bridge, a button for an action that takes its step and side. */
#define BRIDGE_TYPE_PANE (bridge_pane_get_type ())
G_DECLARE_FINAL_TYPE (BridgePane, bridge_pane, BRIDGE, PANE, GtkButton)

typedef struct {
  BridgePaneLook look;
  gboolean glows;     /* its step is the one that the keys are for */
  const char *remark; /* static words for what a deck draws over it */
} BridgePaneState;

GtkWidget *bridge_pane_new (BridgeCell cell, const char *action);

BridgeCell bridge_pane_get_cell (const BridgePane *self);
BridgePaneState bridge_pane_get_state (const BridgePane *self);
void bridge_pane_set_state (BridgePane *self, BridgePaneState state);
