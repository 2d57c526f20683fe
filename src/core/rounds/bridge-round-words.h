/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/*
 * What is said of a round while it is played, and how loudly. @shown is a copy of its game, which
 * may be a move behind. What is not const is a new string.
 */

#include "rounds/bridge-round.h"

/* How much a crossing is worth celebrating. */
typedef enum {
  BRIDGE_TRIUMPH_STAGE, /* a run goes on */
  BRIDGE_TRIUMPH_WIN,
  BRIDGE_TRIUMPH_FLAWLESS,
  BRIDGE_TRIUMPH_MILESTONE, /* a run goes on, and has passed a mark */
} BridgeTriumph;

/* For when its game is won. */
BridgeTriumph bridge_round_get_triumph (const BridgeRound *self);

char *bridge_round_describe_heading (const BridgeRound *self, const BridgeGame *shown);

/* These two give NULL if there is nothing to say. */
char *bridge_round_describe_stakes (const BridgeRound *self, const BridgeGame *shown);
const char *bridge_round_name_milestone (const BridgeRound *self, const BridgeGame *shown);

/* @shown has just fallen. */
BridgeFallWords bridge_round_explain_fall (BridgeRound *self, const BridgeGame *shown);
