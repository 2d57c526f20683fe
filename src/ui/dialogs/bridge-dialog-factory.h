/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-sounds.h"

/* What the dialogs of a window work with. All of it outlives them. */
typedef struct {
  GtkWindow *window;
  BridgeSession *session;
  GSettings *settings;
  BridgeSounds *sounds;
} BridgeDialogContext;

/* The dialog of the application action with this name, or NULL if it has nothing to show now. */
GtkWidget *bridge_dialog_factory_make (const BridgeDialogContext *context, const char *name);

/* The result of any finished round. */
GtkWidget *bridge_dialog_factory_make_result (const BridgeDialogContext *context,
                                              const BridgeEntry *entry);
