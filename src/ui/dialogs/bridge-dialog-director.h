/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-dialog-factory.h"
#include "bridge-dialog-stack.h"

/* BridgeDialogDirector: which dialog opens when, and what closes it. */
#define BRIDGE_TYPE_DIALOG_DIRECTOR (bridge_dialog_director_get_type ())
G_DECLARE_FINAL_TYPE (BridgeDialogDirector, bridge_dialog_director, BRIDGE, DIALOG_DIRECTOR,
                      GObject)

/* All of these outlive the director. */
typedef struct {
  BridgeDialogContext context;
  BridgeSuspense *suspense;
  BridgeDialogStack *stack;
  BridgeInputGuard *guard;
  AdwBin *fall_slot; /* under the bridge */
} BridgeDialogSetting;

BridgeDialogDirector *bridge_dialog_director_new (const BridgeDialogSetting *setting);

/* Opens the dialog of the application action with this name, unless it is open. */
void bridge_dialog_director_open (BridgeDialogDirector *self, const char *name);

/* Closes the dialog in front. Gives FALSE if there is none. */
gboolean bridge_dialog_director_close (BridgeDialogDirector *self);
