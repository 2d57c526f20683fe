/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "rules/bridge-game.h"

/* What is on the screen, found as a player would find it: by what it says. */

/* @root and all that is mapped below it, parents first. */
GPtrArray *list_widgets (GtkWidget *root);
GtkWidget *find_type (GtkWidget *root, GType type);
/* A label with just this text, or a widget with it as its tooltip or placeholder. */
GtkWidget *find_text (GtkWidget *root, const char *text);
GtkWidget *find_pane (BridgeCell cell);
/* By the name that it has in the table of dialogs, or the top one for NULL. */
GtkWidget *find_dialog (const char *name);

/* How many labels, in any window, contain @text. */
guint count_shown (const char *text);
gboolean shows (const char *text);
/* What a screen reader is given for this property, within other words. "" if it is not set. */
char *read_accessible (GtkWidget *widget, GtkAccessibleProperty property);

/* The map in @dialog, as two rows with a dot for plain glass: "OX/..". A space parts its bands. */
char *read_map (GtkWidget *dialog);
/* The same for the whole bridge in the window. */
char *read_board (void);
/* The marks of a riddle, on the steps that this attempt has not crossed: "..UD.". */
void assert_marks (const char *expected);

/* The open menu, or else the top dialog, or else the window. */
GtkWidget *get_front (void);
GtkWidget *get_focus (void);
graphene_rect_t get_bounds (GtkWidget *widget, GtkWidget *within);

void wait_for_frame (GtkWidget *widget);
/* These return when input would reach what they wait for, and would not be held back. */
GtkWidget *wait_for_dialog (const char *name);
void wait_for_board (void);

/* @widget as it is drawn, in premultiplied ARGB. */
cairo_surface_t *take_picture (GtkWidget *widget, float scale);
GBytes *take_pixels (GtkWidget *widget);
void print_sight (void);
