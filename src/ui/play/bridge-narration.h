/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a screen reader says as a round goes on. */

#include "bridge-presenter.h"

/* What the last event did, and where that leaves the player. */
char *bridge_narrate_news (const BridgePresenter *presenter, BridgeEvent event);
