/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-follower.h"
#include "bridge-geometry.h"
#include "bridge-pane.h"

/*
 * BridgeDeck: one game's grid of panes and step numbers, in its scenery, with the walker on it. It
 * is for the game that its presenter has just notified. Dispose of it when there is another.
 */
#define BRIDGE_TYPE_DECK (bridge_deck_get_type ())
G_DECLARE_DERIVABLE_TYPE (BridgeDeck, bridge_deck, BRIDGE, DECK, BridgeFollower)

struct _BridgeDeckClass {
  BridgeFollowerClass parent_class;

  BridgeGeometry (*fit) (BridgeDeck *self, const BridgeRoom *room);
  void (*draw_scenery) (BridgeDeck *self, const BridgeStage *stage);

  /* The action of a click on a pane. That of a drag is NULL where the drag is to pass over it. */
  const char *click_action;
  const char *(*find_drag_action) (BridgeDeck *self, BridgeCell cell, gboolean is_first);

  /* The step that the keys are for, and that is kept in view. */
  guint (*get_step) (BridgeDeck *self);

  /* Optional: one draws between the panes and the walker, and one adds to the state of a pane. */
  void (*draw_over_panes) (BridgeDeck *self, const BridgeStage *stage);
  void (*amend_pane) (BridgeDeck *self, BridgeCell cell, BridgePaneState *state);

  /*
   * Only for a deck that has parts above and below the bridge: where one is, in pixels. Such a deck
   * measures itself, and scrolls both ways instead of shrinking, and "board.seek" brings a set of
   * them into view.
   */
  graphene_rect_t (*place_part) (BridgeDeck *self, guint index);
};

const BridgeGeometry *bridge_deck_get_geometry (BridgeDeck *self);
void bridge_deck_set_geometry (BridgeDeck *self, const BridgeGeometry *geometry);

guint bridge_deck_get_step (BridgeDeck *self);
GtkWidget *bridge_deck_get_pane (BridgeDeck *self, BridgeCell cell);
