/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-sign-words.h"

#include <glib/gi18n.h>

#include "riddle/bridge-bits.h"

static char *
count_uppers (guint n)
{
  /* Translators: this and its like are amounts, which other sentences take in. */
  return g_strdup_printf (n == 0 ? _ ("no upper") : ngettext ("%u upper", "%u upper", n), n);
}

static const char *
name_uppers (guint n)
{
  /* Translators: this and its like stand on a sign, after its number, and have very little room. */
  return C_ ("on a sign", "upper");
}

static char *
format_uppers (guint first, guint last, guint n)
{
  /* Translators: a sign. On exactly so many of these steps, it is the upper pane that holds. */
  return g_strdup_printf (ngettext ("Steps %u to %u: %u upper", "Steps %u to %u: %u upper", n),
                          first, last, n);
}

static char *
explain_uppers (guint first, guint last, guint n)
{
  if (n == 0)
    /* Translators: a step is "upper" if its upper pane is the one that holds. */
    return g_strdup_printf (_ ("None of steps %u to %u is upper."), first, last);
  if (n > last - first)
    return g_strdup_printf (_ ("Steps %u to %u are all upper."), first, last);
  return g_strdup_printf (ngettext ("Of steps %u to %u, exactly %u is upper.",
                                    "Of steps %u to %u, exactly %u are upper.", n),
                          first, last, n);
}

static char *
count_turns (guint n)
{
  return g_strdup_printf (n == 0 ? _ ("no turn") : ngettext ("%u turn", "%u turns", n), n);
}

static const char *
name_turns (guint n)
{
  return ngettext ("turn", "turns", n);
}

static char *
format_turns (guint first, guint last, guint n)
{
  /* Translators: a sign. Within these steps, the path changes side exactly so often. */
  return g_strdup_printf (ngettext ("Steps %u to %u: %u turn", "Steps %u to %u: %u turns", n),
                          first, last, n);
}

static char *
explain_turns (guint first, guint last, guint n)
{
  if (n == 0)
    return g_strdup_printf (_ ("Steps %u to %u have no turn: they are all on one side."), first,
                            last);
  return g_strdup_printf (
      ngettext ("Steps %u to %u have exactly %u turn from one side to the other.",
                "Steps %u to %u have exactly %u turns from one side to the other.", n),
      first, last, n);
}

static char *
count_stretch (guint n)
{
  /* Translators: so many neighbouring steps are on one side. */
  return g_strdup_printf (ngettext ("%u in a row", "%u in a row", n), n);
}

static const char *
name_stretch (guint n)
{
  return C_ ("on a sign", "in a row");
}

static char *
format_stretch (guint first, guint last, guint n)
{
  /* Translators: a sign. A stretch is steps in a row on one side, and this is its length. */
  return g_strdup_printf (_ ("Steps %u to %u: longest stretch %u"), first, last, n);
}

static char *
explain_stretch (guint first, guint last, guint n)
{
  return g_strdup_printf (
      _ ("Within steps %u to %u, the longest stretch on one side is exactly %u in a row."), first,
      last, n);
}

/* Steps count from 1 here. */
static const struct {
  char *(*count) (guint n);
  const char *(*name) (guint n);
  char *(*format) (guint first, guint last, guint n);
  char *(*explain) (guint first, guint last, guint n);
} words[BRIDGE_N_SIGN_KINDS] = {
  [BRIDGE_SIGN_UPPER] = { count_uppers, name_uppers, format_uppers, explain_uppers },
  [BRIDGE_SIGN_TURNS] = { count_turns, name_turns, format_turns, explain_turns },
  [BRIDGE_SIGN_STRETCH] = { count_stretch, name_stretch, format_stretch, explain_stretch },
};

char *
bridge_sign_kind_count (BridgeSignKind kind, guint number)
{
  return words[kind].count (number);
}

const char *
bridge_sign_name_unit (const BridgeSign *sign)
{
  return words[sign->kind].name (sign->number);
}

static char *
format_sign (const BridgeSign *sign)
{
  return words[sign->kind].format (sign->first + 1, sign->last + 1, sign->number);
}

char *
bridge_sign_explain (const BridgeSign *sign)
{
  return words[sign->kind].explain (sign->first + 1, sign->last + 1, sign->number);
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
