/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-friend-book.h"

struct _BridgeFriendBook {
  GPtrArray *all;     /* owns them */
  GHashTable *by_key; /* a GPtrArray for each */
};

BridgeFriendBook *
bridge_friend_book_new (void)
{
  BridgeFriendBook *self = g_new0 (BridgeFriendBook, 1);

  self->all = g_ptr_array_new_with_free_func (g_free);
  self->by_key = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  return self;
}

void
bridge_friend_book_free (BridgeFriendBook *self)
{
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->all);
  g_free (self);
}

typedef gboolean (*Match) (const BridgeChallenge *theirs, const BridgeChallenge *challenge);

static BridgeFriends
find (const BridgeFriendBook *self, const BridgeChallenge *challenge, Match matches)
{
  const GPtrArray *page = g_hash_table_lookup (self->by_key, bridge_challenge_get_key (challenge));
  BridgeFriends found = { 0 };

  for (guint i = 0; page != NULL && i < page->len && found.count < BRIDGE_MAX_FRIENDS; i++) {
    const BridgeFriend *friend = page->pdata[i];

    if (matches (&friend->challenge, challenge))
      found.scores[found.count++] = friend->score;
  }
  return found;
}

BridgeFriends
bridge_friend_book_find (const BridgeFriendBook *self, const BridgeChallenge *challenge)
{
  return find (self, challenge, bridge_challenge_matches);
}

static gboolean
is_no_coincidence (const BridgeChallenge *theirs, const BridgeChallenge *challenge)
{
  return challenge->source != BRIDGE_SOURCE_RANDOM &&
         bridge_challenge_matches (theirs, challenge) &&
         (challenge->source != BRIDGE_SOURCE_DAY || theirs->source == BRIDGE_SOURCE_DAY);
}

BridgeFriends
bridge_friend_book_find_rivals (const BridgeFriendBook *self, const BridgeChallenge *challenge)
{
  return find (self, challenge, is_no_coincidence);
}

static void
add (BridgeFriendBook *self, BridgeFriend *friend)
{
  gpointer key = bridge_challenge_get_key (&friend->challenge);

  if (!g_hash_table_contains (self->by_key, key))
    g_hash_table_insert (self->by_key, key, g_ptr_array_new ());
  g_ptr_array_add (g_hash_table_lookup (self->by_key, key), friend);
  g_ptr_array_add (self->all, friend);
}

BridgeFiling
bridge_friend_book_file (BridgeFriendBook *self, const BridgeFriend *friend)
{
  const BridgeFriends known = bridge_friend_book_find (self, &friend->challenge);

  if (friend->score.attempts == 0)
    return BRIDGE_FILING_UNREADABLE;
  for (guint i = 0; i < known.count; i++)
    if (bridge_score_equal (&known.scores[i], &friend->score))
      return BRIDGE_FILING_KNOWN;
  if (known.count == BRIDGE_MAX_FRIENDS)
    return BRIDGE_FILING_FULL;

  add (self, g_memdup2 (friend, sizeof *friend));
  return BRIDGE_FILING_NEW;
}

const GPtrArray *
bridge_friend_book_list (const BridgeFriendBook *self)
{
  return self->all;
}
