/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-runs.h"

static GArray *
list_waiting (const BridgeStore *store)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));

  bridge_store_list_waiting_runs (store, runs);
  for (guint i = 0; i < runs->len; i++) {
    BridgeFinish *run = &g_array_index (runs, BridgeFinish, i);

    run->standing = bridge_ledger_judge (bridge_store_get_ledger (store), &run->challenge);
  }
  return runs;
}

GArray *
bridge_runs_list (const BridgeStore *store, guint most)
{
  const GPtrArray *ended = bridge_ledger_list_runs (bridge_store_get_ledger (store));
  GArray *runs = list_waiting (store);

  for (guint i = ended->len; i > 0 && runs->len < most; i--)
    g_array_prepend_vals (runs, ended->pdata[i - 1], 1);
  return runs->len > most ? g_array_remove_range (runs, 0, runs->len - most) : runs;
}

static void
count_waiting (const BridgeStore *store, guint64 except, BridgeTally *tally)
{
  g_autoptr (GArray) runs = list_waiting (store);

  for (guint i = 0; i < runs->len; i++) {
    BridgeFinish *run = &g_array_index (runs, BridgeFinish, i);

    if (run->id != except && bridge_finish_counts (run))
      bridge_tally_add (tally, run);
  }
}

BridgeTally
bridge_runs_get_tally (const BridgeStore *store, guint64 except)
{
  BridgeTally tally = *bridge_ledger_get_tally (bridge_store_get_ledger (store));

  count_waiting (store, except, &tally);
  return tally;
}

void
bridge_runs_rank (const BridgeStore *store, BridgeFinish *finish)
{
  BridgeTally waiting = { 0 };

  count_waiting (store, 0, &waiting);
  if (waiting.best_run == 0 || finish->standing != BRIDGE_STANDING_NEW_BEST ||
      finish->challenge.kind != BRIDGE_KIND_RUN)
    return;

  finish->broke_record = bridge_finish_get_longest (finish) > waiting.best_run;
  finish->standing = finish->broke_record ? BRIDGE_STANDING_NEW_BEST : BRIDGE_STANDING_COUNTED;
}
