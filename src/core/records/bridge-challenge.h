/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What is asked for: a kind of play, where its bridge came from, and its grade. A plain value. */

#include "riddle/bridge-sign.h"

typedef enum {
  BRIDGE_KIND_PLAIN,
  BRIDGE_KIND_RIDDLE,
  BRIDGE_KIND_LESSON,
  BRIDGE_KIND_RUN,
  BRIDGE_N_KINDS,
} BridgeKind;

/* Where the seed came from, which decides whether its game counts. */
typedef enum {
  BRIDGE_SOURCE_RANDOM,
  BRIDGE_SOURCE_PRACTICE,
  BRIDGE_SOURCE_CODE,
  BRIDGE_SOURCE_DAY,
  BRIDGE_N_SOURCES,
} BridgeSource;

typedef struct {
  BridgeKind kind;
  BridgeSource source;
  guint32 seed;      /* the number of a bridge, which a code stands for. 0 if there is none. */
  GDate day;         /* for BRIDGE_SOURCE_DAY */
  BridgeGrade grade; /* of its signs, if it has any */
} BridgeChallenge;

/* A seed is one path with signs or without, so a riddle is of the plain game's family. */
BridgeKind bridge_kind_get_family (BridgeKind kind);

/* NULL unless it is a day's. */
const GDate *bridge_challenge_get_day (const BridgeChallenge *self);

/* Whether others can ask for it too, so that beginning it afresh would hide attempts. */
gboolean bridge_challenge_is_shared (const BridgeChallenge *self);

/* Whether a new step is a guess. */
gboolean bridge_challenge_is_by_luck (const BridgeChallenge *self);

/* Whether a round of it can be on the bridge with this number. */
gboolean bridge_challenge_allows (const BridgeChallenge *self, guint32 bridge);

/* A key for hash tables, the same for two challenges if playing one gives away the other. */
gpointer bridge_challenge_get_key (const BridgeChallenge *self);

/* Whether they have one key. Two days that happen to have one path stay apart. */
gboolean bridge_challenge_matches (const BridgeChallenge *self, const BridgeChallenge *other);

/* Its title, such as "8 steps · Hard". */
char *bridge_challenge_describe (const BridgeChallenge *self);
