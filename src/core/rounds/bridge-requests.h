/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* From what the player asks for to a challenge. Errors are BRIDGE_ERROR_INVALID_ARGUMENT. */

#include "rounds/bridge-kinds.h"
#include "rounds/bridge-round.h"

/* A day's bridge is a riddle, at the grade of its weekday. The second has no signs. */
BridgeChallenge bridge_challenge_of_day (const GDate *day);
BridgeChallenge bridge_challenge_of_plain_day (const GDate *day);

/* Both are random ones. */
BridgeChallenge bridge_challenge_of_run (void);
BridgeChallenge bridge_challenge_of_riddle (guint length, BridgeGrade grade);

BridgeChallenge bridge_challenge_of_lesson (void);

/* The grade that a riddle's signs will have. It makes them, which takes a few milliseconds. */
BridgeGrade bridge_challenge_reach_grade (const BridgeChallenge *challenge);

/* A plain game. Takes over @bridge. */
BridgeChallenge bridge_challenge_of_bridge (Bridge *bridge, BridgeSource source);

/* What @finish was played on, for another go. A run that has no code gives a new one. */
BridgeChallenge bridge_challenge_of_finish (const BridgeFinish *finish);

/* All that goes with a typed text. */
typedef struct {
  GDate today;
  const BridgeKind *kind; /* a riddle or a run. NULL leaves it to the text. */
  BridgeGrade grade;      /* of a riddle. With none it is the text's, or else Medium. */
  gboolean plain_days;    /* a day's bridge gets no signs unless they are asked for */
} BridgeWish;

/* Its grade, or else the default. */
BridgeGrade bridge_wish_get_grade (const BridgeWish *self);

/* These give a new round, or NULL. The first has no use for its text. */
BridgeRound *bridge_request_today (const char *text, const BridgeWish *wish, GError **error);
BridgeRound *bridge_request_length (const char *text, const BridgeWish *wish, GError **error);
BridgeRound *bridge_request_path (const char *text, const BridgeWish *wish, GError **error);

/*
 * @text is a code, or a message that may bring a kind, a grade and a friend's score too. Of a chat,
 * the last message counts, and the round has the scores of all. The code of yesterday's, today's or
 * tomorrow's daily bridge is that day's, and so is a dated message of any past day, unless the
 * grade is another.
 */
BridgeRound *bridge_request_code (const char *text, const BridgeWish *wish, GError **error);

/* A code given for a length is meant as a code, unless it could be a number. */
BridgeRound *bridge_request_length_or_code (const char *text, const BridgeWish *wish,
                                            GError **error);
