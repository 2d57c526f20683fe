/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-deck.h"

/* BridgeTools: the buttons under a riddle. While a reason is shown, they are those for its pages.
 */
#define BRIDGE_TYPE_TOOLS (bridge_tools_get_type ())
G_DECLARE_FINAL_TYPE (BridgeTools, bridge_tools, BRIDGE, TOOLS, BridgeFollower)

/* @deck outlives it. */
GtkWidget *bridge_tools_new (BridgeDeck *deck);

/* NULL unless pages are being turned. */
GtkWidget *bridge_tools_get_next_button (const BridgeTools *self);
