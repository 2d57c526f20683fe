/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Finds the messages in a pasted text. docs/formats.md gives the rules. */

#include "share/bridge-message-reader.h"

/*
 * Gives a BridgeMessage for each, in their order, or else one for the text's clearest code. Each
 * has a code. NULL with a BRIDGE_ERROR_INVALID_ARGUMENT if there is none, or the text is too long.
 */
GArray *bridge_chat_read (const char *text, GError **error);
