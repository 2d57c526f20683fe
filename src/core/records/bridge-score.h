/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/bridge-challenge.h"
#include "rules/bridge-game.h"

/* How well a game went, as it is stored, shared and compared. */

/* How a step went, over all attempts. The values are the letters that are stored. */
typedef enum {
  BRIDGE_FOOTPRINT_UNREACHED = '-',
  BRIDGE_FOOTPRINT_RIGHT = 'o',   /* at the first guess, and ever after */
  BRIDGE_FOOTPRINT_UNLUCKY = 'x', /* a wrong first guess, and no slip */
  BRIDGE_FOOTPRINT_SLIPPED = 's',
} BridgeFootprint;

/* A footprint for each step: a game's story with nothing of its path. "" if unknown. */
typedef struct {
  char steps[BRIDGE_MAX_LENGTH + 1];
} BridgeTrail;

/* What one player tells another of a game. With 0 attempts it is no score. */
typedef struct {
  guint attempts;
  gboolean won;
  gboolean replay; /* the player knew the bridge */
  BridgeTrail trail;

  BridgeKind kind; /* of the game that it was made in */
  gboolean assisted;
  BridgeGrade grade; /* these three are a riddle's */
  guint hints;
  guint seconds;
  guint longest;       /* a run's, which has nothing else but 1 attempt and the two flags */
  gboolean unreadable; /* a message seemed to hold a score, and this is none */
} BridgeScore;

/* A friend's score, and what it was made on. */
typedef struct {
  BridgeChallenge challenge;
  BridgeScore score;
} BridgeFriend;

/* The scores that friends have sent for one challenge, in the order in which they came. */
enum {
  BRIDGE_MAX_FRIENDS = 20
};

typedef struct {
  guint count;
  BridgeScore scores[BRIDGE_MAX_FRIENDS];
} BridgeFriends;

BridgeTrail bridge_trail_of_game (const BridgeGame *game);
gboolean bridge_trail_parse (const char *letters, BridgeTrail *trail);
guint bridge_trail_count (const BridgeTrail *self, BridgeFootprint footprint);

gboolean bridge_score_is_possible (const BridgeScore *self, guint length);
int bridge_score_compare (const BridgeScore *one, const BridgeScore *other);
gboolean bridge_score_equal (const BridgeScore *one, const BridgeScore *other);
guint bridge_score_get_falls (const BridgeScore *self);

/* A new string, such as "3 attempts". */
char *bridge_score_describe (const BridgeScore *self);
