/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Export and import of a player's records. Every call blocks, and works beside a running game. */

#include <gio/gio.h>

#include "formats/bridge-history.h"

typedef struct {
  const char *directory;
  GFile *file;
  const BridgeHistory *in_window; /* what an exporting window has, saved or not. Otherwise NULL. */
} BridgeTransfer;

/* Each of these gives a sentence for the player, or NULL with an error that names the cause. */
char *bridge_transfer_export (const BridgeTransfer *self, GError **error);
char *bridge_transfer_import (const BridgeTransfer *self, GError **error);
