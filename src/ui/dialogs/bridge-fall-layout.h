/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/*
 * Lays out the fall dialog's three children one under the other. Where it is wide they stand side
 * by side, with the last in the middle, and so need no room from the board.
 */
GtkLayoutManager *bridge_fall_layout_new (void);
