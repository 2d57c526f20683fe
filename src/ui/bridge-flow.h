/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-session.h"

/* BridgeFlow: which dialog opens when, and what closes it. */
#define BRIDGE_TYPE_FLOW (bridge_flow_get_type ())
G_DECLARE_FINAL_TYPE (BridgeFlow, bridge_flow, BRIDGE, FLOW, GObject)

BridgeFlow *bridge_flow_new (GtkWindow *window, BridgeSession *session, GSettings *settings);

/* Opens the dialog of the application action with this name, unless it is open. */
void bridge_flow_open (BridgeFlow *self, const char *name);

/* Soon opens the dialog that the game calls for, if it calls for one and no other is open. */
void bridge_flow_catch_up (BridgeFlow *self);

/* With a dialog or an open menu. */
gboolean bridge_flow_covers_board (const BridgeFlow *self);
/* Closes the top dialog, or else the window. */
void bridge_flow_close (BridgeFlow *self);
