/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-session.h"

/* BridgeApplication: the one running instance, with its session, window and actions. */
#define BRIDGE_TYPE_APPLICATION (bridge_application_get_type ())
G_DECLARE_FINAL_TYPE (BridgeApplication, bridge_application, BRIDGE, APPLICATION, AdwApplication)

BridgeApplication *bridge_application_new (void);

/* Runs the game, or hands @arguments to the copy that is running. Gives the exit status. */
int bridge_application_launch (char **arguments);

/* NULL before start-up. */
BridgeSession *bridge_application_get_session (const BridgeApplication *self);
