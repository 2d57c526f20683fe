/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rounds/bridge-request.h"

/*
 * BridgeDialogContent: what is inside a dialog of either toolkit: a header, a body that scrolls
 * when it must, and an error line and buttons that are always in view. Subclasses set the
 * properties "title", "body", "buttons" and "first-focus" in their templates. It emits "refused"
 * with each error that it shows.
 */
#define BRIDGE_TYPE_DIALOG_CONTENT (bridge_dialog_content_get_type ())
G_DECLARE_DERIVABLE_TYPE (BridgeDialogContent, bridge_dialog_content, BRIDGE, DIALOG_CONTENT,
                          GtkWidget)

struct _BridgeDialogContentClass {
  GtkWidgetClass parent_class;
};

/* Gives a new dialog that owns the content and is no larger than @window. */
GtkWidget *bridge_dialog_content_into_dialog (BridgeDialogContent *self, GtkWindow *window);
/* NULL for a stock dialog. */
BridgeDialogContent *bridge_dialog_content_of_dialog (GtkWidget *dialog);

/* Has a screen reader read these labels, up to a NULL, as it arrives in the dialog. */
void bridge_dialog_content_set_gist (BridgeDialogContent *self, GtkLabel *const *labels);
/* For a body with pages: it has one height, so that the tabs stay under the pointer. */
void bridge_dialog_content_set_paged (BridgeDialogContent *self, gboolean paged);
void bridge_dialog_content_add_to_header (BridgeDialogContent *self, GtkWidget *button);

void bridge_dialog_content_show_error (BridgeDialogContent *self, const char *message);
void bridge_dialog_content_hide_error (BridgeDialogContent *self);

/* Says something where an error would be. The second puts a text on the clipboard first. */
void bridge_dialog_content_say (BridgeDialogContent *self, const char *text);
void bridge_dialog_content_copy (BridgeDialogContent *self, const char *text,
                                 const char *confirmation);

/* These emit the signals of their names, for the window to start a game, or show a result or its
 * walkthrough. */
void bridge_dialog_content_request (BridgeDialogContent *self, const BridgeRequest *request);
void bridge_dialog_content_recall (BridgeDialogContent *self, const BridgeFinish *finish);
void bridge_dialog_content_explain (BridgeDialogContent *self, const BridgeFinish *finish);
