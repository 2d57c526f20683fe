/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The command line, for both front ends. */

#include "rounds/bridge-request.h"

typedef struct {
  BridgeRequest request; /* the caller sets its date. It has no seed unless a bridge was named. */
  gboolean text;
  gboolean explain;
  gboolean version;
  char *export_path;
  char *import_path;
} BridgeOptions;

/* Prints the help and exits if @arguments ask for it. */
gboolean bridge_options_parse (BridgeOptions *self, char *const *arguments, GError **error);
void bridge_options_clear (BridgeOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BridgeOptions, bridge_options_clear)
