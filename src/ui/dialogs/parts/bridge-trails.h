/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A game's story as a row of symbols, one for each step. */

#include <gtk/gtk.h>

#include "records/bridge-score.h"

GtkWidget *bridge_trail_row_new (const BridgeTrail *trail);
