/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-answer.h"
#include "bridge-dialogs.h"

/* BridgeWindow: puts the view, input, dialogs and sound of a session together. */
#define BRIDGE_TYPE_WINDOW (bridge_window_get_type ())
G_DECLARE_FINAL_TYPE (BridgeWindow, bridge_window, BRIDGE, WINDOW, AdwApplicationWindow)

/* It is empty until its presenter begins. */
BridgeWindow *bridge_window_new (GtkApplication *application, BridgeSession *session,
                                 GSettings *settings);

/* Puts @request to the session, and shows the answer. */
void bridge_window_request (BridgeWindow *self, const BridgeRequest *request);

BridgePresenter *bridge_window_get_presenter (const BridgeWindow *self);
BridgeControls *bridge_window_get_controls (const BridgeWindow *self);
BridgeDialogs *bridge_window_get_dialogs (const BridgeWindow *self);
