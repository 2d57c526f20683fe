/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What is being played: a kind, a source and a seed. A plain value. */

#include "rounds/bridge-kind.h"

/* Where the seed came from, which decides whether its game counts. */
typedef enum {
  BRIDGE_SOURCE_RANDOM,
  BRIDGE_SOURCE_PRACTICE,
  BRIDGE_SOURCE_CODE,
  BRIDGE_SOURCE_DAY,
  BRIDGE_N_SOURCES,
} BridgeSource;

struct _BridgeChallenge {
  const BridgeKind *kind;
  BridgeSource source;
  guint32 seed;      /* the number of a bridge, which a code stands for. 0 if there is none. */
  GDate day;         /* for BRIDGE_SOURCE_DAY */
  BridgeGrade grade; /* of its signs, if it has any */
};

/* NULL unless it is a day's. */
const GDate *bridge_challenge_get_day (const BridgeChallenge *self);

/* Whether others can ask for it too, so that beginning it afresh would hide attempts. */
gboolean bridge_challenge_is_shared (const BridgeChallenge *self);

/* A number that is the same for two challenges if playing one gives away the other. */
guint32 bridge_challenge_get_key (const BridgeChallenge *self);

/* Whether they have one key. Two days that happen to have one path stay apart. */
gboolean bridge_challenge_matches (const BridgeChallenge *self, const BridgeChallenge *other);

/* A friend's score, and what it was made on. */
typedef struct {
  BridgeChallenge challenge;
  BridgeScore score;
} BridgeFriend;
