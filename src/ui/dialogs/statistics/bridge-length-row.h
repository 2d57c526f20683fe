/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "records/bridge-ledger.h"

/* BridgeLengthRow: the wins at one length, charted beside par. */
#define BRIDGE_TYPE_LENGTH_ROW (bridge_length_row_get_type ())
G_DECLARE_FINAL_TYPE (BridgeLengthRow, bridge_length_row, BRIDGE, LENGTH_ROW, GtkListBoxRow)

GtkWidget *bridge_length_row_new (const BridgeTotals *totals, guint length);
