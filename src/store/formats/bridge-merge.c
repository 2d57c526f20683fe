/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-merge.h"

static BridgeFinish *
game_at (const GArray *games, guint index)
{
  return &g_array_index (games, BridgeFinish, index);
}

static int
compare_numbers (guint64 one, guint64 other)
{
  return (one > other) - (one < other);
}

static int
compare_ids (gconstpointer one, gconstpointer other)
{
  return compare_numbers (((const BridgeFinish *) one)->id, ((const BridgeFinish *) other)->id);
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const BridgeFinish *one = first;
  const BridgeFinish *other = second;
  const int by_date = g_date_compare (&one->date, &other->date);
  const int by_place = compare_numbers (one->place, other->place);

  if (by_date != 0)
    return by_date;
  return by_place != 0 ? by_place : compare_ids (one, other);
}

/* Gives the place that @game has if it states none: after all of its date that came before it. */
static guint
take_place (GHashTable *last_places, const BridgeFinish *game)
{
  gpointer date = GUINT_TO_POINTER (g_date_get_julian (&game->date));
  const guint last = GPOINTER_TO_UINT (g_hash_table_lookup (last_places, date));

  g_hash_table_insert (last_places, date,
                       GUINT_TO_POINTER (game->place > 0 ? MAX (last, game->place) : last + 1));
  return last + 1;
}

static void
state_places (GArray *games)
{
  g_autoptr (GHashTable) last_places = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < games->len; i++) {
    const guint implied = take_place (last_places, game_at (games, i));

    if (game_at (games, i)->place == 0)
      game_at (games, i)->place = implied;
  }
}

static void
omit_implied_places (GArray *games)
{
  g_autoptr (GHashTable) last_places = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < games->len; i++)
    if (take_place (last_places, game_at (games, i)) == game_at (games, i)->place)
      game_at (games, i)->place = 0;
}

/* Gives each game once, with its place, and the standing that this order gives it. */
static GArray *
judge (const GArray *games)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();
  GArray *judged = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));

  for (guint i = 0; i < games->len; i++) {
    BridgeFinish game = *game_at (games, i);

    game.standing = bridge_ledger_judge (ledger, &game.challenge);
    if (bridge_ledger_enter (ledger, &game) != NULL)
      g_array_append_val (judged, game);
  }
  state_places (judged);
  return judged;
}

/* Unlike its line, this never shrinks as a run goes on. */
static guint64
measure_run (const BridgeFinish *game)
{
  const guint64 stage = bridge_finish_get_length (game) * 2 + (game->won ? 1 : 0);

  if (game->challenge.kind != BRIDGE_KIND_RUN)
    return 0;
  return (stage << 32 | game->attempts) * 2 + (game->assisted ? 1 : 0);
}

/* Two tellings of one game: it may have gone on since the first, or that line was cut short. */
static int
compare_progress (const BridgeFinish *one, const BridgeFinish *other)
{
  g_autofree char *line = bridge_history_format_finish (one);
  g_autofree char *other_line = bridge_history_format_finish (other);

  if (one->dropped != other->dropped)
    return other->dropped - one->dropped;
  if (measure_run (one) != measure_run (other))
    return compare_numbers (measure_run (one), measure_run (other));
  if (strlen (line) != strlen (other_line))
    return compare_numbers (strlen (line), strlen (other_line));
  return strcmp (line, other_line);
}

/* Gives whether @theirs told more. */
static gboolean
reconcile (BridgeFinish *ours, BridgeFinish theirs)
{
  ours->place = theirs.place = MIN (ours->place, theirs.place);
  if (ours->standing == BRIDGE_STANDING_REPLAY || theirs.standing == BRIDGE_STANDING_REPLAY)
    ours->standing = theirs.standing = BRIDGE_STANDING_REPLAY;
  if (compare_progress (&theirs, ours) <= 0)
    return FALSE;

  *ours = theirs;
  return TRUE;
}

/* Gives how many games @ours has gained. */
static guint
unite (GArray *ours, const GArray *theirs)
{
  g_autoptr (GArray) unseen = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));
  guint completed = 0;

  g_array_sort (ours, compare_ids);
  for (guint i = 0, twin = 0; i < theirs->len; i++)
    if (g_array_binary_search (ours, game_at (theirs, i), compare_ids, &twin))
      completed += reconcile (game_at (ours, twin), *game_at (theirs, i)) ? 1 : 0;
    else
      g_array_append_vals (unseen, game_at (theirs, i), 1);
  g_array_append_vals (ours, unseen->data, unseen->len);
  return completed + unseen->len;
}

/* A clock that was wrong can date a replay before the game that it repeats. */
static gboolean
comes_too_soon (BridgeLedger *earlier, const BridgeFinish *game)
{
  if (game->standing == BRIDGE_STANDING_REPLAY &&
      bridge_ledger_judge (earlier, &game->challenge) != BRIDGE_STANDING_REPLAY)
    return TRUE;

  bridge_ledger_enter (earlier, game);
  return FALSE;
}

/* Gives @games by date and place, but last the replays that would otherwise count. */
static GArray *
arrange (GArray *games)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();
  g_autoptr (GArray) last = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));
  GArray *arranged = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));

  g_array_sort (games, compare_places);
  for (guint i = 0; i < games->len; i++)
    g_array_append_vals (comes_too_soon (ledger, game_at (games, i)) ? last : arranged,
                         game_at (games, i), 1);
  return g_array_append_vals (arranged, last->data, last->len);
}

static gboolean
forfeits_day (const BridgeFinish *game)
{
  return game->lost_day || game->dropped;
}

/* An import must break no streak, so a day that one computer has earned stays earned. */
static void
keep_earned_days (GArray *games)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();

  g_array_sort (games, compare_places);
  for (guint i = 0; i < games->len; i++)
    if (!forfeits_day (game_at (games, i)) && bridge_finish_counts (game_at (games, i)))
      bridge_ledger_enter (ledger, game_at (games, i));
  for (guint i = 0; i < games->len; i++)
    if (forfeits_day (game_at (games, i)) &&
        bridge_ledger_get_streak_of (ledger, game_at (games, i)) > 0)
      game_at (games, i)->standing = BRIDGE_STANDING_REPLAY;
}

/* If each side has the other's first try as a replay, one counts after all, and goes by its date.
 */
static GArray *
settle (GArray *games)
{
  g_autoptr (GArray) draft = arrange (games);
  g_autoptr (GArray) judged = judge (draft);
  GArray *settled = arrange (judged);

  omit_implied_places (settled);
  return settled;
}

static guint
merge_friends (BridgeHistory *self, const BridgeHistory *theirs)
{
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();
  const guint before = self->friends->len;

  bridge_history_enter_friends (self, ledger, NULL);
  bridge_history_enter_friends (theirs, ledger, self);
  return self->friends->len - before;
}

BridgeGain
bridge_history_merge (BridgeHistory *self, const BridgeHistory *theirs)
{
  g_autoptr (GArray) games = judge (self->finishes);
  g_autoptr (GArray) their_games = judge (theirs->finishes);
  const BridgeGain gain = { unite (games, their_games), merge_friends (self, theirs) };

  keep_earned_days (games);
  g_array_unref (self->finishes);
  self->finishes = settle (games);
  return gain;
}
