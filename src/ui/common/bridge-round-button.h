/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* BridgeRoundButton: an icon beside the main buttons. Its tooltip is its name, unless it is given
 * one. */
#define BRIDGE_TYPE_ROUND_BUTTON (bridge_round_button_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRoundButton, bridge_round_button, BRIDGE, ROUND_BUTTON, GtkButton)
