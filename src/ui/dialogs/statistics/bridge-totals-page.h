/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The streaks, and the figures for riddles and for plain games, as they are now. */

#include <gtk/gtk.h>

#include "records/bridge-ledger.h"

GtkWidget *bridge_totals_page_new (const BridgeLedger *ledger, const GDate *today);
GtkWidget *bridge_totals_page_get_first_tile (GtkWidget *page);
