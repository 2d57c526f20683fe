/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The scores that friends have sent, by challenge. */

#include "records/bridge-score.h"

typedef struct _BridgeFriendBook BridgeFriendBook;

typedef enum {
  BRIDGE_FILING_NEW,
  BRIDGE_FILING_KNOWN,
  BRIDGE_FILING_OWN, /* it is the player's */
  BRIDGE_FILING_FULL,
  BRIDGE_FILING_UNREADABLE,
  BRIDGE_N_FILINGS,
} BridgeFiling;

/* How many scores of one paste came to each. */
typedef struct {
  guint counts[BRIDGE_N_FILINGS];
} BridgeFilings;

BridgeFriendBook *bridge_friend_book_new (void);
void bridge_friend_book_free (BridgeFriendBook *self);

/* Only a new one is kept. */
BridgeFiling bridge_friend_book_file (BridgeFriendBook *self, const BridgeFriend *friend);

BridgeFriends bridge_friend_book_find (const BridgeFriendBook *self,
                                       const BridgeChallenge *challenge);

/* The same without those of another game whose path a random or daily bridge happens to have. */
BridgeFriends bridge_friend_book_find_rivals (const BridgeFriendBook *self,
                                              const BridgeChallenge *challenge);

/* Of BridgeFriend, oldest first. */
const GPtrArray *bridge_friend_book_list (const BridgeFriendBook *self);
