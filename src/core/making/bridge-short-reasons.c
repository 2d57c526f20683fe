/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-short-reasons.h"

#include "reasons/bridge-links.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-tally.h"

enum {
  MOST_LINKS = 3,
};

static gboolean leads_to_break (BridgePosition position, BridgeSides fresh, guint links);

static gboolean
begins_chain (BridgePosition position, guint sign, guint links)
{
  if (!bridge_sign_allows (&position.signs->signs[sign], position.known))
    return TRUE;
  return links > 1 &&
         leads_to_break (position, bridge_link_find_consequence (position, sign).sides, links - 1);
}

/* Each link takes up a step that the one before has found. */
static gboolean
leads_to_break (BridgePosition position, BridgeSides fresh, guint links)
{
  position.known = bridge_sides_join (position.known, fresh);
  for (guint i = 0; i < position.signs->count; i++)
    if (bridge_sign_get_steps (&position.signs->signs[i]) & fresh.steps &&
        begins_chain (position, i, links))
      return TRUE;
  return FALSE;
}

static BridgeSides
sweep (BridgePosition position, BridgeSides path)
{
  for (guint32 open = path.steps & ~position.known.steps; open != 0;
       open = bridge_bits_without_first (open)) {
    const guint32 step = bridge_bit (bridge_bits_first (open));

    if (leads_to_break (position, (BridgeSides){ step, step & ~path.upper }, MOST_LINKS))
      position.known = bridge_sides_within (path, position.known.steps | step);
  }
  return position.known;
}

gboolean
bridge_signs_have_short_reasons (const BridgeSigns *self, BridgeSides path)
{
  BridgePosition position = { .signs = self };

  for (guint32 before = path.steps; position.known.steps != before;) {
    before = position.known.steps;
    position.known = sweep (position, path);
  }
  return position.known.steps == path.steps;
}
