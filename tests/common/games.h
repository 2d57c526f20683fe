/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-round.h"
#include "bridge-session.h"
#include "kinds/bridge-requests.h"
#include "share/bridge-chat.h"

/* Paths and scripts are written as the player's letters: "UDD", and "UURUDD". */

Bridge *bridge_from_path (const char *path);
char *path_of_bridge (const Bridge *bridge);
BridgeGame *game_from_path (const char *path);
BridgeRound *round_from_path (const char *path, BridgeOrigin origin);

/* Of the last message in @text. */
Bridge *bridge_in_text (const char *text, GError **error);
BridgeScore score_in_text (const char *text);

/* NULL if it has no round. */
BridgeGame *session_game (const BridgeSession *session);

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
