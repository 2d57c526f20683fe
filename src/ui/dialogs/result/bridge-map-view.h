/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/bridge-map.h"

/* An attempt's map as small panes, in one band, or in two even ones to fit a narrow dialog. */

GtkWidget *bridge_map_view_new (const BridgeMap *map);
