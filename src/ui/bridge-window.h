/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-dialog-director.h"

/* BridgeWindow: puts the view, input, dialogs and sound of a session together. */
#define BRIDGE_TYPE_WINDOW (bridge_window_get_type ())
G_DECLARE_FINAL_TYPE (BridgeWindow, bridge_window, BRIDGE, WINDOW, AdwApplicationWindow)

BridgeWindow *bridge_window_new (GtkApplication *application, BridgeSession *session,
                                 GSettings *settings);

BridgeSuspense *bridge_window_get_suspense (const BridgeWindow *self);
BridgeControls *bridge_window_get_controls (const BridgeWindow *self);
BridgeDialogDirector *bridge_window_get_director (const BridgeWindow *self);
