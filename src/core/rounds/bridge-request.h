/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* From a typed or pasted text to a challenge. Errors are BRIDGE_ERROR_INVALID_ARGUMENT. */

#include "rounds/bridge-challenges.h"
#include "rounds/bridge-round.h"

typedef struct {
  GDate today;

  /*
   * Until a text is read it has no seed, and its kind and grade are what the player has asked for
   * in so many words. A plain game, or no grade, leaves that to the text.
   */
  BridgeChallenge challenge;
  gboolean plain_days; /* a day's bridge gets no signs unless they are asked for */

  gboolean has_code;   /* it asks for just that bridge, and not for whichever a day has */
  gboolean is_hasty;   /* a code that may be a day's is taken to be */
  BridgeScore to_beat; /* with 0 attempts unless a message has brought one for the challenge */
  GArray *scores;      /* a BridgeFriend for each in the text, readable or not. NULL for none. */
} BridgeRequest;

/* Each of these fills in the challenge, or changes nothing. The first has no use for its text. */
typedef gboolean (*BridgeReader) (BridgeRequest *self, const char *text, GError **error);

gboolean bridge_request_read_today (BridgeRequest *self, const char *text, GError **error);
gboolean bridge_request_read_length (BridgeRequest *self, const char *text, GError **error);
gboolean bridge_request_read_path (BridgeRequest *self, const char *text, GError **error);

/*
 * @text is a code, or a message that may bring a kind, a grade and a friend's score too. Of a chat,
 * the last message counts, and the scores of all are kept. The code of yesterday's, today's or
 * tomorrow's daily bridge is that day's, and so is a dated message of any past day, unless the
 * grade is another.
 */
gboolean bridge_request_read_code (BridgeRequest *self, const char *text, GError **error);

/* A code given for a length is meant as a code, unless it could be a number. */
gboolean bridge_request_read_length_or_code (BridgeRequest *self, const char *text, GError **error);

/* The grade that was asked for, or else the default. */
BridgeGrade bridge_request_get_grade (const BridgeRequest *self);

/* A new round of its challenge, with the score to beat. */
BridgeRound *bridge_request_begin (const BridgeRequest *self);

void bridge_request_clear (BridgeRequest *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BridgeRequest, bridge_request_clear)
