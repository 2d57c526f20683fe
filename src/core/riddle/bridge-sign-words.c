/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-sign-words.h"

#include <glib/gi18n.h>

#include "riddle/bridge-bits.h"

static char *
format_sign (const BridgeSign *sign)
{
  const guint n = sign->number;

  return g_strdup_printf (
      sign->kind == BRIDGE_SIGN_UPPER
          /* Translators: a sign. On exactly so many of these steps, it is the upper pane that
             holds. */
          ? ngettext ("Steps %u to %u: %u upper", "Steps %u to %u: %u upper", n)
          /* Translators: a sign. Within these steps, the path changes side exactly so often. */
          : ngettext ("Steps %u to %u: %u turn", "Steps %u to %u: %u turns", n),
      sign->first + 1, sign->last + 1, n);
}

static char *
explain_uppers (const BridgeSign *sign)
{
  if (sign->number == 0)
    /* Translators: a step is "upper" if its upper pane is the one that holds. */
    return g_strdup_printf (_ ("None of steps %u to %u is upper."), sign->first + 1,
                            sign->last + 1);
  if (bridge_sign_is_giveaway (sign))
    return g_strdup_printf (_ ("Steps %u to %u are all upper."), sign->first + 1, sign->last + 1);
  return g_strdup_printf (ngettext ("Of steps %u to %u, exactly %u is upper.",
                                    "Of steps %u to %u, exactly %u are upper.", sign->number),
                          sign->first + 1, sign->last + 1, sign->number);
}

static char *
explain_turns (const BridgeSign *sign)
{
  if (sign->number == 0)
    return g_strdup_printf (_ ("Steps %u to %u have no turn: they are all on one side."),
                            sign->first + 1, sign->last + 1);
  return g_strdup_printf (
      ngettext ("Steps %u to %u have exactly %u turn from one side to the other.",
                "Steps %u to %u have exactly %u turns from one side to the other.", sign->number),
      sign->first + 1, sign->last + 1, sign->number);
}

char *
bridge_sign_explain (const BridgeSign *sign)
{
  return sign->kind == BRIDGE_SIGN_UPPER ? explain_uppers (sign) : explain_turns (sign);
}

char *
bridge_signs_format (const BridgeSigns *signs, guint32 chosen)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < signs->count; i++)
    if (chosen & bridge_bit (i))
      g_ptr_array_add (lines, format_sign (&signs->signs[i]));
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}
