/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/*
 * BridgeDialog: what our dialogs share, whichever kind of sheet holds them: a header, a body that
 * scrolls when it must, and an error line and buttons that are always in view. Subclasses set the
 * properties "title", "body", "buttons" and "first-focus" in their templates.
 */
#define BRIDGE_TYPE_DIALOG (bridge_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (BridgeDialog, bridge_dialog, BRIDGE, DIALOG, GtkWidget)

struct _BridgeDialogClass {
  GtkWidgetClass parent_class;

  /* For a dialog that is answered with letter keys. Gets a capital, and no auto-repeat. */
  void (*letter_pressed) (BridgeDialog *self, gunichar letter);
};

/* Gives a new sheet that owns the dialog and is no larger than @window. */
GtkWidget *bridge_dialog_into_sheet (BridgeDialog *self, GtkWindow *window);
/* Has a screen reader read these labels, up to a NULL, as it arrives in the dialog. */
void bridge_dialog_set_gist (BridgeDialog *self, GtkLabel *const *labels);
void bridge_dialog_close (BridgeDialog *self);

void bridge_dialog_show_error (BridgeDialog *self, const char *message);
void bridge_dialog_hide_error (BridgeDialog *self);
