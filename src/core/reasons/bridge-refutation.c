/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-refutation.h"

#include "reasons/bridge-links.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

typedef struct {
  BridgePosition start;
  guint32 signs;
  BridgeSides conclusion;
  BridgeReason plainest;
} Search;

/* A reason in the making, and the position with all that it has supposed and found. */
typedef struct {
  BridgeReason reason;
  BridgePosition position;
} Line;

/* A supposition is worth trying for what the next link's sign makes of it. */
static void
give_motive (BridgeLink *supposition, const BridgeLink *next)
{
  if (next->sides.steps == 0)
    return;

  supposition->sign = next->sign;
  supposition->given = next->sides;
}

static void
conclude (Search *self, BridgeReason reason, BridgeTechnique technique)
{
  reason.technique = technique;
  give_motive (&reason.links[0], &reason.links[1]);
  bridge_reason_extend (&reason, (BridgeLink){ BRIDGE_CLAIM_REFUTED, .sides = self->conclusion });
  bridge_reason_keep_plainer (&self->plainest, &reason, self->start);
}

static Line
follow (Line line, BridgeLink link)
{
  bridge_reason_extend (&line.reason, link);
  line.position.known = bridge_sides_join (line.position.known, link.sides);
  return line;
}

/* Gives FALSE if no sign breaks with the @way supposed too, which may have no steps. */
static gboolean
add_break (const Search *self, Line *line, BridgeSides way)
{
  const BridgePosition tried = { self->start.signs, bridge_sides_join (line->position.known, way) };
  BridgeLink link = { 0 };

  for (guint32 rest = self->signs; rest != 0 && link.claim == BRIDGE_CLAIM_NONE;
       rest = bridge_bits_without_first (rest))
    link = bridge_link_find_break (tried, bridge_bits_first (rest));
  link.sides = way;
  if (link.claim != BRIDGE_CLAIM_NONE)
    bridge_reason_extend (&line->reason, link);
  return link.claim != BRIDGE_CLAIM_NONE;
}

static BridgeLink
split (const BridgeFillings *ways, guint sign, BridgeSignKind kind)
{
  return (BridgeLink){ BRIDGE_CLAIM_SPLITS, sign,
                       .amount = { BRIDGE_SIGN_UPPER,
                                   bridge_bits_count (ways->upper[0] & ways->open),
                                   BRIDGE_EXACTLY },
                       kind == BRIDGE_SIGN_UPPER ? ways->open : 0, .cases = ways->count };
}

static void
try_cases (Search *self, Line line, guint sign)
{
  const BridgeFillings ways =
      bridge_fillings_list_true (&self->start.signs->signs[sign], line.position.known);

  bridge_reason_extend (&line.reason, split (&ways, sign, self->start.signs->signs[sign].kind));
  for (guint i = 0; i < ways.count; i++) {
    if (!add_break (self, &line, (BridgeSides){ ways.open, ways.upper[i] & ways.open }))
      return;
    line.reason.links[line.reason.n_links - 1].cases = i + 1;
  }
  conclude (self, line.reason, BRIDGE_TECHNIQUE_CASES);
}

static void pursue (Search *self, Line line);

static void
try_sign (Search *self, const Line *line, guint sign)
{
  const BridgeLink link = bridge_link_find_consequence (line->position, sign);

  if (link.claim != BRIDGE_CLAIM_NONE)
    pursue (self, follow (*line, link));
  try_cases (self, *line, sign);
}

static void
pursue (Search *self, Line line)
{
  if (add_break (self, &line, (BridgeSides){ 0 })) {
    conclude (self, line.reason, BRIDGE_TECHNIQUE_SUPPOSE);
    return;
  }
  for (guint32 rest = self->signs; rest != 0; rest = bridge_bits_without_first (rest))
    try_sign (self, &line, bridge_bits_first (rest));
}

BridgeReason
bridge_refutation_find (BridgePosition position, guint32 signs, BridgeCell cell)
{
  const BridgeSides opposite =
      bridge_sides_with ((BridgeSides){ 0 }, (BridgeCell){ cell.step, !cell.side });
  Search self = { position, signs, .conclusion = bridge_sides_with ((BridgeSides){ 0 }, cell) };

  pursue (&self, follow ((Line){ .position = position },
                         (BridgeLink){ BRIDGE_CLAIM_SUPPOSE, .sides = opposite }));
  return self.plainest;
}
