/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-flow.h"

/* BridgeWindow: shows a session's round, or the start page while it has none. */
#define BRIDGE_TYPE_WINDOW (bridge_window_get_type ())
G_DECLARE_FINAL_TYPE (BridgeWindow, bridge_window, BRIDGE, WINDOW, AdwApplicationWindow)

BridgeWindow *bridge_window_new (GtkApplication *application, BridgeSession *session,
                                 GSettings *settings);

BridgeFlow *bridge_window_get_flow (const BridgeWindow *self);
