/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-booklet.h"

#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"
#include "typed/bridge-words.h"

BridgeBooklet *
bridge_booklet_new (void)
{
  BridgeBooklet *self = g_new0 (BridgeBooklet, 1);

  self->pages = g_array_new (FALSE, FALSE, sizeof (BridgePage));
  self->texts = bridge_phrases_new ();
  return self;
}

void
bridge_booklet_free (BridgeBooklet *self)
{
  g_array_unref (self->pages);
  g_ptr_array_unref (self->texts);
  g_free (self);
}

void
bridge_booklet_add (BridgeBooklet *self, BridgePage page, char *text)
{
  g_ptr_array_add (self->texts, text);
  page.text = text;
  g_array_append_val (self->pages, page);
}

/* Its sign is the last link's, which stays lit beside one that shares a part with it. */
static BridgePage
draw_reason (const BridgeReason *reason, BridgeSides known)
{
  return (BridgePage){ .technique = reason->technique,
                       .is_link = TRUE,
                       .opens = TRUE,
                       .subject = reason->conclusion.steps,
                       .lit = bridge_bit (reason->links[reason->n_links - 1].sign),
                       .marks = known,
                       .supposing = reason->supposed.steps != 0 };
}

static gboolean
has_sign (const BridgeLink *link)
{
  return link->claim == BRIDGE_CLAIM_SUPPOSE ? link->given.steps != 0
                                             : link->claim != BRIDGE_CLAIM_REFUTED;
}

static BridgePage
draw_link (BridgePage page, const BridgeLink *link)
{
  const gboolean refutes = link->claim == BRIDGE_CLAIM_REFUTED;
  const guint32 partner = link->claim == BRIDGE_CLAIM_SHARES ? page.lit : 0;

  page.lit = has_sign (link) ? bridge_bit (link->sign) | partner : 0;
  page.broken = bridge_link_breaks (link) ? page.lit : 0;
  page.ghosts = refutes ? link->sides : bridge_sides_join (page.ghosts, link->sides);
  page.examples = page.broken != 0 ? link->given.steps : 0;
  page.ghosts = bridge_sides_join (page.ghosts, bridge_sides_within (link->given, page.examples));
  page.supposing = page.supposing && !refutes;
  return page;
}

/* Round what is lent, or all that was, or what a sign that breaks adds up. */
static BridgePage
draw_frame (BridgePage page, const BridgeLink *link, const BridgeSign *sign)
{
  BridgeTally part = bridge_tally_of_sign (sign, link->amount.kind);
  const gboolean leaves = link->claim == BRIDGE_CLAIM_LEAVES;

  if (link->claim != BRIDGE_CLAIM_BREAKS || !bridge_sign_adds_up (sign))
    part.units &= leaves ? ~link->units : link->units;
  page.part = part.units;
  page.held = leaves ? bridge_amount_take_from (link->amount, sign->number) : link->amount;
  return page;
}

/* What a link finds stays on the board for the next, but a case does not. */
void
bridge_booklet_add_links (BridgeBooklet *self, const BridgeReason *reason, BridgePosition position)
{
  BridgePage so_far = draw_reason (reason, position.known);

  for (const BridgeLink *link = reason->links; link < reason->links + reason->n_links; link++) {
    const BridgePage page =
        draw_frame (draw_link (so_far, link), link, &position.signs->signs[link->sign]);

    bridge_booklet_add (self, page, bridge_link_explain (link, position.signs));
    so_far.ghosts = page.broken == 0 ? page.ghosts : so_far.ghosts;
    so_far.opens = FALSE;
  }
}

void
bridge_booklet_wipe (BridgeBooklet *self, guint first, guint32 steps)
{
  for (guint i = first; i < self->pages->len; i++)
    bridge_booklet_get_page (self, i)->wipes = steps;
}

BridgePage *
bridge_booklet_get_page (const BridgeBooklet *self, guint index)
{
  return &g_array_index (self->pages, BridgePage, index);
}

guint
bridge_booklet_get_last (const BridgeBooklet *self)
{
  return self->pages->len - 1;
}

const BridgePage *
bridge_booklet_get_open_page (const BridgeBooklet *self)
{
  return bridge_booklet_get_page (self, self->at);
}
