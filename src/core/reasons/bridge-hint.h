/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What Hint gives. Its first page says where to look, and its last one marks the answer. */

#include "reasons/bridge-booklet.h"

typedef struct {
  BridgeBooklet *booklet; /* the caller frees it */
  guint step;             /* that is paid for. It is the one past the end if all is right. */
  BridgeSides grounds;    /* the marks that it rests on */
  BridgeSides before;     /* all that there were */
  guint32 trial;          /* the steps where it invites marks that are only tried */
} BridgeHint;

/* The known sides are the player's marks, and @path serves only to tell whether one is wrong. */
BridgeHint bridge_hint_find (BridgePosition position, BridgeSides path);

/* Whether it has been read to its end, or has lost its grounds, or the player has its answer. A
 * trial mark that is right is no answer yet, until the player goes on elsewhere. */
gboolean bridge_hint_is_spent (const BridgeHint *self, BridgeSides marks);
