/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "records/bridge-ledger.h"

/* BridgeTotalsPage: the streaks, and the figures for riddles and for plain games, as they are now.
 */
#define BRIDGE_TYPE_TOTALS_PAGE (bridge_totals_page_get_type ())
G_DECLARE_FINAL_TYPE (BridgeTotalsPage, bridge_totals_page, BRIDGE, TOTALS_PAGE, GtkBox)

GtkWidget *bridge_totals_page_new (const BridgeLedger *ledger, const GDate *today);
GtkWidget *bridge_totals_page_get_first_tile (const BridgeTotalsPage *self);
