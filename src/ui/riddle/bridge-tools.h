/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"

/* BridgeTools: the buttons under a riddle. While a reason is shown, they are those for its pages.
 */
#define BRIDGE_TYPE_TOOLS (bridge_tools_get_type ())
G_DECLARE_FINAL_TYPE (BridgeTools, bridge_tools, BRIDGE, TOOLS, BridgeFollower)

/* NULL unless pages are being turned. */
GtkWidget *bridge_tools_get_next_button (const BridgeTools *self);
