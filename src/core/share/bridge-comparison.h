/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A score against those of friends, in words. Each gives a new string, or NULL with no friends. */

#include "records/bridge-score.h"

/* Who has won, or the player's place, or why nobody wins. */
char *bridge_comparison_give_verdict (const BridgeScore *own, const BridgeFriends *friends);

/* The score to beat on @challenge. It is the best of those that can be compared, if any can. */
char *bridge_comparison_describe_best (const BridgeChallenge *challenge,
                                       const BridgeFriends *friends);

/* One friend's score, and what keeps it from being compared, if anything does. */
char *bridge_comparison_describe_friend (const BridgeChallenge *challenge,
                                         const BridgeScore *theirs);

/* In the order of their places. Those that cannot be compared come last, as they came. */
BridgeFriends bridge_comparison_sort (const BridgeChallenge *challenge, BridgeFriends friends);
