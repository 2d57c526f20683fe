/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The message that tells a friend of a game, with nothing of its path. See docs/formats.md. */

#include "records/bridge-finish.h"

char *bridge_message_format (const BridgeFinish *finish, guint streak);
