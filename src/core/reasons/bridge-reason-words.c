/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-reason-words.h"

#include <glib/gi18n.h>

#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-words.h"
#include "typed/bridge-words.h"

static const struct {
  const char *name;
  const char *advice;
} techniques[BRIDGE_N_TECHNIQUES] = {
  /* Translators: ways to reason, each with its advice. {step} stands for a step’s number. */
  [BRIDGE_TECHNIQUE_COUNT] = { NC_ ("technique", "Count"),
                               N_ ("Count: compare the lit sign with the uppers that are marked under it.") },
  [BRIDGE_TECHNIQUE_STRAIGHT] = { NC_ ("technique", "Straight"),
                                  N_ ("Straight: the lit sign has no turn left to spend.") },
  [BRIDGE_TECHNIQUE_ZIGZAG] = { NC_ ("technique", "Zigzag"),
                                N_ ("Zigzag: the lit sign needs every turn that it can get.") },
  [BRIDGE_TECHNIQUE_ENDS] = { NC_ ("technique", "Ends"),
                              N_ ("Ends: is the lit sign even or odd? That ties its last step to its first.") },
  [BRIDGE_TECHNIQUE_SUBTRACT] = { NC_ ("technique", "Subtract"),
                                  N_ ("Subtract: take one lit sign from another, and see what is left.") },
  [BRIDGE_TECHNIQUE_PAIRS] = { NC_ ("technique", "Pairs"),
                               N_ ("Pairs: one lit sign makes two steps differ. Subtract that pair from another lit sign.") },
  [BRIDGE_TECHNIQUE_SUPPOSE] = { NC_ ("technique", "Suppose"),
                                 N_ ("Suppose: try a mark on step {step}, and follow it until a lit sign breaks. If none does, try the other pane.") },
  [BRIDGE_TECHNIQUE_CASES] = { NC_ ("technique", "Cases"),
                               N_ ("Cases: try each pane of step {step}, and then each way to meet one lit sign.") },
  [BRIDGE_TECHNIQUE_STRETCH] = { NC_ ("technique", "Stretch"),
                                 N_ ("Stretch: the lit sign needs a place for so many steps in a row, and allows no more.") },
};

const char *
bridge_technique_get_name (BridgeTechnique technique)
{
  return g_dpgettext2 (NULL, "technique", techniques[technique].name);
}

char *
bridge_amount_describe (BridgeAmount amount)
{
  g_autofree char *units = bridge_sign_kind_count (amount.kind, amount.number);

  if (amount.bound == BRIDGE_EXACTLY || amount.number == 0)
    return g_steal_pointer (&units);
  /* Translators: %s is an amount, such as "2 turns". */
  return g_strdup_printf (amount.bound == BRIDGE_AT_LEAST ? _ ("at least %s") : _ ("at most %s"),
                          units);
}

static char *
list_numbers (guint32 steps)
{
  const guint32 rest = bridge_bits_without_first (steps);

  if (steps == 0)
    return NULL;
  return bridge_join_phrases (g_strdup_printf ("%u", bridge_bits_first (steps) + 1),
                              bridge_bits_count (rest) > 1
                                  ? C_ ("between the items of a list", ", ")
                                  : C_ ("before the last number of a list", " and "),
                              list_numbers (rest));
}

char *
bridge_steps_describe (guint32 steps)
{
  g_autofree char *list = list_numbers (steps);

  if (bridge_bits_count (steps) > 2 && bridge_bits_are_in_a_row (steps))
    /* Translators: these three name steps within other sentences. %s is one number or a list. */
    return g_strdup_printf (_ ("steps %u to %u"), bridge_bits_first (steps) + 1,
                            g_bit_storage (steps));
  return list == NULL ? NULL
                      : g_strdup_printf (
                            bridge_bits_count (steps) == 1 ? _ ("step %s") : _ ("steps %s"), list);
}

static char *
describe_places (guint32 firsts, guint length)
{
  if (firsts == 0)
    return NULL;
  return bridge_join_phrases (
      bridge_steps_describe (bridge_bits_below (length) << bridge_bits_first (firsts)),
      C_ ("between two places for a stretch", " or "),
      describe_places (bridge_bits_without_first (firsts), length));
}

static char *
describe_side (guint32 steps, gboolean upper)
{
  g_autofree char *named = bridge_steps_describe (steps);

  if (steps == 0)
    return NULL;
  if (bridge_bits_count (steps) == 1)
    /* Translators: these four are clauses of other sentences. %s names one step, or several. */
    return g_strdup_printf (upper ? _ ("%s is upper") : _ ("%s is lower"), named);
  return g_strdup_printf (upper ? _ ("%s are upper") : _ ("%s are lower"), named);
}

char *
bridge_sides_describe (BridgeSides sides)
{
  const gboolean upper = sides.steps != 0 && bridge_sides_get_first (sides).side == BRIDGE_SIDE_UP;
  const guint32 like_first = sides.steps & (upper ? sides.upper : ~sides.upper);

  return bridge_join_phrases (describe_side (like_first, upper),
                              C_ ("between two clauses", " and "),
                              describe_side (sides.steps & ~like_first, !upper));
}

/* Takes over @value. */
static void
fill (GString *text, const char *blank, char *value)
{
  g_autofree char *taken = value;

  g_string_replace (text, blank, taken != NULL ? taken : "", 0);
}

char *
bridge_reason_invite (const BridgeReason *self)
{
  GString *text = g_string_new (_ (techniques[self->technique].advice));

  fill (text, "{step}", list_numbers (self->conclusion.steps));
  return g_string_free (text, FALSE);
}

/* When a sentence is the one for a claim. */
typedef enum {
  ALWAYS = 0,
  OF_TURNS = 1 << 0,
  OF_ZERO = 1 << 1,
  OF_ODD = 1 << 2,
  OF_TWO = 1 << 3, /* the sign spans two steps */
  OF_ZIGZAG = 1 << 4,
  OF_GIVEN = 1 << 5,
  OF_UPPER = 1 << 6, /* one of the sides is */
  OF_WHOLE = 1 << 7, /* the part is all of the sign */
  OF_ENDS = 1 << 8,  /* or its first step and its last */
  OF_MANY = 1 << 9,  /* or has over two steps */
  OF_ALL = 1 << 10,  /* the amount is at most all that the sign has */
  OF_NONE = 1 << 11, /* or it is 0 */
  OF_STRETCH = 1 << 12,
  OF_PLACES = 1 << 13, /* it has several */
  OF_BELOW = 1 << 14,  /* the sign does not tell upper from lower */
} Features;

/* The first that fits is taken. */
static const struct {
  BridgeClaim claim;
  Features needs;
  const char *text;
} sentences[] = {
  { BRIDGE_CLAIM_FULL, OF_TURNS | OF_ZERO,
    /* Translators: keep the words in braces. {first} and {last} are the numbers of a sign’s outer
     * steps. {sign} is what it says and {amount} and {taken} are other amounts, such as "2 turns".
     * {part} names steps, such as "steps 2 and 3". {sides} and {given} are clauses, such as "step 2
     * is upper".
     */
    N_ ("Steps {first} to {last} have no turn, so they keep to one side: {sides}.") },
  { BRIDGE_CLAIM_FULL, OF_TURNS,
    N_ ("The marks in steps {first} to {last} use up their {sign}, so the rest goes straight: {sides}.") },
  { BRIDGE_CLAIM_FULL, OF_STRETCH,
    N_ ("Steps {first} to {last} allow at most {sign}. To keep a longer stretch from forming, {sides}.") },
  { BRIDGE_CLAIM_FULL, OF_ZERO, N_ ("Steps {first} to {last} have no upper, so {sides}.") },
  { BRIDGE_CLAIM_FULL, ALWAYS,
    N_ ("Steps {first} to {last} already have their {sign}, so {sides}.") },
  { BRIDGE_CLAIM_SHORT, OF_TURNS | OF_TWO,
    N_ ("Steps {first} to {last} have {sign}, so they differ: {sides}.") },
  { BRIDGE_CLAIM_SHORT, OF_TURNS,
    N_ ("Steps {first} to {last} reach {sign} only by turning at every chance left, so {sides}.") },
  { BRIDGE_CLAIM_SHORT, OF_STRETCH | OF_PLACES,
    /* Translators: {places} names steps, such as "steps 1 to 3 or steps 2 to 4". */
    N_ ("Steps {first} to {last} need {sign}, and no more. That fits only at {places}, and in each case {sides}.") },
  { BRIDGE_CLAIM_SHORT, OF_STRETCH,
    N_ ("Steps {first} to {last} need {sign}, and no more. That fits only at {places}, so {sides}.") },
  { BRIDGE_CLAIM_SHORT, ALWAYS,
    N_ ("Steps {first} to {last} need every open step to reach {sign}, so {sides}.") },
  { BRIDGE_CLAIM_ENDS, OF_ODD,
    N_ ("Steps {first} to {last} have {sign}, an odd number, so their ends differ: as {given}, {sides}.") },
  { BRIDGE_CLAIM_ENDS, ALWAYS,
    N_ ("Steps {first} to {last} have {sign}, an even number, so their ends are alike: as {given}, {sides}.") },
  { BRIDGE_CLAIM_SHARES, OF_WHOLE,
    N_ ("Steps {first} to {last} have {sign}, and they lie within the longer sign.") },
  { BRIDGE_CLAIM_SHARES, OF_TURNS | OF_ZIGZAG,
    N_ ("Steps {first} to {last} turn at every chance, so the shared part ({part}) has {amount}.") },
  { BRIDGE_CLAIM_SHARES, OF_ALL,
    N_ ("Steps {first} to {last} have {sign} in all, so the shared part ({part}) has {amount}.") },
  { BRIDGE_CLAIM_SHARES, ALWAYS,
    N_ ("Steps {first} to {last} have {sign}, with {taken} outside the shared part, which leaves {amount} for {part}.") },
  { BRIDGE_CLAIM_PAIRS, OF_TURNS | OF_MANY,
    N_ ("Steps {first} to {last} turn at every chance, so half of {part} are upper: {amount} either way.") },
  { BRIDGE_CLAIM_PAIRS, OF_TURNS | OF_TWO,
    N_ ("Steps {first} to {last} have {sign}, so they differ, and have {amount} either way.") },
  { BRIDGE_CLAIM_PAIRS, OF_TURNS | OF_ENDS,
    N_ ("Steps {first} to {last} have {sign}, an odd number, so {part} differ, and have {amount} either way.") },
  { BRIDGE_CLAIM_PAIRS, OF_TURNS,
    N_ ("Steps {first} to {last} turn at every chance, so {part} differ, and have {amount} either way.") },
  { BRIDGE_CLAIM_PAIRS, OF_GIVEN,
    N_ ("Steps {first} to {last} have {sign}, and the marks leave exactly one upper for {part}, so those differ, which makes {amount} either way.") },
  { BRIDGE_CLAIM_PAIRS, ALWAYS,
    N_ ("Steps {first} to {last} have {sign}, so they differ, which makes {amount} either way.") },
  { BRIDGE_CLAIM_LEAVES, OF_TURNS | OF_GIVEN,
    N_ ("Taking {taken} from the {sign} of steps {first} to {last} leaves {amount}, which the marks already make, so the rest goes straight: {sides}.") },
  { BRIDGE_CLAIM_LEAVES, OF_TURNS | OF_NONE,
    N_ ("Taking {taken} from the {sign} of steps {first} to {last} leaves no turn, so the rest goes straight: {sides}.") },
  { BRIDGE_CLAIM_LEAVES, OF_TURNS,
    N_ ("Taking {taken} from the {sign} of steps {first} to {last} leaves {amount}, the most that the rest can make, so {sides}.") },
  { BRIDGE_CLAIM_LEAVES, OF_GIVEN,
    N_ ("Taking {taken} from the {sign} of steps {first} to {last} leaves {amount}, and {given} already, so {sides}.") },
  { BRIDGE_CLAIM_LEAVES, ALWAYS,
    N_ ("Taking {taken} from the {sign} of steps {first} to {last} leaves {amount} for {part}, so {sides}.") },
  { BRIDGE_CLAIM_SUPPOSE, OF_GIVEN | OF_BELOW,
    N_ ("In steps {first} to {last}, one mark forces others, so try one: suppose {sides}.") },
  { BRIDGE_CLAIM_SUPPOSE, OF_GIVEN | OF_UPPER,
    N_ ("Steps {first} to {last} have room for just one more upper, so try it: suppose {sides}.") },
  { BRIDGE_CLAIM_SUPPOSE, OF_GIVEN,
    N_ ("Steps {first} to {last} need all but one of their open steps upper, so try that one: suppose {sides}.") },
  { BRIDGE_CLAIM_SUPPOSE, ALWAYS, N_ ("Suppose {sides}.") },
  { BRIDGE_CLAIM_SPLITS, OF_BELOW,
    N_ ("Then there are {ways} to meet the sign on steps {first} to {last}.") },
  { BRIDGE_CLAIM_SPLITS, ALWAYS,
    N_ ("Then steps {first} to {last} still need {amount} among {part}, which can be done in {ways}.") },
  { BRIDGE_CLAIM_BREAKS, OF_GIVEN,
    N_ ("But then, even if {given}, steps {first} to {last} have {amount}, and their sign says {sign}.") },
  { BRIDGE_CLAIM_BREAKS, ALWAYS,
    N_ ("But then steps {first} to {last} have {amount}, and their sign says {sign}.") },
  { BRIDGE_CLAIM_ASTRAY, OF_STRETCH,
    N_ ("But then steps {first} to {last} have no place for exactly {sign}.") },
  { BRIDGE_CLAIM_ASTRAY, OF_ODD,
    N_ ("But then steps {first} and {last} are alike, and {sign}, an odd number, makes them differ.") },
  { BRIDGE_CLAIM_ASTRAY, ALWAYS,
    N_ ("But then steps {first} and {last} differ, and {sign}, an even number, makes them alike.") },
  { BRIDGE_CLAIM_REFUTED, ALWAYS, N_ ("So that guess was wrong: {sides}.") },
};

static const Features features_of_kinds[BRIDGE_N_SIGN_KINDS] = {
  [BRIDGE_SIGN_TURNS] = OF_BELOW | OF_TURNS,
  [BRIDGE_SIGN_STRETCH] = OF_BELOW | OF_STRETCH,
};

static Features
find_features_of_sign (const BridgeSign *sign)
{
  return features_of_kinds[sign->kind] | (sign->number == 0 ? OF_ZERO : 0) |
         (sign->number % 2 == 1 ? OF_ODD : 0) |
         (sign->number == sign->last - sign->first ? OF_ZIGZAG : 0) |
         (sign->last == sign->first + 1 ? OF_TWO : 0);
}

static Features
find_features (const BridgeLink *link, const BridgeSign *sign)
{
  const guint32 part = bridge_link_get_part (link);
  const gboolean is_whole = part == bridge_sign_get_steps (sign);
  const gboolean is_ends = part == (bridge_bit (sign->first) | bridge_bit (sign->last));

  return find_features_of_sign (sign) | (is_whole ? OF_WHOLE : 0) | (is_ends ? OF_ENDS : 0) |
         (bridge_bits_count (part) > 2 ? OF_MANY : 0) | (link->given.steps != 0 ? OF_GIVEN : 0) |
         (link->sides.upper != 0 ? OF_UPPER : 0) |
         (bridge_bits_count (link->places) > 1 ? OF_PLACES : 0) |
         (link->amount.number == 0 ? OF_NONE : 0) |
         (link->amount.bound == BRIDGE_AT_MOST && link->amount.number == sign->number ? OF_ALL : 0);
}

static GString *
choose_sentence (const BridgeLink *link, const BridgeSign *sign)
{
  GString *text = g_string_new (NULL);
  gsize i = 0;

  while (sentences[i].claim != link->claim || sentences[i].needs & ~find_features (link, sign))
    i++;
  if (link->cases > 0 && bridge_link_breaks (link))
    g_string_printf (text, _ ("Case %u: {sides}. "), link->cases);
  return g_string_append (text, _ (sentences[i].text));
}

static void
fill_in_sign (GString *text, const BridgeSign *sign)
{
  fill (text, "{first}", g_strdup_printf ("%u", sign->first + 1));
  fill (text, "{last}", g_strdup_printf ("%u", sign->last + 1));
  fill (text, "{sign}", bridge_sign_kind_count (sign->kind, sign->number));
}

static void
fill_in_amounts (GString *text, BridgeAmount amount, const BridgeSign *sign)
{
  fill (text, "{amount}", bridge_amount_describe (amount));
  fill (text, "{taken}", bridge_amount_describe (bridge_amount_take_from (amount, sign->number)));
}

char *
bridge_link_explain (const BridgeLink *self, const BridgeSigns *signs)
{
  const BridgeSign *sign = &signs->signs[self->sign];
  GString *text = choose_sentence (self, sign);

  fill_in_sign (text, sign);
  fill_in_amounts (text, self->amount, sign);
  fill (text, "{ways}", g_strdup_printf (ngettext ("%u way", "%u ways", self->cases), self->cases));
  fill (text, "{part}", bridge_steps_describe (bridge_link_get_part (self)));
  fill (text, "{places}", describe_places (self->places, sign->number));
  fill (text, "{given}", bridge_sides_describe (self->given));
  fill (text, "{sides}", bridge_sides_describe (self->sides));
  return g_string_free (text, FALSE);
}
