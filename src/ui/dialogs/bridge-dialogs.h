/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-dialog-table.h"
#include "parts/bridge-dialog-content.h"

/*
 * BridgeDialogs: opens and closes a window's dialogs as their table says, at most one of each name.
 * It emits "changed" when one over the window has opened or closed, and "made" with the
 * BridgeDialogContent of one that is about to open.
 */
#define BRIDGE_TYPE_DIALOGS (bridge_dialogs_get_type ())
G_DECLARE_FINAL_TYPE (BridgeDialogs, bridge_dialogs, BRIDGE, DIALOGS, GObject)

BridgeDialogs *bridge_dialogs_new (const BridgeDialogContext *context);

/* @name is one in the table. */
void bridge_dialogs_open (BridgeDialogs *self, const char *name);

/* Of any finished round. */
void bridge_dialogs_show_result (BridgeDialogs *self, const BridgeFinish *finish);

/* NULL if none is open over the window, or it is a stock dialog. */
BridgeDialogContent *bridge_dialogs_get_front (const BridgeDialogs *self);

/* Gives FALSE if the fall dialog is not open. */
gboolean bridge_dialogs_show_error_in_fall (BridgeDialogs *self, const char *message);

/* Closes the dialog in front. Gives FALSE if there is none. */
gboolean bridge_dialogs_close (BridgeDialogs *self);

/* Over the window, as the fall dialog is not. */
gboolean bridge_dialogs_are_open (const BridgeDialogs *self);

/* With a dialog or an open menu. */
gboolean bridge_dialogs_cover_window (const BridgeDialogs *self);
