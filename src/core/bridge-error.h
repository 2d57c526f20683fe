/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define BRIDGE_ERROR (bridge_error_quark ())

typedef enum {
  BRIDGE_ERROR_INVALID_ARGUMENT,
  BRIDGE_ERROR_WRONG_STATE,
} BridgeError;

GQuark bridge_error_quark (void);

/* Both return FALSE, so that a check can refuse in one statement. */
gboolean bridge_refuse_argument (GError **error, const char *message);
gboolean bridge_refuse_state (GError **error, const char *message);

/* The message as a player sees it. The "[ERROR]" tag is added here, out of translators' reach. */
char *bridge_error_format (const char *message);
