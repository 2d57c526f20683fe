/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* BridgeBackdrop: the sky and the gorge, behind its child. */
#define BRIDGE_TYPE_BACKDROP (bridge_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (BridgeBackdrop, bridge_backdrop, BRIDGE, BACKDROP, AdwBin)
