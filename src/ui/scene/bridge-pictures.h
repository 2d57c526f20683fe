/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/*
 * BridgePictures: a row of drawings in a dialog, each in a square of "size" pixels. "pictures"
 * names them, as in "pane.held pane.broke flag". It is left to right in every language.
 */
#define BRIDGE_TYPE_PICTURES (bridge_pictures_get_type ())
G_DECLARE_FINAL_TYPE (BridgePictures, bridge_pictures, BRIDGE, PICTURES, GtkWidget)

/* A screen reader passes over it if @description is NULL. */
GtkWidget *bridge_pictures_new (const char *pictures, guint size, const char *description);
