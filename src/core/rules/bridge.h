/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A bridge: its length, and which pane holds at each step. */

enum {
  BRIDGE_MIN_LENGTH = 3,
  BRIDGE_MAX_LENGTH = 20,
};

/* The values are the numbers that a generator gives. */
typedef enum {
  BRIDGE_SIDE_DOWN = 0,
  BRIDGE_SIDE_UP = 1,
} BridgeSide;

/* One pane of a bridge. Steps count from 0 in the code and from 1 on the screen. */
typedef struct {
  guint step;
  BridgeSide side;
} BridgeCell;

/* Which pane holds on each step. Immutable and reference counted. */
typedef struct _Bridge Bridge;

gboolean bridge_check_length (guint64 length, GError **error);

Bridge *bridge_new (guint length, guint32 upper_steps, GError **error);
Bridge *bridge_ref (Bridge *self);
void bridge_unref (Bridge *self);

guint bridge_get_length (const Bridge *self);
BridgeSide bridge_get_safe_side (const Bridge *self, guint step);

guint32 bridge_get_number (const Bridge *self);
guint bridge_length_of_number (guint32 number);
Bridge *bridge_new_from_number (guint32 number, GError **error);

BridgeSide bridge_side_opposite (BridgeSide side);
char bridge_side_to_letter (BridgeSide side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Bridge, bridge_unref)
