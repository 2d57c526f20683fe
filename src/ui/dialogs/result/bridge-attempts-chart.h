/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/bridge-game.h"

/* A bar for each of a finished game's latest attempts, as long as the way it got. */

GtkWidget *bridge_attempts_chart_new (const BridgeGame *game, gboolean by_luck);
