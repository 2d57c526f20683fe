/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a screen reader says as a round goes on. */

#include "bridge-presenter.h"

/* Has a screen reader say what @event did. The focus is to be where the event leaves it. */
void bridge_narrate (const BridgePresenter *presenter, BridgeEvent event, gboolean is_on_pane);
