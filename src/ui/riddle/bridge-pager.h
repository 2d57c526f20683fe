/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Input for hints and walkthroughs: the actions "hint", "next" and "back". */

#include "bridge-pencil.h"

/* Ends with one that has no name. Their data is a BridgePencil. */
extern const GActionEntry bridge_pager_actions[];

/* The booklet whose pages are being turned: a walkthrough's, or a hint's at a link. Or NULL. */
const BridgeBooklet *bridge_pager_get_booklet (const BridgePresenter *presenter);

/* Brings the page into view, and has it spoken. */
void bridge_pager_turn (const BridgePencil *pencil, int count);
