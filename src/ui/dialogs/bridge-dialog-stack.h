/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-controls.h"

/*
 * BridgeDialogStack: the dialogs that are open over a window, at most one of each name. It emits
 * "changed" when one has opened or closed.
 */
#define BRIDGE_TYPE_DIALOG_STACK (bridge_dialog_stack_get_type ())
G_DECLARE_FINAL_TYPE (BridgeDialogStack, bridge_dialog_stack, BRIDGE, DIALOG_STACK, GObject)

BridgeDialogStack *bridge_dialog_stack_new (GtkWindow *window, BridgeControls *controls);

void bridge_dialog_stack_push (BridgeDialogStack *self, const char *name, GtkWidget *dialog);
gboolean bridge_dialog_stack_has (const BridgeDialogStack *self, const char *name);
gboolean bridge_dialog_stack_is_empty (const BridgeDialogStack *self);
void bridge_dialog_stack_close_top (BridgeDialogStack *self);
void bridge_dialog_stack_close_all (BridgeDialogStack *self);

/* With a dialog or an open menu. */
gboolean bridge_dialog_stack_covers_window (const BridgeDialogStack *self);
void bridge_dialog_stack_close_menu (BridgeDialogStack *self);
