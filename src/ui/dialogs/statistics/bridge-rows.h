/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The rows of the lists in Statistics. Each shows its figures as they are now. */

#include <gtk/gtk.h>

#include "records/bridge-ledger.h"

/* One recent game, with its date, length, attempts and marks. */
GtkWidget *bridge_game_row_new (const BridgeFinish *finish);

/* The riddles that were solved at one grade, and their times. */
GtkWidget *bridge_grade_row_new (const BridgeLedger *ledger, BridgeGrade grade);

/* The wins at one length, charted beside par. */
GtkWidget *bridge_length_row_new (const BridgeTotals *totals, guint length);
