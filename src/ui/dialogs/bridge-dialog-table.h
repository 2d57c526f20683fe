/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Every dialog: its name, when it opens, and how it is made. */

#include <adwaita.h>

#include "bridge-controls.h"

/* What the dialogs of a window work with. All of it outlives them. */
typedef struct {
  GtkWindow *window;
  AdwBin *fall_slot; /* under the bridge */
  BridgeSession *session;
  const BridgePresenter *presenter;
  BridgeControls *controls;
  GSettings *settings;
} BridgeDialogContext;

typedef enum {
  BRIDGE_DIALOG_AUTOMATIC = 1 << 0,     /* opens by itself, once, when its phase begins */
  BRIDGE_DIALOG_NEEDS_HISTORY = 1 << 1, /* waits until that has been read */
  BRIDGE_DIALOG_ALONE = 1 << 2,         /* closes the others */
  BRIDGE_DIALOG_GUARDED = 1 << 3,       /* input that is on its way is no answer to it */
} BridgeDialogFlags;

typedef struct {
  const char *name; /* of the application's action that opens it */

  /* Gives NULL if there is nothing to show now, or if the dialog lies within the window. */
  GtkWidget *(*make) (const BridgeDialogContext *context);

  BridgeDialogFlags flags;
  BridgePhase phase; /* unless that is BRIDGE_PHASE_NONE, it opens in no other */
} BridgeDialogEntry;

/* Ends with one that has no name. */
extern const BridgeDialogEntry bridge_dialog_table[];

/* The result of any finished round. */
GtkWidget *bridge_dialog_make_result (const BridgeDialogContext *context,
                                      const BridgeFinish *finish);
