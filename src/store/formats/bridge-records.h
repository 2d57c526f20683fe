/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The file that carries a player's records to another computer. See docs/formats.md. */

#include "formats/bridge-history.h"

char *bridge_records_format (const BridgeHistory *history);

/* What such a file, or a bare history, was found to hold. */
typedef struct {
  BridgeHistory *history;
  gboolean is_export;
  gboolean lacks_last_line; /* which may have been cut short */
} BridgeRecords;

/* Cuts up @text. Of a text that it refuses, nothing is to be used. */
gboolean bridge_records_parse (BridgeRecords *self, GString *text, GError **error);
void bridge_records_clear (BridgeRecords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BridgeRecords, bridge_records_clear)
