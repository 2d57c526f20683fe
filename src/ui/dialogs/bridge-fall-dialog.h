/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-follower.h"

/*
 * BridgeFallDialog: why the attempt ended, and Retry or Quit. It is a dialog in its role and in
 * keeping the focus, but lies in the window, under the bridge that the player wants to study.
 */
#define BRIDGE_TYPE_FALL_DIALOG (bridge_fall_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BridgeFallDialog, bridge_fall_dialog, BRIDGE, FALL_DIALOG, BridgeFollower)

/* Opens one as the child of @slot. */
void bridge_fall_dialog_open (const BridgePresenter *presenter, AdwBin *slot);
void bridge_fall_dialog_show_error (BridgeFallDialog *self, const char *message);
