/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/*
 * Everything that differs between toolkit generations. A "sheet" is an adaptive AdwDialog where
 * libadwaita has them, and a modal window before that. Escape closes either.
 */

GtkWidget *bridge_compat_sheet_new (GtkWidget *content, const char *title);
GtkWidget *bridge_compat_about_new (void);

typedef struct {
  const char *heading;
  const char *body;
  const char *verb; /* on the button whose response is "confirm" */
} BridgeWarning;

/* A sheet with the signal "response". */
GtkWidget *bridge_compat_warning_new (const BridgeWarning *warning);

/* The size of @window, which its sheets keep within. It need not be on the screen yet. */
GtkRequisition bridge_compat_get_room (GtkWindow *window);

/* For a widget about to go. GTK would move the focus on later, from wherever we have put it. */
void bridge_compat_release_focus (GtkWidget *widget);

void bridge_compat_sheet_present (GtkWidget *sheet, GtkWidget *parent);
void bridge_compat_sheet_set_focus (GtkWidget *sheet, GtkWidget *focus);
void bridge_compat_sheet_close (GtkWidget *sheet);
/* Whether the main window's event controllers are blind to what happens in @sheet. */
gboolean bridge_compat_sheet_keeps_events (GtkWidget *sheet);

/* The name of the signal, without arguments, that a sheet emits as it closes. */
const char *bridge_compat_closed_signal (void);

/* These have a screen reader say @message. The second also moves the focus to @widget. */
void bridge_compat_announce (GtkWidget *widget, const char *message);
void bridge_compat_focus_and_announce (GtkWidget *widget, const char *message);
