/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "robot.h"

/* Real pointer and key events. The game has handled them when these functions return. */

/* For after the robot's own functions. */
void deliver_events (void);

/* Where @widget's middle is on the screen. */
Spot locate (GtkWidget *widget);
/* Waits for @widget to hold still, and travels there as a hand would. */
void point_at (GtkWidget *widget);
void click_widget (GtkWidget *widget);
/* On what says @text in the menu, dialog or window that is in front. */
void click (const char *text);
/* Counts steps from 1, and takes 'U' or 'D'. */
void click_pane (guint step, char side);
void choose_from_menu (const char *item);

void press (const char *chord);
/* One key after the other, as fast as X takes them. A capital letter is pressed without Shift. */
void press_letters (const char *letters);
/* Through the clipboard, which takes any character. */
void paste (const char *text);
char *read_clipboard (void);
