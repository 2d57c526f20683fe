/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-session.h"

/* Shows @session's problems and offers of Undo in @overlay, for as long as that lives. */
void bridge_toasts_follow (AdwToastOverlay *overlay, BridgeSession *session);
