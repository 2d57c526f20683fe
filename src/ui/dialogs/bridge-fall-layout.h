/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/*
 * Lays out the fall dialog's three children one under the other. Where it is wide they stand side
 * by side, with the last in the middle, and so need no room from the board.
 */

#include <gtk/gtk.h>

GtkLayoutManager *bridge_fall_layout_new (void);
