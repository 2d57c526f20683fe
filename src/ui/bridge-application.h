/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/bridge-clock.h"

/*
 * BridgeApplication: the one running instance, with its session, window and actions. It leaves when
 * the window has gone and the store is flushed, or after BRIDGE_LEAVING_SECONDS without the disk.
 */
#define BRIDGE_TYPE_APPLICATION (bridge_application_get_type ())
G_DECLARE_FINAL_TYPE (BridgeApplication, bridge_application, BRIDGE, APPLICATION, AdwApplication)

enum {
  BRIDGE_LEAVING_SECONDS = 5
};

BridgeApplication *bridge_application_new (BridgeClock *clock);
