/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/bridge-pane-look.h"

static gboolean
is_lit (const BridgeGame *game, BridgeCell cell)
{
  BridgeCell lit;

  return bridge_game_get_lit (game, &lit) && lit.step == cell.step && lit.side == cell.side;
}

static gboolean
is_next (const BridgeGame *game, guint step)
{
  return bridge_game_get_state (game) == BRIDGE_STATE_CROSSING && !bridge_game_is_showing (game) &&
         step == bridge_game_get_position (game);
}

/**
 * @show_known: whether the player has asked to see the panes that are known to hold
 *
 * Returns: what the pane is to show
 */
BridgePaneLook
bridge_pane_look_find (const BridgeGame *game, BridgeCell cell, gboolean show_known)
{
  const BridgeMark mark = bridge_map_get_mark (bridge_game_get_map (game), cell);
  const gboolean known = show_known && bridge_game_is_known_to_hold (game, cell);

  if (mark != BRIDGE_MARK_NONE)
    return mark == BRIDGE_MARK_HELD ? BRIDGE_PANE_HELD : BRIDGE_PANE_BROKE;
  if (is_lit (game, cell))
    return BRIDGE_PANE_LIT;
  if (is_next (game, cell.step))
    return known ? BRIDGE_PANE_NEXT_KNOWN : BRIDGE_PANE_NEXT;
  return known ? BRIDGE_PANE_KNOWN : BRIDGE_PANE_GLASS;
}

gboolean
bridge_pane_look_is_next (BridgePaneLook look)
{
  return look == BRIDGE_PANE_NEXT || look == BRIDGE_PANE_NEXT_KNOWN;
}
