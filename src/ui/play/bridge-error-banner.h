/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/*
 * BridgeErrorBanner: one passing [ERROR] message. Unlike a toast it lets clicks through, which
 * matters in a small window, where it lies over the panes.
 */
#define BRIDGE_TYPE_ERROR_BANNER (bridge_error_banner_get_type ())
G_DECLARE_FINAL_TYPE (BridgeErrorBanner, bridge_error_banner, BRIDGE, ERROR_BANNER, AdwBin)

void bridge_error_banner_show (BridgeErrorBanner *self, const char *message);
void bridge_error_banner_hide (BridgeErrorBanner *self);
