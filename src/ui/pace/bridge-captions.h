/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the window says of a round all the time. */

#include "rounds/bridge-round-words.h"

typedef enum {
  BRIDGE_CAPTION_TITLE,
  BRIDGE_CAPTION_HEADING,
  BRIDGE_CAPTION_PROGRESS,
  BRIDGE_CAPTION_STAKES,
  BRIDGE_CAPTION_ANOTHER, /* on the button that follows the end */
  BRIDGE_CAPTION_ANOTHER_ACTION,
  BRIDGE_N_CAPTIONS,
} BridgeCaption;

/* The name of the presenter's property for it. */
const char *bridge_caption_get_name (BridgeCaption caption);

/* Of @round as it is in @shown. NULL if there is nothing to say. */
char *bridge_caption_write (BridgeCaption caption, const BridgeRound *round,
                            const BridgeGame *shown);
