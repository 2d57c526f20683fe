/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-game.h"

/* Where a bridge came from, which decides whether its game counts. */
typedef enum {
  BRIDGE_ORIGIN_RANDOM,
  BRIDGE_ORIGIN_PRACTICE,
  BRIDGE_ORIGIN_CODE,
  BRIDGE_ORIGIN_DAILY,
  BRIDGE_N_ORIGINS,
} BridgeOrigin;

typedef struct {
  guint64 id; /* tells a game from all others, so that it is never recorded twice */
  BridgeOrigin origin;
  GDate date; /* the day it began */
  gboolean assisted;
} BridgeRoundInfo;

/* BridgeRound: a game, and the facts about it that the rules do not care for. */
#define BRIDGE_TYPE_ROUND (bridge_round_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRound, bridge_round, BRIDGE, ROUND, GObject)

BridgeRound *bridge_round_new (Bridge *bridge, const BridgeRoundInfo *info);
BridgeRound *bridge_round_new_daily (void);

/* These take what a player typed. */
BridgeRound *bridge_round_new_for_length (const char *text, GError **error);
BridgeRound *bridge_round_new_for_path (const char *text, GError **error);
BridgeRound *bridge_round_new_for_code (const char *text, GError **error);

BridgeGame *bridge_round_get_game (const BridgeRound *self);
const BridgeRoundInfo *bridge_round_get_info (const BridgeRound *self);
void bridge_round_mark_assisted (BridgeRound *self);

char *bridge_round_format_code (const BridgeRound *self);

/* A message for a friend: the score and the code, and nothing of the path. */
char *bridge_round_format_share (const BridgeRound *self);
