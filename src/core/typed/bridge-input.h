/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/bridge.h"

/* Reads what the player types, and refuses what is no answer. */

/* A longer answer, or pasted chat, is invalid, whatever it holds. */
enum {
  BRIDGE_MAX_ANSWER_BYTES = 1024,
  BRIDGE_MAX_PASTE_BYTES = 64 << 10,
};

typedef enum {
  BRIDGE_COMMAND_RETRY,
  BRIDGE_COMMAND_QUIT,
} BridgeCommand;

char *bridge_input_fold (const char *text);
char *bridge_input_normalize (const char *text);

gboolean bridge_input_parse_length (const char *text, guint *length, GError **error);
gboolean bridge_input_parse_side (const char *text, BridgeSide *side, GError **error);
gboolean bridge_input_parse_command (const char *text, BridgeCommand *command, GError **error);

Bridge *bridge_input_parse_path (const char *text, GError **error);
