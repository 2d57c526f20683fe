/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "records/bridge-ledger.h"

/* BridgeGameRow: one recent game, with its date, length, attempts and marks. */
#define BRIDGE_TYPE_GAME_ROW (bridge_game_row_get_type ())
G_DECLARE_FINAL_TYPE (BridgeGameRow, bridge_game_row, BRIDGE, GAME_ROW, GtkListBoxRow)

GtkWidget *bridge_game_row_new (const BridgeFinish *finish);
const BridgeFinish *bridge_game_row_get_finish (const BridgeGameRow *self);
