/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-ledger.h"

struct _BridgeLedger {
  BridgeTally tally;
  GPtrArray *all; /* owns what the others point to */
  GPtrArray *lists[BRIDGE_N_FAMILIES];
  GHashTable *by_id;
  GHashTable *by_key;      /* the first game on each challenge */
  GHashTable *by_day;      /* from a Julian day */
  GHashTable *streak_days; /* a set of Julian days */
  GHashTable *times;       /* a GArray of the clean solves' seconds, for each grade and length */
  BridgeFriendBook *friends;
};

static void
make_indexes (BridgeLedger *self)
{
  self->by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  self->by_key = g_hash_table_new (NULL, NULL);
  self->by_day = g_hash_table_new (NULL, NULL);
  self->streak_days = g_hash_table_new (NULL, NULL);
  self->times = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

BridgeLedger *
bridge_ledger_new (void)
{
  BridgeLedger *self = g_atomic_rc_box_new0 (BridgeLedger);

  self->all = g_ptr_array_new_with_free_func (g_free);
  for (guint family = 0; family < BRIDGE_N_FAMILIES; family++)
    self->lists[family] = g_ptr_array_new ();
  self->friends = bridge_friend_book_new ();
  make_indexes (self);
  return self;
}

static void
clear (gpointer data)
{
  BridgeLedger *self = data;

  for (guint family = 0; family < BRIDGE_N_FAMILIES; family++)
    g_ptr_array_unref (self->lists[family]);
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_key);
  g_hash_table_unref (self->by_day);
  bridge_friend_book_free (self->friends);
  g_hash_table_unref (self->streak_days);
  g_hash_table_unref (self->times);
  g_ptr_array_unref (self->all);
}

BridgeLedger *
bridge_ledger_ref (BridgeLedger *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
bridge_ledger_unref (BridgeLedger *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gpointer
key_of (const BridgeChallenge *challenge)
{
  return GUINT_TO_POINTER (bridge_challenge_get_key (challenge));
}

/* Short bridges are few, so a random one or a day's may repeat an old path. Nobody can know that.
 */
static gboolean
is_replay (const BridgeLedger *self, const BridgeChallenge *challenge)
{
  if (challenge->source == BRIDGE_SOURCE_DAY)
    return bridge_ledger_find_day (self, &challenge->day) != NULL;

  return challenge->source == BRIDGE_SOURCE_CODE &&
         g_hash_table_contains (self->by_key, key_of (challenge));
}

BridgeStanding
bridge_ledger_judge (const BridgeLedger *self, const BridgeChallenge *challenge)
{
  if (is_replay (self, challenge))
    return BRIDGE_STANDING_REPLAY;
  return challenge->source == BRIDGE_SOURCE_PRACTICE ? BRIDGE_STANDING_PRACTICE
                                                     : BRIDGE_STANDING_COUNTED;
}

/* A dropped game holds the place only until there is a result. */
static void
note_first (GHashTable *table, gpointer key, BridgeFinish *finish)
{
  const BridgeFinish *first = g_hash_table_lookup (table, key);

  if (first == NULL || first->dropped)
    g_hash_table_insert (table, key, finish);
}

/* A game begun in time belongs to its day whenever it ends. One begun later mends no streak. */
static void
note_day (BridgeLedger *self, BridgeFinish *finish, const GDate *day)
{
  gpointer julian = GUINT_TO_POINTER (g_date_get_julian (day));

  if (!finish->dropped && !g_hash_table_contains (self->by_day, julian) &&
      g_date_compare (&finish->date, day) <= 0)
    g_hash_table_add (self->streak_days, julian);
  note_first (self->by_day, julian, finish);
}

static gpointer
key_of_times (BridgeGrade grade, guint length)
{
  return GUINT_TO_POINTER (length * BRIDGE_N_GRADES + grade);
}

static void
note_time (BridgeLedger *self, const BridgeFinish *finish)
{
  gpointer key = key_of_times (finish->challenge.grade, bridge_finish_get_length (finish));

  if (!g_hash_table_contains (self->times, key))
    g_hash_table_insert (self->times, key, g_array_new (FALSE, FALSE, sizeof (int)));
  g_array_append_vals (g_hash_table_lookup (self->times, key), &finish->seconds, 1);
}

static void
file (BridgeLedger *self, BridgeFinish *finish)
{
  const BridgeChallenge *challenge = &finish->challenge;

  g_ptr_array_add (self->all, finish);
  g_hash_table_insert (self->by_id, &finish->id, finish);
  note_first (self->by_key, key_of (challenge), finish);
  if (challenge->source == BRIDGE_SOURCE_DAY)
    note_day (self, finish, &challenge->day);
  if (!finish->dropped && challenge->source != BRIDGE_SOURCE_PRACTICE)
    g_ptr_array_add (self->lists[challenge->kind->family], finish);
}

static void
count (BridgeLedger *self, BridgeFinish *finish)
{
  const BridgeChallenge *challenge = &finish->challenge;

  finish->standing =
      finish->dropped ? BRIDGE_STANDING_REPLAY : bridge_ledger_judge (self, challenge);
  finish->broke_record = FALSE;
  if (bridge_finish_counts (finish))
    challenge->kind->count (&self->tally, finish);
  if (bridge_finish_counts (finish) && bridge_finish_has_clean_time (finish))
    note_time (self, finish);
}

const BridgeFinish *
bridge_ledger_enter (BridgeLedger *self, const BridgeFinish *finish)
{
  if (bridge_ledger_find (self, finish->id) != NULL)
    return NULL;

  BridgeFinish *own = g_memdup2 (finish, sizeof *finish);

  count (self, own);
  file (self, own);
  return own;
}

const BridgeTally *
bridge_ledger_get_tally (const BridgeLedger *self)
{
  return &self->tally;
}

const GPtrArray *
bridge_ledger_list (const BridgeLedger *self, BridgeFamily family)
{
  return self->lists[family];
}

const BridgeFinish *
bridge_ledger_find (const BridgeLedger *self, guint64 id)
{
  return g_hash_table_lookup (self->by_id, &id);
}

const BridgeFinish *
bridge_ledger_find_day (const BridgeLedger *self, const GDate *day)
{
  return g_hash_table_lookup (self->by_day, GUINT_TO_POINTER (g_date_get_julian (day)));
}

static gboolean
is_in_streak (const BridgeLedger *self, guint32 julian)
{
  return g_hash_table_contains (self->streak_days, GUINT_TO_POINTER (julian));
}

guint
bridge_ledger_get_streak (const BridgeLedger *self, const GDate *today)
{
  const guint32 day = g_date_get_julian (today);
  guint earlier = 0;

  while (is_in_streak (self, day - earlier - 1))
    earlier++;

  return earlier + (is_in_streak (self, day) ? 1 : 0);
}

static guint
count_days_from (const BridgeLedger *self, guint32 first)
{
  guint days = 0;

  while (is_in_streak (self, first + days))
    days++;
  return days;
}

guint
bridge_ledger_get_best_streak (const BridgeLedger *self)
{
  g_autoptr (GList) days = g_hash_table_get_keys (self->streak_days);
  guint best = 0;

  for (const GList *day = days; day != NULL; day = day->next)
    if (!is_in_streak (self, GPOINTER_TO_UINT (day->data) - 1))
      best = MAX (best, count_days_from (self, GPOINTER_TO_UINT (day->data)));
  return best;
}

BridgeFriendBook *
bridge_ledger_get_friends (const BridgeLedger *self)
{
  return self->friends;
}

const GPtrArray *
bridge_ledger_list_all (const BridgeLedger *self)
{
  return self->all;
}

const BridgeFinish *
bridge_ledger_find_first (const BridgeLedger *self, const BridgeChallenge *challenge)
{
  const BridgeFinish *first = g_hash_table_lookup (self->by_key, key_of (challenge));

  for (guint i = 0; i < self->all->len; i++) {
    const BridgeFinish *finish = self->all->pdata[i];

    if (!finish->dropped && finish->challenge.grade == challenge->grade &&
        bridge_challenge_matches (&finish->challenge, challenge))
      return finish;
  }
  return challenge->grade == BRIDGE_GRADE_NONE && first != NULL && !first->dropped ? first : NULL;
}

BridgeFriends
bridge_ledger_find_friends (const BridgeLedger *self, const BridgeFinish *finish)
{
  const BridgeChallenge *challenge = &finish->challenge;
  const BridgeFinish *first = bridge_ledger_find_first (self, challenge);

  if (first != NULL && first->id == finish->id)
    return bridge_friend_book_find (self->friends, challenge);
  return bridge_friend_book_find_rivals (self->friends, challenge);
}

static gboolean
is_told_by (const BridgeFinish *finish, const BridgeFriend *message)
{
  if (finish->dropped || !bridge_challenge_matches (&finish->challenge, &message->challenge))
    return FALSE;

  const BridgeScore own = bridge_finish_get_score (finish);

  return bridge_score_equal (&own, &message->score);
}

const BridgeFinish *
bridge_ledger_find_own (const BridgeLedger *self, const BridgeFriend *message)
{
  if (!g_hash_table_contains (self->by_key, key_of (&message->challenge)))
    return NULL;

  for (guint i = 0; i < self->all->len; i++)
    if (is_told_by (self->all->pdata[i], message))
      return self->all->pdata[i];
  return NULL;
}

static int
compare_numbers (gconstpointer one, gconstpointer other)
{
  return *(const int *) one - *(const int *) other;
}

guint
bridge_ledger_get_median_seconds (const BridgeLedger *self, BridgeGrade grade, guint length)
{
  GArray *times = g_hash_table_lookup (self->times, key_of_times (grade, length));

  if (times == NULL)
    return 0;

  g_array_sort (times, compare_numbers);
  return (g_array_index (times, int, (times->len - 1) / 2) +
          g_array_index (times, int, times->len / 2)) /
         2;
}
