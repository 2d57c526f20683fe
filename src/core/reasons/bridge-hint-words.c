/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-hint-words.h"

#include <glib/gi18n.h>

#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-words.h"
#include "typed/bridge-words.h"

static char *
state_sign (const BridgeSign *sign)
{
  if (sign->kind == BRIDGE_SIGN_UPPER)
    return bridge_sign_explain (sign);
  if (sign->number == 0)
    return g_strdup_printf (_ ("Steps %u to %u have no turn."), sign->first + 1, sign->last + 1);
  return g_strdup_printf (
      ngettext ("Steps %u to %u have %u turn.", "Steps %u to %u have %u turns.", sign->number),
      sign->first + 1, sign->last + 1, sign->number);
}

static char *
list_steps (guint32 steps)
{
  GString *list = g_string_new (NULL);

  for (; steps != 0; steps = bridge_bits_without_first (steps))
    g_string_append_printf (list, "%s%u",
                            list->len > 0 ? C_ ("between the items of a list", ", ") : "",
                            bridge_bits_first (steps) + 1);
  return g_string_free (list, FALSE);
}

static char *
state_steps (guint32 steps, BridgeSide side)
{
  const gboolean up = side == BRIDGE_SIDE_UP;
  g_autofree char *list = list_steps (steps);

  if (steps == 0)
    return NULL;
  if (bridge_bits_count (steps) == 1)
    /* Translators: %s is one number. */
    return g_strdup_printf (up ? _ ("Step %s is upper.") : _ ("Step %s is lower."), list);
  /* Translators: %s is a list of numbers, such as "2, 3, 5". */
  return g_strdup_printf (up ? _ ("Steps %s are upper.") : _ ("Steps %s are lower."), list);
}

static gboolean
contains (const BridgeSign *outer, const BridgeSign *inner)
{
  return outer->first <= inner->first && inner->last <= outer->last;
}

/* The commonest way to take two signs at once: the shorter from the longer. */
static char *
teach_subtracting (const BridgeSign *one, const BridgeSign *other)
{
  const guint left = MAX (one->number, other->number) - MIN (one->number, other->number);

  if (one->kind != other->kind || !(contains (one, other) || contains (other, one)))
    return NULL;
  return g_strdup_printf (
      one->kind == BRIDGE_SIGN_UPPER
          /* Translators: in these two, one sign lies within the other, and the
             number is what is left of the longer one's count. */
          ? ngettext ("That leaves %u upper for the rest of the longer sign.",
                      "That leaves %u upper for the rest of the longer sign.", left)
          : ngettext ("That leaves %u turn for the rest of the longer sign.",
                      "That leaves %u turns for the rest of the longer sign.", left),
      left);
}

/* A sign of turns ties its two ends together, whatever lies between them. */
static char *
teach_ends (const BridgeSign *sign, const BridgeDeduction *deduction)
{
  const guint32 ends = bridge_bit (sign->first) | bridge_bit (sign->last);

  if (sign->kind != BRIDGE_SIGN_TURNS || sign->number == 0 || sign->last == sign->first + 1 ||
      (deduction->steps | bridge_bit (deduction->cell.step)) != ends)
    return NULL;
  return g_strdup (sign->number % 2 == 0
                       ? _ ("An even number of turns ends on the side where it began.")
                       : _ ("An odd number of turns ends on the other side."));
}

static char *
teach (const BridgeDeduction *deduction, const BridgeSigns *signs)
{
  const BridgeSign *first = &signs->signs[bridge_bits_first (deduction->signs)];
  const guint32 others = bridge_bits_without_first (deduction->signs);

  if (others == 0)
    return teach_ends (first, deduction);
  return bridge_bits_count (others) == 1
             ? teach_subtracting (first, &signs->signs[bridge_bits_first (others)])
             : NULL;
}

static char *
conclude (const BridgeDeduction *deduction)
{
  const gboolean up = deduction->cell.side == BRIDGE_SIDE_UP;

  if (bridge_bits_count (deduction->signs) == 1)
    return g_strdup_printf (up ? _ ("So step %u is upper.") : _ ("So step %u is lower."),
                            deduction->cell.step + 1);
  return g_strdup_printf (up ? _ ("All of that fits only if step %u is upper.")
                             : _ ("All of that fits only if step %u is lower."),
                          deduction->cell.step + 1);
}

static char *
give_reason (const BridgeHint *hint, const BridgeSigns *signs)
{
  g_autoptr (GPtrArray) sentences = bridge_phrases_new ();

  for (guint32 rest = hint->deduction.signs; rest != 0; rest = bridge_bits_without_first (rest))
    g_ptr_array_add (sentences, state_sign (&signs->signs[bridge_bits_first (rest)]));
  g_ptr_array_add (sentences, teach (&hint->deduction, signs));
  g_ptr_array_add (sentences, state_steps (hint->grounds.upper, BRIDGE_SIDE_UP));
  g_ptr_array_add (sentences,
                   state_steps (hint->grounds.steps & ~hint->grounds.upper, BRIDGE_SIDE_DOWN));
  g_ptr_array_add (sentences, conclude (&hint->deduction));
  return bridge_phrases_join (sentences, " ");
}

static const char *
invite_look (const BridgeDeduction *deduction)
{
  if (bridge_bits_count (deduction->signs) == 1)
    return _ ("The lit sign settles a step. Ask again for the answer, at no further cost.");
  return _ (
      "The lit signs settle a step between them. Ask again for the answer, at no further cost.");
}

static char *
explain_marks (const BridgeHint *hint)
{
  const BridgeCell cell = hint->deduction.cell;

  if (hint->stage == BRIDGE_HINT_ALL_RIGHT)
    return g_strdup (_ ("Every step is settled, and no mark is wrong. Cross!"));
  if (hint->stage == BRIDGE_HINT_WRONG_MARK)
    return g_strdup (_ ("A mark is wrong. Ask again to learn which, at no further cost."));
  return g_strdup_printf (cell.side == BRIDGE_SIDE_UP
                              ? _ ("The mark on step %u was wrong. That step is upper.")
                              : _ ("The mark on step %u was wrong. That step is lower."),
                          cell.step + 1);
}

char *
bridge_hint_explain (const BridgeHint *hint, const BridgeSigns *signs)
{
  if (hint->stage == BRIDGE_HINT_NONE)
    return NULL;
  if (hint->stage == BRIDGE_HINT_LOOK)
    return g_strdup (invite_look (&hint->deduction));
  return hint->stage == BRIDGE_HINT_REASON ? give_reason (hint, signs) : explain_marks (hint);
}
