/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge.h"

/* A bridge as six symbols, such as "4KD-9XQ". docs/formats.md fixes the format. */
char *bridge_code_format (const Bridge *bridge);

/* Takes a code as a player may type it, or a whole message with a code in it. */
Bridge *bridge_code_parse (const char *text, GError **error);

/* Takes nothing but a code in ASCII, and gives NULL for anything else. */
Bridge *bridge_code_decode (const char *code);
