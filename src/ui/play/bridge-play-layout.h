/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-board.h"

/* Places the parts of the play view. */

/* The parts of the play view. All but the choices and the note lie over the board, clear of panes.
 */
typedef struct {
  GtkWidget *start_page;
  GtkWidget *board;
  GtkWidget *note; /* NULL unless it is a riddle */
  GtkWidget *choices;
  GtkWidget *counter;
  GtkWidget *tip;
  GtkWidget *error_banner;
  GtkWidget *fall_slot;
  GtkWidget *toasts;
} BridgePlayParts;

int bridge_play_layout_measure (const BridgePlayParts *parts, GtkOrientation orientation);
void bridge_play_layout_allocate (const BridgePlayParts *parts, GtkRequisition size);

/* For when the board has scrolled: hides the counter while it would cover something. */
void bridge_play_layout_mind_counter (const BridgePlayParts *parts);
