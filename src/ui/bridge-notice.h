/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/*
 * BridgeNotice: one passing [ERROR] message. Unlike a toast it lets clicks through, which matters
 * in a small window, where it lies over the panes.
 */
#define BRIDGE_TYPE_NOTICE (bridge_notice_get_type ())
G_DECLARE_FINAL_TYPE (BridgeNotice, bridge_notice, BRIDGE, NOTICE, AdwBin)

void bridge_notice_show (BridgeNotice *self, const char *message);
void bridge_notice_hide (BridgeNotice *self);
