/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/*
 * BridgeLengthField: an entry with steppers. Unlike a spin button it leaves a bad answer as it is,
 * for the rules to refuse.
 */
#define BRIDGE_TYPE_LENGTH_FIELD (bridge_length_field_get_type ())
G_DECLARE_FINAL_TYPE (BridgeLengthField, bridge_length_field, BRIDGE, LENGTH_FIELD, GtkBox)

/* The steppers go no lower than @least. */
void bridge_length_field_set_up (BridgeLengthField *self, guint least, guint length);

GtkEditable *bridge_length_field_get_entry (const BridgeLengthField *self);
