/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* BridgeSheetStack: the sheets that are open over a window, at most one of each name. */
#define BRIDGE_TYPE_SHEET_STACK (bridge_sheet_stack_get_type ())
G_DECLARE_FINAL_TYPE (BridgeSheetStack, bridge_sheet_stack, BRIDGE, SHEET_STACK, GObject)

BridgeSheetStack *bridge_sheet_stack_new (GtkWindow *window);

void bridge_sheet_stack_push (BridgeSheetStack *self, const char *name, GtkWidget *sheet);
gboolean bridge_sheet_stack_has (const BridgeSheetStack *self, const char *name);
gboolean bridge_sheet_stack_is_empty (const BridgeSheetStack *self);
void bridge_sheet_stack_close_top (BridgeSheetStack *self);
void bridge_sheet_stack_close_all (BridgeSheetStack *self);

/* The menu that is open in the window, or NULL. */
GtkWidget *bridge_sheet_stack_find_menu (const BridgeSheetStack *self);
