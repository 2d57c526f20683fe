/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-ledger.h"

#include "reasons/bridge-lesson.h"
#include "riddle/bridge-bits.h"
#include "rules/bridge-signal.h"

typedef struct {
  BridgeTotals totals;
  GPtrArray *all; /* owns what the others point to */
  GPtrArray *bridges;
  GPtrArray *runs;
  GHashTable *by_id;
  GHashTable *by_key;      /* the first game on each challenge */
  GHashTable *by_day;      /* from a Julian day */
  GHashTable *streak_days; /* a set of Julian days */
  GHashTable *times;       /* a GArray of the clean solves' seconds, for each grade and length */
  BridgeFriendBook *friends;
  guint32 lessons; /* a bit for each that has been crossed */
} Pages;

struct _BridgeLedger {
  GObject parent_instance;

  Pages pages;
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (BridgeLedger, bridge_ledger, G_TYPE_OBJECT)

enum {
  LOADED,
  FIRST_LOADED,
  ENTERED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
make_indexes (Pages *pages)
{
  pages->by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  pages->by_key = g_hash_table_new (NULL, NULL);
  pages->by_day = g_hash_table_new (NULL, NULL);
  pages->streak_days = g_hash_table_new (NULL, NULL);
  pages->times = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

static void
bridge_ledger_init (BridgeLedger *self)
{
  self->pages.all = g_ptr_array_new_with_free_func (g_free);
  self->pages.bridges = g_ptr_array_new ();
  self->pages.runs = g_ptr_array_new ();
  self->pages.friends = bridge_friend_book_new ();
  make_indexes (&self->pages);
}

static void
clear (Pages *pages)
{
  g_ptr_array_unref (pages->bridges);
  g_ptr_array_unref (pages->runs);
  g_hash_table_unref (pages->by_id);
  g_hash_table_unref (pages->by_key);
  g_hash_table_unref (pages->by_day);
  g_hash_table_unref (pages->streak_days);
  g_hash_table_unref (pages->times);
  bridge_friend_book_free (pages->friends);
  g_ptr_array_unref (pages->all);
}

static void
bridge_ledger_finalize (GObject *object)
{
  clear (&BRIDGE_LEDGER (object)->pages);
  G_OBJECT_CLASS (bridge_ledger_parent_class)->finalize (object);
}

static void
bridge_ledger_class_init (BridgeLedgerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_ledger_finalize;
  signals[LOADED] = bridge_signal_new ("loaded", BRIDGE_TYPE_LEDGER, G_TYPE_NONE);
  signals[FIRST_LOADED] = bridge_signal_new ("first-loaded", BRIDGE_TYPE_LEDGER, G_TYPE_NONE);
  signals[ENTERED] = bridge_signal_new ("entered", BRIDGE_TYPE_LEDGER, G_TYPE_NONE);
}

BridgeLedger *
bridge_ledger_new (void)
{
  return g_object_new (BRIDGE_TYPE_LEDGER, NULL);
}

void
bridge_ledger_load (BridgeLedger *self, BridgeLedger *read)
{
  const Pages earlier = self->pages;
  const gboolean first = !self->loaded;

  self->pages = read->pages;
  read->pages = earlier;
  self->loaded = TRUE;
  g_signal_emit (self, signals[LOADED], 0);
  if (first)
    g_signal_emit (self, signals[FIRST_LOADED], 0);
}

void
bridge_ledger_when_loaded (BridgeLedger *self, GSourceOnceFunc callback, gpointer object)
{
  if (self->loaded)
    callback (object);
  else
    g_signal_connect_object (self, "first-loaded", G_CALLBACK (callback), object,
                             G_CONNECT_SWAPPED);
}

/* Short bridges are few, so a random one or a day's may repeat an old path. Nobody can know that.
 */
static gboolean
is_replay (const BridgeLedger *self, const BridgeChallenge *challenge)
{
  if (challenge->source == BRIDGE_SOURCE_DAY)
    return bridge_ledger_find_day (self, &challenge->day) != NULL;

  return challenge->source == BRIDGE_SOURCE_CODE &&
         g_hash_table_contains (self->pages.by_key, bridge_challenge_get_key (challenge));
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

/* A game begun in time belongs to its day whenever it ends. */
static void
note_day (BridgeLedger *self, BridgeFinish *finish, const GDate *day)
{
  gpointer julian = GUINT_TO_POINTER (g_date_get_julian (day));

  if (!finish->dropped && !finish->lost_day &&
      !g_hash_table_contains (self->pages.by_day, julian) && bridge_finish_is_in_time (finish))
    g_hash_table_add (self->pages.streak_days, julian);
  note_first (self->pages.by_day, julian, finish);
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

  if (!g_hash_table_contains (self->pages.times, key))
    g_hash_table_insert (self->pages.times, key, g_array_new (FALSE, FALSE, sizeof (int)));
  g_array_append_vals (g_hash_table_lookup (self->pages.times, key), &finish->seconds, 1);
}

static void
file (BridgeLedger *self, BridgeFinish *finish)
{
  const BridgeChallenge *challenge = &finish->challenge;

  g_ptr_array_add (self->pages.all, finish);
  g_hash_table_insert (self->pages.by_id, &finish->id, finish);
  note_first (self->pages.by_key, bridge_challenge_get_key (challenge), finish);
  if (challenge->source == BRIDGE_SOURCE_DAY)
    note_day (self, finish, &challenge->day);
  if (!finish->dropped && challenge->source != BRIDGE_SOURCE_PRACTICE)
    g_ptr_array_add (challenge->kind == BRIDGE_KIND_RUN ? self->pages.runs : self->pages.bridges,
                     finish);
}

static void
count (BridgeLedger *self, BridgeFinish *finish)
{
  const BridgeChallenge *challenge = &finish->challenge;

  finish->standing =
      finish->dropped ? BRIDGE_STANDING_REPLAY : bridge_ledger_judge (self, challenge);
  finish->broke_record = FALSE;
  if (bridge_finish_counts (finish))
    bridge_totals_add (&self->pages.totals, finish);
  else if (challenge->kind == BRIDGE_KIND_LESSON && finish->won)
    self->pages.lessons |= bridge_bit (bridge_lesson_find (challenge->seed) - bridge_lessons);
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
  g_signal_emit (self, signals[ENTERED], 0);
  return own;
}

const BridgeTotals *
bridge_ledger_get_totals (const BridgeLedger *self)
{
  return &self->pages.totals;
}

guint32
bridge_ledger_get_lessons (const BridgeLedger *self)
{
  return self->pages.lessons;
}

const GPtrArray *
bridge_ledger_list_bridges (const BridgeLedger *self)
{
  return self->pages.bridges;
}

const GPtrArray *
bridge_ledger_list_runs (const BridgeLedger *self)
{
  return self->pages.runs;
}

const BridgeFinish *
bridge_ledger_find (const BridgeLedger *self, guint64 id)
{
  return g_hash_table_lookup (self->pages.by_id, &id);
}

const BridgeFinish *
bridge_ledger_find_day (const BridgeLedger *self, const GDate *day)
{
  return g_hash_table_lookup (self->pages.by_day, GUINT_TO_POINTER (g_date_get_julian (day)));
}

const BridgeFinish *
bridge_ledger_find_result (const BridgeLedger *self, const GDate *day)
{
  const BridgeFinish *entry = bridge_ledger_find_day (self, day);

  return entry != NULL && !entry->dropped ? entry : NULL;
}

static gboolean
is_in_streak (const BridgeLedger *self, guint32 julian)
{
  return g_hash_table_contains (self->pages.streak_days, GUINT_TO_POINTER (julian));
}

static guint
count_days_up_to (const BridgeLedger *self, guint32 last)
{
  guint days = 0;

  while (is_in_streak (self, last - days))
    days++;
  return days;
}

guint
bridge_ledger_get_streak (const BridgeLedger *self, const GDate *today)
{
  const BridgeFinish *result = bridge_ledger_find_result (self, today);
  const guint32 day = g_date_get_julian (today);
  const gboolean is_decided = is_in_streak (self, day) || (result != NULL && result->lost_day);

  return count_days_up_to (self, is_decided ? day : day - 1);
}

guint
bridge_ledger_get_streak_of (const BridgeLedger *self, const BridgeFinish *finish)
{
  const GDate *day = bridge_challenge_get_day (&finish->challenge);

  return day != NULL && bridge_finish_counts (finish)
             ? count_days_up_to (self, g_date_get_julian (day))
             : 0;
}

guint
bridge_ledger_get_best_streak (const BridgeLedger *self)
{
  g_autoptr (GList) days = g_hash_table_get_keys (self->pages.streak_days);
  guint best = 0;

  for (const GList *day = days; day != NULL; day = day->next)
    if (!is_in_streak (self, GPOINTER_TO_UINT (day->data) + 1))
      best = MAX (best, count_days_up_to (self, GPOINTER_TO_UINT (day->data)));
  return best;
}

BridgeFriendBook *
bridge_ledger_get_friends (const BridgeLedger *self)
{
  return self->pages.friends;
}

const GPtrArray *
bridge_ledger_list_all (const BridgeLedger *self)
{
  return self->pages.all;
}

const BridgeFinish *
bridge_ledger_find_first (const BridgeLedger *self, const BridgeChallenge *challenge)
{
  const BridgeFinish *first =
      g_hash_table_lookup (self->pages.by_key, bridge_challenge_get_key (challenge));

  for (guint i = 0; i < self->pages.all->len; i++) {
    const BridgeFinish *finish = self->pages.all->pdata[i];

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
    return bridge_friend_book_find (self->pages.friends, challenge);
  return bridge_friend_book_find_rivals (self->pages.friends, challenge);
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
  if (!g_hash_table_contains (self->pages.by_key, bridge_challenge_get_key (&message->challenge)))
    return NULL;

  for (guint i = 0; i < self->pages.all->len; i++)
    if (is_told_by (self->pages.all->pdata[i], message))
      return self->pages.all->pdata[i];
  return NULL;
}

static BridgeFiling
file_friend (BridgeLedger *self, const BridgeFriend *friend, GArray *news)
{
  if (bridge_ledger_find_own (self, friend) != NULL)
    return BRIDGE_FILING_OWN;

  const BridgeFiling filing = bridge_friend_book_file (self->pages.friends, friend);
  if (filing == BRIDGE_FILING_NEW)
    g_array_append_vals (news, friend, 1);
  return filing;
}

BridgeFilings
bridge_ledger_file_friends (BridgeLedger *self, const GArray *friends, GArray *news)
{
  BridgeFilings filings = { 0 };

  for (guint i = 0; i < friends->len; i++)
    filings.counts[file_friend (self, &g_array_index (friends, BridgeFriend, i), news)]++;
  g_signal_emit (self, signals[ENTERED], 0);
  return filings;
}

static int
compare_numbers (gconstpointer one, gconstpointer other)
{
  return *(const int *) one - *(const int *) other;
}

guint
bridge_ledger_get_median_seconds (const BridgeLedger *self, BridgeGrade grade, guint length)
{
  GArray *times = g_hash_table_lookup (self->pages.times, key_of_times (grade, length));

  if (times == NULL)
    return 0;

  g_array_sort (times, compare_numbers);
  return (g_array_index (times, int, (times->len - 1) / 2) +
          g_array_index (times, int, times->len / 2)) /
         2;
}
