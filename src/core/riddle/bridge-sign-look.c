/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-sign-look.h"

#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

BridgeSignLooks
bridge_sign_looks_find (const BridgeSigns *signs, BridgeSides on_board, guint32 lit)
{
  BridgeSignLooks looks = { .lit = lit };

  for (guint i = 0; i < signs->count; i++)
    if (!bridge_sign_allows (&signs->signs[i], on_board))
      looks.contradicted |= bridge_bit (i);
    else if ((bridge_sign_get_steps (&signs->signs[i]) & ~on_board.steps) == 0)
      looks.settled |= bridge_bit (i);
  return looks;
}
