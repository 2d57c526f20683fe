/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-answer.h"
#include "bridge-session.h"
#include "bridge-waiting.h"
#include "records/bridge-finish-words.h"
#include "riddle/bridge-progress.h"
#include "rounds/bridge-request.h"
#include "rounds/bridge-round-words.h"
#include "rounds/bridge-round.h"
#include "rounds/bridge-rounds.h"
#include "rounds/bridge-run.h"
#include "share/bridge-chat.h"
#include "share/bridge-message.h"

/* Paths and scripts are written as the player's letters: "UDD", and "UURUDD". */

Bridge *bridge_from_path (const char *path);
char *path_of_bridge (const Bridge *bridge);
BridgeGame *game_from_path (const char *path);

/* Dates are written as "2026-12-25". A NULL one is the system's. */

/* These have no signs. The first begins on the system's date. */
BridgeRound *round_from_path (const char *path, BridgeSource source);
BridgeRound *round_with_id (const char *path, guint64 id);
BridgeChallenge challenge_of_plain_day (const GDate *day);

/* With a NULL @path it has the day's own. */
BridgeRound *round_of_day (const char *path, const char *day, const char *today);
BridgeRound *round_of_run (void);

/* Typed in where a day's bridge has no signs. The first two must be accepted. */
BridgeRequest request_from_code (const char *text, const char *today);
BridgeRound *round_from_code (const char *text, const char *today);
BridgeRound *round_from_length_or_code (const char *text, GError **error);

BridgeSource round_source (const BridgeRound *round);
BridgeScore round_friend (const BridgeRound *round);
/* Whether asking for what @asked is played on goes on with @round. */
gboolean round_stands_in_for (const BridgeRound *round, const BridgeRound *asked);
/* New strings. The second is NULL unless it is a day's. */
char *round_date (const BridgeRound *round);
char *round_day (const BridgeRound *round);
char *round_path (const BridgeRound *round);

/* Plays @script to the end of @round, which it takes over. */
BridgeFinish finish_of (BridgeRound *round, const char *script);
/* It has no code, and fell on the bridge after one of @longest steps. */
BridgeFinish finish_of_run (guint longest);
BridgeFinish with_assistance (BridgeFinish finish);
/* What the player would copy for a friend. */
char *message_of (BridgeFinish finish);

/* Of the last message in @text. */
Bridge *bridge_in_text (const char *text, GError **error);
BridgeScore score_in_text (const char *text);

/* The clean ones too. */
guint count_solved (const BridgeGradeTotals *totals);

typedef struct {
  guint answers;
  BridgeFinish recalled; /* with 0 attempts if none was */
  BridgeFilings filings;
} Heard;

/* Takes over @request. What it gives is filled in by the answer, and lasts until the next request.
 */
const Heard *session_request (BridgeSession *session, BridgeRequest request);
void session_ask_for (BridgeSession *session, BridgeChallenge challenge);

gboolean has_history (const BridgeSession *session);

/* NULL if it has no round. */
BridgeGame *session_game (const BridgeSession *session);
/* As they would be saved. */
guint note_of (const BridgeRound *round, const char *name);
BridgeProgress progress_of (const BridgeRound *riddle);

/* The first is as the player is told it, in English. */
guint falls_left_in (BridgeRun *run);
guint longest_in (BridgeRun *run);

/* Its round must be a run. */
BridgeRun *session_run (const BridgeSession *session);

gboolean try_letter (BridgeGame *game, char letter, GError **error);
/* Every letter must be accepted. */
void play (BridgeGame *game, const char *script);

/* The whole visible state, for comparing two games or two moments. */
char *describe_game (const BridgeGame *game);

/* Compares @actual with @expected, and frees it. */
void assert_taken_text (char *actual, const char *expected);

/* These skip the showing. The first goes on to the bridge after one of @length steps. */
void cross_run_up_to (BridgeSession *session, guint length);
void fall_in_run (BridgeGame *game);
void skip_showing (BridgeGame *game);

GDate date_from_text (const char *text);
/* A value for TZ. */
char *zone_with_midnight_in (int seconds);
