/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row of drawings for a dialog, left to right in every language. */

#pragma once

#include <gtk/gtk.h>

#define BRIDGE_TYPE_PICTURES (bridge_pictures_get_type ())
G_DECLARE_FINAL_TYPE (BridgePictures, bridge_pictures, BRIDGE, PICTURES, GtkWidget)

/*
 * @pictures names them, as in "pane.held pane.broke flag". Each gets a square of @size pixels. A
 * screen reader passes over it if @description is NULL.
 */
GtkWidget *bridge_pictures_new (const char *pictures, guint size, const char *description);
