/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The game on one bridge: moves, falls, retries and attempts. */

#include <glib-object.h>

#include "rules/bridge-map.h"

typedef enum {
  BRIDGE_STATE_CROSSING,
  BRIDGE_STATE_FALLEN,
  BRIDGE_STATE_WON,
  BRIDGE_STATE_GAVE_UP,
} BridgeState;

#define BRIDGE_TYPE_STATE (bridge_state_get_type ())
GType bridge_state_get_type (void);

typedef struct {
  guint step;
  gboolean slip; /* the step had been tried before, so memory failed and not luck */
} BridgeFall;

/**
 * BridgeGame:
 *
 * The rules, for one bridge.
 *
 * An accepted call notifies those of "state", "position" and "attempts" that it changed, emits
 * "changed", and then tells what happened: "held" (followed by "won" on the last step), "fell",
 * "retried" or "gave-up". No signal has arguments. A refused call changes and emits nothing.
 */
#define BRIDGE_TYPE_GAME (bridge_game_get_type ())
G_DECLARE_FINAL_TYPE (BridgeGame, bridge_game, BRIDGE, GAME, GObject)

BridgeGame *bridge_game_new (Bridge *bridge);
BridgeGame *bridge_game_new_shown (Bridge *bridge);
BridgeGame *bridge_game_copy (const BridgeGame *self);

gboolean bridge_game_move (BridgeGame *self, BridgeSide side, GError **error);
gboolean bridge_game_move_to (BridgeGame *self, BridgeCell cell, GError **error);
gboolean bridge_game_retry (BridgeGame *self, GError **error);
gboolean bridge_game_quit (BridgeGame *self, GError **error);

BridgeState bridge_game_get_state (const BridgeGame *self);
gboolean bridge_game_is_over (const BridgeGame *self);
const char *bridge_game_get_hint (const BridgeGame *self);
guint bridge_game_get_position (const BridgeGame *self);
guint bridge_game_get_attempts (const BridgeGame *self);
guint bridge_game_get_length (const BridgeGame *self);
const Bridge *bridge_game_get_bridge (const BridgeGame *self);
const BridgeMap *bridge_game_get_map (const BridgeGame *self);

guint bridge_game_get_known_steps (const BridgeGame *self);
gboolean bridge_game_is_known (const BridgeGame *self, guint step);
gboolean bridge_game_is_known_to_hold (const BridgeGame *self, BridgeCell cell);
guint bridge_game_get_n_falls (const BridgeGame *self);
BridgeFall bridge_game_get_fall (const BridgeGame *self, guint index);

gboolean bridge_game_has_showing (const BridgeGame *self);
gboolean bridge_game_is_showing (const BridgeGame *self);
gboolean bridge_game_awaits_player (const BridgeGame *self);
gboolean bridge_game_show_next (BridgeGame *self);
gboolean bridge_game_show_again (BridgeGame *self);
gboolean bridge_game_get_lit (const BridgeGame *self, BridgeCell *cell);
guint bridge_game_get_step_in_play (const BridgeGame *self);
