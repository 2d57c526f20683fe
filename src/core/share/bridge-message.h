/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The message that tells a friend of a game, with nothing of its path. See docs/formats.md. */

#include "records/bridge-finish.h"

/* For a game on one bridge, with or without signs, and for a run. */
char *bridge_message_format_game (const BridgeFinish *finish);
char *bridge_message_format_run (const BridgeFinish *finish);
