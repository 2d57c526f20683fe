/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the game needs of any widget or window, and what both toolkit generations get wrong alike.
 */

#include <adwaita.h>

void bridge_widget_set_class (GtkWidget *widget, const char *name, gboolean on);

/* A voice makes no pause at the end of a line, so each gets a full stop if it has none. */
char *bridge_end_lines (const char *text);

/* For screen readers, which would speak even a change to the same name. */
void bridge_widget_set_name (GtkWidget *widget, const char *name);
void bridge_widget_describe (GtkWidget *widget, const char *description);

/* For a widget about to go. GTK would move the focus on later, from wherever we have put it. */
void bridge_widget_release_focus (GtkWidget *widget);

/*
 * A snapshot function for a widget whose text changes. The cairo renderer draws a glyph up to a
 * pixel outside the area that GTK repaints for it, which cuts strokes off and leaves specks.
 */
void bridge_widget_snapshot_whole (GtkWidget *widget, GtkSnapshot *snapshot);

/* The menu that is open in @widget's window, or NULL. */
GtkWidget *bridge_widget_find_menu (GtkWidget *widget);

/* For a dialog that is being unrealized. */
void bridge_widget_stop_scrollers (GtkWidget *widget);

/* The size of @window, which its dialogs keep within. It need not be on the screen yet. */
GtkRequisition bridge_measure_room (GtkWindow *window);

/* FALSE with animations off, and where the player has asked for reduced motion. */
gboolean bridge_allows_motion (void);

/* If @window is only now appearing, @dialog appears with it and is not animated in. */
void bridge_dialog_open_with_window (GtkWidget *dialog, GtkWidget *window);
