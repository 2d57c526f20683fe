/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The lessons, with those that are done. Each row starts its own. */

#include <gtk/gtk.h>

#include "records/bridge-ledger.h"

GtkWidget *bridge_lesson_list_new (BridgeLedger *ledger);
