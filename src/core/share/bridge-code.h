/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The six symbols that stand for a bridge. See docs/formats.md. */

#include "rules/bridge.h"

char *bridge_code_format_number (guint32 number);

/* A code within a text that bridge_symbols_restore () has cleaned. */
typedef struct {
  guint32 bridge; /* its number, or 0 if there is none */
  int start;      /* in bytes */
  int end;
} BridgeCodeFind;

/* The first is for the lines that end a message, where other codes may follow its own. */
BridgeCodeFind bridge_code_find_first (const char *text);
BridgeCodeFind bridge_code_find_clearest (const char *text);

guint32 bridge_code_decode (const char *code);
