/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "riddle/bridge-sign-look.h"

/* BridgePlate: one sign of a riddle. It is a button so that it can be tapped and focused. */
#define BRIDGE_TYPE_PLATE (bridge_plate_get_type ())
G_DECLARE_FINAL_TYPE (BridgePlate, bridge_plate, BRIDGE, PLATE, GtkButton)

GtkWidget *bridge_plate_new (const BridgeSigns *signs, guint index);
const BridgeSign *bridge_plate_get_sign (const BridgePlate *self);

/* The second hides its number, from a screen reader too. */
void bridge_plate_show (BridgePlate *self, const BridgeSignLooks *looks);
void bridge_plate_veil (BridgePlate *self);
