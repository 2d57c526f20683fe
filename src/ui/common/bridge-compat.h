/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-widgets.h"

/*
 * Everything that differs between toolkit generations; the build picks bridge-compat-old.c or
 * bridge-compat-current.c. A dialog is an adaptive AdwDialog where libadwaita has them, and a modal
 * window before that. Escape closes either.
 */

GtkWidget *bridge_compat_dialog_new (GtkWidget *content, const char *title);
GtkWidget *bridge_compat_about_new (void);

typedef struct {
  const char *heading;
  const char *body;
  const char *verb; /* on the button whose response is "confirm" */
} BridgeWarning;

/* A dialog with the signal "response". */
GtkWidget *bridge_compat_warning_new (const BridgeWarning *warning);

/* The answer gets no file if the chooser fails. It is not called on Cancel, or once @owner has
 * gone. */
typedef struct {
  GtkWidget *owner;
  const char *title;
  const char *new_name; /* to save under, or NULL to open a file */
  void (*answer) (GtkWidget *owner, GFile *file);
} BridgeFileQuestion;

/* Through the portal, where there is one. */
void bridge_compat_ask_for_file (const BridgeFileQuestion *question);

/* Whether the focus of @widget's window is in a menu or dialog over it, and must stay there. */
gboolean bridge_compat_is_covered (GtkWidget *widget);

/* Whether @window is out of the player's sight, as far as the desktop tells. */
gboolean bridge_compat_is_hidden (GtkWindow *window);

void bridge_compat_dialog_present (GtkWidget *dialog, GtkWidget *parent);
void bridge_compat_dialog_set_focus (GtkWidget *dialog, GtkWidget *focus);
void bridge_compat_dialog_close (GtkWidget *dialog);
/* The name of the signal, without arguments, that a dialog emits as it closes. */
extern const char bridge_compat_closed_signal[];

/* Whether the main window's event controllers are blind to what happens in @dialog. */
gboolean bridge_compat_dialog_keeps_events (GtkWidget *dialog);

/* Whether a dialog has come into @window, and is still to take the focus. */
gboolean bridge_compat_is_opening_dialog (GtkWindow *window);

/* Has a screen reader say @gist as the dialog opens. With NULL, its title will do. */
void bridge_compat_dialog_describe (GtkWidget *dialog, const char *gist);

/* For a stack whose pages a screen reader is not to name, if they have no title. */
void bridge_compat_name_pages (GtkStack *stack);

/* Whether Orca speaks a new name of the focus. It holds that GTK 4.8's widgets are not showing. */
extern const gboolean bridge_compat_speaks_new_names;

/* For bridge-speech.c, which knows when. */
void bridge_compat_announce (GtkWindow *window, const char *message);
