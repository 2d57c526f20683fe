/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-walkthrough.h"

#include <glib/gi18n.h>

#include "reasons/bridge-finder.h"
#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"
#include "typed/bridge-words.h"

/* Takes over @text, and adds what befell the player on these @steps. */
static char *
point_out (char *text, BridgeTrouble trouble, guint32 steps)
{
  g_autofree char *fell = bridge_steps_describe (trouble.fell & steps);
  g_autofree char *hinted = bridge_steps_describe (trouble.hinted & steps);

  text =
      bridge_join_phrases (text, " ",
                           /* Translators: in these two, %s names steps, such as "steps 2 and 3". */
                           fell != NULL ? g_strdup_printf (_ ("You fell at %s."), fell) : NULL);
  return bridge_join_phrases (
      text, " ", hinted != NULL ? g_strdup_printf (_ ("You took a hint at %s."), hinted) : NULL);
}

/* Takes the next reason, and moves @position on past the last. */
static gboolean
go_on (BridgePosition *position, BridgeReason *reason)
{
  position->known = bridge_sides_join (position->known, reason->conclusion);
  *reason = bridge_reason_find (*position);
  return reason->n_links > 0;
}

/* On the page that was added last. */
static void
add_trouble (BridgeBooklet *booklet, BridgeTrouble trouble, guint32 steps)
{
  const guint last = bridge_booklet_get_last (booklet);
  BridgePage *page = bridge_booklet_get_page (booklet, last);

  booklet->texts->pdata[last] = point_out (booklet->texts->pdata[last], trouble, steps);
  page->text = booklet->texts->pdata[last];
  page->cracked = trouble.fell & steps;
}

static BridgeSides
add_reasons (BridgeBooklet *booklet, const BridgeSigns *signs, BridgeTrouble trouble)
{
  BridgePosition position = { .signs = signs };

  for (BridgeReason reason = { 0 }; go_on (&position, &reason);) {
    bridge_booklet_add_links (booklet, &reason, position);
    add_trouble (booklet, trouble, reason.conclusion.steps);
  }
  return position.known;
}

BridgeBooklet *
bridge_walkthrough_new (const BridgeSigns *signs, BridgeTrouble trouble)
{
  BridgeBooklet *booklet = bridge_booklet_new ();

  bridge_booklet_add (booklet, (BridgePage){ 0 },
                      point_out (g_strdup (_ ("Here is how the signs settle every step.")), trouble,
                                 bridge_bits_below (signs->length)));

  const BridgeSides path = add_reasons (booklet, signs, trouble);
  bridge_booklet_add (booklet, (BridgePage){ .marks = path },
                      g_strdup (_ ("That is the whole path, and no step was a guess.")));
  add_trouble (booklet, trouble, path.steps);
  bridge_booklet_wipe (booklet, 0, path.steps);
  return booklet;
}

static char *
recite (const BridgeReason *reason, const BridgeSigns *signs)
{
  /* Translators: %s is the name of a technique, such as Pairs. Its sentences follow. */
  char *text = g_strdup_printf (_ ("by %s."), bridge_technique_get_name (reason->technique));

  for (guint i = 0; i < reason->n_links; i++)
    text = bridge_join_phrases (text, " ", bridge_link_explain (&reason->links[i], signs));
  return text;
}

/* Takes over @why. */
static char *
write_line (BridgeCell cell, char *why, BridgeTrouble trouble)
{
  g_autofree char *whole = point_out (why, trouble, bridge_bit (cell.step));

  return g_strdup_printf (cell.side == BRIDGE_SIDE_UP ? _ ("Step %u is upper: %s")
                                                      : _ ("Step %u is lower: %s"),
                          cell.step + 1, whole);
}

/* Takes over @why, which goes with the first step. */
static char *
write_lines (BridgeSides sides, char *why, BridgeTrouble trouble)
{
  const BridgeSides rest = bridge_sides_within (sides, bridge_bits_without_first (sides.steps));

  return bridge_join_phrases (
      write_line (bridge_sides_get_first (sides), why, trouble), "\n",
      rest.steps != 0 ? write_lines (rest, g_strdup (_ ("for the same reason.")), trouble) : NULL);
}

char *
bridge_walkthrough_format (const BridgeSigns *signs, BridgeTrouble trouble)
{
  g_autoptr (GPtrArray) lines = bridge_phrases_new ();
  BridgePosition position = { .signs = signs };

  for (BridgeReason reason = { 0 }; go_on (&position, &reason);)
    g_ptr_array_add (lines, write_lines (reason.conclusion, recite (&reason, signs), trouble));
  return bridge_phrases_join (lines, "\n");
}
