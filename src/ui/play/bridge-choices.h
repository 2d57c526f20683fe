/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"

/* BridgeChoices: the row of buttons under the bridge, which offers what the phase allows. */
#define BRIDGE_TYPE_CHOICES (bridge_choices_get_type ())
G_DECLARE_FINAL_TYPE (BridgeChoices, bridge_choices, BRIDGE, CHOICES, BridgeFollower)

/* While it is covered by the fall dialog, the row is empty and keeps its height. */
void bridge_choices_set_covered (BridgeChoices *self, gboolean covered);

/* A row of buttons that takes the place of Up and Down, or NULL. */
void bridge_choices_set_tools (BridgeChoices *self, GtkWidget *tools);

/* The button to focus, or NULL if that is for a pane. One who uses Up and Down keeps them. */
GtkWidget *bridge_choices_choose_focus (const BridgeChoices *self);
GtkWidget *bridge_choices_get_up_button (const BridgeChoices *self);
