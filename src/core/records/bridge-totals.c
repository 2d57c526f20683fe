/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-totals.h"

static void
count_win (BridgeLengthTotals *length, BridgeFinish *finish)
{
  finish->broke_record = length->wins > 0 && finish->attempts < length->best_attempts;
  if (length->wins == 0 || finish->broke_record) {
    length->best_attempts = finish->attempts;
    finish->standing = BRIDGE_STANDING_NEW_BEST;
  }
  length->wins++;
  length->total_attempts += finish->attempts;
}

static void
count_plain (BridgeTotals *self, BridgeFinish *finish)
{
  const gboolean flawless = bridge_finish_is_flawless (finish);

  self->games++;
  self->wins += finish->won ? 1 : 0;
  self->flawless += flawless ? 1 : 0;
  self->flawless_streak = flawless ? self->flawless_streak + 1 : 0;
  self->best_flawless_streak = MAX (self->best_flawless_streak, self->flawless_streak);
  if (finish->won)
    count_win (&self->lengths[bridge_finish_get_length (finish)], finish);
}

/* Hints and falling down the bridge are quick too, so only a clean solve has a time that counts. */
static void
count_time (guint *best, BridgeFinish *finish)
{
  finish->broke_record = finish->seconds < *best;
  if (*best == 0 || finish->broke_record)
    *best = finish->seconds;
}

static void
count_riddle (BridgeGradeTotals *grade, BridgeFinish *finish)
{
  grade->endings[bridge_finish_get_ending (finish)]++;
  if (bridge_finish_has_clean_time (finish))
    count_time (&grade->best_seconds[bridge_finish_get_length (finish)], finish);
}

static void
count_run (BridgeTotals *self, BridgeFinish *finish)
{
  if (finish->assisted || bridge_finish_get_longest (finish) <= self->best_run)
    return;

  finish->standing = BRIDGE_STANDING_NEW_BEST;
  finish->broke_record = self->best_run > 0;
  self->best_run = bridge_finish_get_longest (finish);
}

void
bridge_totals_add (BridgeTotals *self, BridgeFinish *finish)
{
  if (finish->challenge.kind == BRIDGE_KIND_RUN)
    count_run (self, finish);
  else if (finish->challenge.kind == BRIDGE_KIND_RIDDLE)
    count_riddle (&self->grades[finish->challenge.grade], finish);
  else
    count_plain (self, finish);
}
