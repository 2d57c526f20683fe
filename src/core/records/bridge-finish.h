/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that is kept of a finished round. For a run, the game is that on its last bridge. */

#include "reasons/bridge-walkthrough.h"
#include "records/bridge-luck.h"
#include "records/bridge-score.h"

/* What a game meant for the statistics. */
typedef enum {
  BRIDGE_STANDING_COUNTED,
  BRIDGE_STANDING_NEW_BEST,
  BRIDGE_STANDING_PRACTICE,
  BRIDGE_STANDING_REPLAY,
} BridgeStanding;

enum {
  BRIDGE_FATAL_FALL = 3, /* after which a riddle can still be crossed, but is not solved */
};

typedef enum {
  BRIDGE_ENDING_GAVE_UP,
  BRIDGE_ENDING_CROSSED, /* only a riddle ends so */
  BRIDGE_ENDING_SOLVED,
  BRIDGE_ENDING_CLEAN, /* it is flawless */
  BRIDGE_N_ENDINGS,
} BridgeEnding;

typedef struct {
  guint64 id; /* tells it from all others, so that it is never recorded twice */
  GDate date; /* the day it began */
  BridgeChallenge challenge;
  gboolean assisted;

  guint32 bridge; /* bridge_get_number () */
  gboolean won;
  guint attempts;
  guint slips;
  BridgeTrail trail;
  guint fell_at;     /* the step of the last fall, counted from 1. 0 for a win, or if unknown. */
  gboolean dropped;  /* it was never finished, and only marks the bridge as met */
  gboolean lost_day; /* a day's that was not solved. Before version 4, any ending kept the day. */
  guint hints;       /* these three are a riddle's */
  guint seconds;
  guint32 hinted; /* as in BridgeProgress. 0 if the history has only their count. */
  guint place;    /* among the games of its date. 0 unless an import has had to state it. */

  /* Not stored: a ledger works these out. */
  BridgeStanding standing;
  gboolean broke_record; /* a first win is a new best, but has no record to break */
} BridgeFinish;

/* Fills in the slips, the trail and the last fall. */
void bridge_finish_trace (BridgeFinish *self, const BridgeGame *game);

/* Whether some game ends with these figures. */
gboolean bridge_finish_is_possible (const BridgeFinish *self);

/* Whether it was won with no slip, a riddle with no fall or hint, or a run to its last bridge. */
gboolean bridge_finish_is_clean (const BridgeFinish *self);

/* The same, and with no assistance. */
gboolean bridge_finish_is_flawless (const BridgeFinish *self);

/* Whether it is a day's, and was begun on that day or before. One begun later mends no streak. */
gboolean bridge_finish_is_in_time (const BridgeFinish *self);

BridgeEnding bridge_finish_get_ending (const BridgeFinish *self);

/* Whether it was timed, and crossed with no fall and no hint. */
gboolean bridge_finish_has_clean_time (const BridgeFinish *self);

/* Whether it was neither practice nor a replay. */
gboolean bridge_finish_counts (const BridgeFinish *self);

guint bridge_finish_get_length (const BridgeFinish *self);

/* The longest bridge that a run has crossed, when it has reached one of this @length. */
guint bridge_run_score (guint length, gboolean crossed);
guint bridge_finish_get_longest (const BridgeFinish *self);

/* What it tells a friend. */
BridgeScore bridge_finish_get_score (const BridgeFinish *self);

/* With 0 guesses if it was given up and has no trail. */
BridgeLuck bridge_finish_get_luck (const BridgeFinish *self);

BridgeTrouble bridge_finish_find_trouble (const BridgeFinish *self);

/* With no steps if that is unknown. */
BridgeMap bridge_finish_get_last_attempt (const BridgeFinish *self);
