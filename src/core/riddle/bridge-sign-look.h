/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How the signs of a riddle are shown. It goes by what is on the board, and never by the path. */

#include "riddle/bridge-sign.h"

/* Each is a set of signs. */
typedef struct {
  guint32 settled;      /* all its steps are trodden or marked, and it is content */
  guint32 contradicted; /* it cannot be true with the pencil marks */
  guint32 lit;          /* by a hint, by the lesson, or because it could have saved a fall */
} BridgeSignLooks;

BridgeSignLooks bridge_sign_looks_find (const BridgeSigns *signs, BridgeSides on_board,
                                        guint32 lit);
