/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/bridge-finish.h"

/* How much a crossing is worth celebrating. */
typedef enum {
  BRIDGE_TRIUMPH_STAGE, /* a run goes on */
  BRIDGE_TRIUMPH_WIN,
  BRIDGE_TRIUMPH_FLAWLESS,
  BRIDGE_TRIUMPH_MILESTONE, /* a run goes on, and has passed a mark */
} BridgeTriumph;

/*
 * BridgeRound: a challenge being played, which is started, saved and recorded as one. It emits
 * "changed" when there is something to save; it may have another game then.
 */
#define BRIDGE_TYPE_ROUND (bridge_round_get_type ())
G_DECLARE_FINAL_TYPE (BridgeRound, bridge_round, BRIDGE, ROUND, GObject)

BridgeRound *bridge_round_begin (BridgeChallenge challenge, const GDate *today);

/* Takes over @play, which is of the challenge's kind. Passes on a NULL. */
BridgeRound *bridge_round_new_for_play (const BridgeFinish *so_far, GObject *play);

guint64 bridge_round_get_id (const BridgeRound *self);
gboolean bridge_round_is_assisted (const BridgeRound *self);
const BridgeChallenge *bridge_round_get_challenge (const BridgeRound *self);
BridgeGame *bridge_round_get_game (const BridgeRound *self);

/* The kind's own object, for that kind's widgets. */
gpointer bridge_round_get_play (const BridgeRound *self);

/* The score that came in a friend's message, with 0 attempts if none did. */
const BridgeScore *bridge_round_get_friend (const BridgeRound *self);
void bridge_round_set_friend (BridgeRound *self, const BridgeScore *score);

gboolean bridge_round_is_over (const BridgeRound *self);

/* Whether it is showing a path or is between two bridges, when input means nothing. */
gboolean bridge_round_is_interlude (const BridgeRound *self);

/* Takes an interlude one beat further. */
void bridge_round_beat (BridgeRound *self);

/* Tells it that the player is looking, by giving it the time, or with NULL that they are not. */
void bridge_round_watch (BridgeRound *self, BridgeClock *clock);

/* Whether anything would be lost with it. */
gboolean bridge_round_has_moves (const BridgeRound *self);

/* For when its game is won. */
BridgeTriumph bridge_round_get_triumph (const BridgeRound *self);

/* Notes that known panes were shown. It cannot be taken back. */
void bridge_round_mark_assisted (BridgeRound *self);

/*
 * Whether asking for @asked is to go on with @self. Practice never stands in. Once it has moves, it
 * keeps the signs that it has or lacks, whichever are asked for.
 */
gboolean bridge_round_is_for (const BridgeRound *self, const BridgeChallenge *asked);

/* Goes on in the stead of a new round that it is for, with that one's day and friend's score. */
void bridge_round_take_over (BridgeRound *self, const BridgeRound *asked);

/* Whether it is to wait aside when another round begins. */
gboolean bridge_round_must_be_kept (const BridgeRound *self);

/* Ends it unfinished. */
void bridge_round_drop (BridgeRound *self);

/* For when it is over. */
BridgeFinish bridge_round_get_finish (const BridgeRound *self);
