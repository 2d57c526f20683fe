/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "bridge-deck.h"

/* BridgeScroll: keeps one step of a bridge, or some parts of its deck, in a view too small for all.
 */
typedef struct _BridgeScroll BridgeScroll;

/* @scroller outlives it. */
BridgeScroll *bridge_scroll_new (GtkScrolledWindow *scroller);
void bridge_scroll_free (BridgeScroll *self);

/* Glides to @step. */
void bridge_scroll_follow (BridgeScroll *self, guint step);

/* Jumps to the @chosen parts of @deck, or to as much as fits, until a step is followed. */
void bridge_scroll_seek (BridgeScroll *self, BridgeDeck *deck, guint32 chosen);

/* Brings the latest of those into view at once, in a new layout. */
void bridge_scroll_refit (BridgeScroll *self, const BridgeGeometry *geometry,
                          const BridgeRoom *room);

/* The place on the deck that is at @point of the view. */
graphene_point_t bridge_scroll_to_place (const BridgeScroll *self, graphene_point_t point);
