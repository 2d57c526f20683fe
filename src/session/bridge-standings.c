/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-standings.h"

static GArray *
list_waiting (const BridgeLedger *ledger, const BridgeSave *save)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));

  bridge_save_list_runs (save, runs);
  for (guint i = 0; i < runs->len; i++) {
    BridgeFinish *run = &g_array_index (runs, BridgeFinish, i);

    run->standing = bridge_ledger_judge (ledger, &run->challenge);
  }
  return runs;
}

GArray *
bridge_standings_list_runs (const BridgeLedger *ledger, const BridgeSave *save, guint most)
{
  const GPtrArray *ended = bridge_ledger_list_runs (ledger);
  GArray *runs = list_waiting (ledger, save);

  for (guint i = ended->len; i > 0 && runs->len < most; i--)
    g_array_prepend_vals (runs, ended->pdata[i - 1], 1);
  return runs->len > most ? g_array_remove_range (runs, 0, runs->len - most) : runs;
}

static guint
find_best_waiting (const BridgeLedger *ledger, const BridgeSave *save, guint64 except)
{
  g_autoptr (GArray) runs = list_waiting (ledger, save);
  BridgeTotals totals = { 0 };

  for (guint i = 0; i < runs->len; i++) {
    BridgeFinish *run = &g_array_index (runs, BridgeFinish, i);

    if (run->id != except && bridge_finish_counts (run))
      bridge_totals_add (&totals, run);
  }
  return totals.best_run;
}

static guint
find_best (const BridgeLedger *ledger, const BridgeSave *save, guint64 except)
{
  const guint waiting = find_best_waiting (ledger, save, except);

  return MAX (bridge_ledger_get_totals (ledger)->best_run, waiting);
}

guint
bridge_standings_get_best_run (const BridgeLedger *ledger, const BridgeSave *save)
{
  return find_best (ledger, save, 0);
}

/* Scores that turned up unasked would say which earlier bridge this one is like. */
static BridgeFriends
find_friends (const BridgeLedger *ledger, const BridgeRound *round)
{
  const BridgeFriendBook *book = bridge_ledger_get_friends (ledger);

  if (bridge_round_get_friend (round)->attempts > 0)
    return bridge_friend_book_find (book, bridge_round_get_challenge (round));

  return bridge_friend_book_find_rivals (book, bridge_round_get_challenge (round));
}

/* It is in the ledger before its last step is shown, and a change of stakes would tell how that
 * went. */
static gboolean
counts (const BridgeLedger *ledger, const BridgeRound *round)
{
  const BridgeFinish *entry = bridge_ledger_find (ledger, bridge_round_get_id (round));

  if (entry != NULL)
    return bridge_finish_counts (entry);
  return bridge_ledger_judge (ledger, bridge_round_get_challenge (round)) ==
         BRIDGE_STANDING_COUNTED;
}

BridgeStakes
bridge_standings_weigh (const BridgeLedger *ledger, const BridgeSave *save,
                        const BridgeRound *round)
{
  return (BridgeStakes){ find_best (ledger, save, bridge_round_get_id (round)),
                         counts (ledger, round), find_friends (ledger, round) };
}

void
bridge_standings_rank (const BridgeLedger *ledger, const BridgeSave *save, BridgeFinish *finish)
{
  const guint best = find_best_waiting (ledger, save, 0);

  if (best == 0 || finish->standing != BRIDGE_STANDING_NEW_BEST ||
      finish->challenge.kind != BRIDGE_KIND_RUN)
    return;

  finish->broke_record = bridge_finish_get_longest (finish) > best;
  finish->standing = finish->broke_record ? BRIDGE_STANDING_NEW_BEST : BRIDGE_STANDING_COUNTED;
}
