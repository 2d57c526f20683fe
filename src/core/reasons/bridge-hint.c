/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-hint.h"

#include <glib/gi18n.h>

#include "reasons/bridge-finder.h"
#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"
#include "typed/bridge-words.h"

static char *
tell_of_mending (BridgeCell cell)
{
  return g_strdup_printf (cell.side == BRIDGE_SIDE_UP
                              ? _ ("The mark on step %u was wrong. That step is upper.")
                              : _ ("The mark on step %u was wrong. That step is lower."),
                          cell.step + 1);
}

static BridgeHint
point_out_mark (BridgeSides marks, BridgeCell cell)
{
  const BridgeSides right = bridge_sides_with ((BridgeSides){ 0 }, cell);
  BridgeBooklet *booklet = bridge_booklet_new ();

  bridge_booklet_add (
      booklet, (BridgePage){ 0 },
      g_strdup (_ ("A mark is wrong. Ask again to learn which, at no further cost.")));
  bridge_booklet_add (booklet, (BridgePage){ .subject = right.steps, .marks = right },
                      tell_of_mending (cell));
  return (BridgeHint){ booklet, cell.step, .grounds = bridge_sides_within (marks, right.steps) };
}

static void
add_invitation (BridgeBooklet *booklet, const BridgeReason *reason)
{
  bridge_booklet_add (booklet,
                      (BridgePage){ .technique = reason->technique,
                                    .lit = reason->signs,
                                    .subject = reason->conclusion.steps },
                      bridge_join_phrases (bridge_reason_invite (reason), " ",
                                           g_strdup (_ ("Hint again shows how, for free."))));
}

static void
add_answer (BridgeBooklet *booklet, const BridgeReason *reason)
{
  const BridgeSides sides = reason->conclusion;
  g_autofree char *answer = bridge_sides_describe (sides);

  bridge_booklet_add (
      booklet,
      (BridgePage){ .technique = reason->technique, .subject = sides.steps, .marks = sides },
      /* Translators: %s is a clause, such as "step 2 is upper". */
      g_strdup_printf (_ ("Marked: %s."), answer));
}

static BridgeBooklet *
write_reason (const BridgeReason *reason, BridgePosition position)
{
  BridgeBooklet *booklet = bridge_booklet_new ();

  add_invitation (booklet, reason);
  bridge_booklet_add_links (booklet, reason, position);
  add_answer (booklet, reason);
  return booklet;
}

/* Whoever has tried a supposition with marks of their own must not be left with those. */
static BridgeHint
find_reason (BridgePosition position)
{
  const BridgeReason reason = bridge_reason_find (position);
  const guint32 steps = bridge_reason_get_steps (&reason, position.signs);
  BridgeHint self = { .step = bridge_bits_first (reason.conclusion.steps),
                      bridge_sides_within (position.known, steps),
                      position.known,
                      reason.supposed.steps != 0 ? steps & ~position.known.steps : 0 };

  self.booklet = write_reason (&reason, (BridgePosition){ position.signs, self.grounds });
  bridge_booklet_wipe (self.booklet, 1, self.trial);
  return self;
}

static BridgeHint
approve (BridgePosition position)
{
  const BridgeHint self = { bridge_booklet_new (), position.signs->length,
                            .grounds = position.known };

  bridge_booklet_add (self.booklet, (BridgePage){ 0 },
                      g_strdup (_ ("Every step is settled, and no mark is wrong. Cross!")));
  return self;
}

BridgeHint
bridge_hint_find (BridgePosition position, BridgeSides path)
{
  const guint32 wrong = bridge_sides_find_clashes (position.known, path);

  if (wrong != 0)
    return point_out_mark (position.known,
                           bridge_sides_get_first (bridge_sides_within (path, wrong)));
  return position.known.steps == path.steps ? approve (position) : find_reason (position);
}

gboolean
bridge_hint_is_spent (const BridgeHint *self, BridgeSides marks)
{
  const guint last = bridge_booklet_get_last (self->booklet);
  const gboolean is_trying =
      self->trial != 0 && (bridge_sides_find_changes (self->before, marks) & ~self->trial) == 0;

  return self->booklet->at == last || !bridge_sides_include (marks, self->grounds) ||
         (!is_trying &&
          bridge_sides_include (marks, bridge_booklet_get_page (self->booklet, last)->marks));
}
