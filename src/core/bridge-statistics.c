/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-statistics.h"

#include "bridge-luck.h"

struct _BridgeStatistics {
  BridgeTotals totals;
  GHashTable *finished_bridges; /* a set of bridge numbers */
  GHashTable *finished_codes;   /* those of the bridges that came from a code */
  GHashTable *finished_days;    /* a set of Julian days */
};

/**
 * bridge_record_of_round:
 * @round: a round that is over
 *
 * Returns: all that is kept of it
 */
BridgeRecord
bridge_record_of_round (const BridgeRound *round)
{
  const BridgeGame *game = bridge_round_get_game (round);

  return (BridgeRecord){
    .info = *bridge_round_get_info (round),
    .bridge = bridge_get_number (bridge_game_get_bridge (game)),
    .won = bridge_game_get_state (game) == BRIDGE_STATE_WON,
    .attempts = bridge_game_get_attempts (game),
    .slips = bridge_luck_of_game (game).slips,
  };
}

/**
 * bridge_record_is_flawless:
 * @self: a record
 *
 * Returns: whether it was won with no slip and no assistance
 */
gboolean
bridge_record_is_flawless (const BridgeRecord *self)
{
  return self->won && self->slips == 0 && !self->info.assisted;
}

/**
 * bridge_statistics_new:
 *
 * Returns: (transfer full): statistics of no games
 */
BridgeStatistics *
bridge_statistics_new (void)
{
  BridgeStatistics *self = g_new0 (BridgeStatistics, 1);

  self->finished_bridges = g_hash_table_new (NULL, NULL);
  self->finished_codes = g_hash_table_new (NULL, NULL);
  self->finished_days = g_hash_table_new (NULL, NULL);
  return self;
}

/**
 * bridge_statistics_free:
 * @self: (transfer full): the statistics
 *
 * Frees them.
 */
void
bridge_statistics_free (BridgeStatistics *self)
{
  g_hash_table_unref (self->finished_bridges);
  g_hash_table_unref (self->finished_codes);
  g_hash_table_unref (self->finished_days);
  g_free (self);
}

/* A friend in an earlier time zone may have shared it the day before. */
static gboolean
note_daily_replay (BridgeStatistics *self, const BridgeRecord *record)
{
  const guint32 day = g_date_get_julian (bridge_round_info_get_daily (&record->info));

  return !g_hash_table_add (self->finished_days, GUINT_TO_POINTER (day)) ||
         g_hash_table_contains (self->finished_codes, GUINT_TO_POINTER (record->bridge));
}

/*
 * Notes the bridge, and tells whether the player had met it. Short bridges are few, so a random or
 * daily one may repeat an old path by chance; nobody can know that, so it is no replay.
 */
static gboolean
note_replay (BridgeStatistics *self, const BridgeRecord *record)
{
  const gboolean met =
      !g_hash_table_add (self->finished_bridges, GUINT_TO_POINTER (record->bridge));

  if (record->info.origin == BRIDGE_ORIGIN_DAILY)
    return note_daily_replay (self, record);
  if (record->info.origin == BRIDGE_ORIGIN_CODE)
    g_hash_table_add (self->finished_codes, GUINT_TO_POINTER (record->bridge));
  return record->info.origin == BRIDGE_ORIGIN_CODE && met;
}

static void
count_game (BridgeTotals *totals, const BridgeRecord *record)
{
  const gboolean flawless = bridge_record_is_flawless (record);

  totals->games++;
  totals->wins += record->won ? 1 : 0;
  totals->flawless += flawless ? 1 : 0;
  totals->flawless_streak = flawless ? totals->flawless_streak + 1 : 0;
  totals->best_flawless_streak = MAX (totals->best_flawless_streak, totals->flawless_streak);
}

static BridgeStanding
count_win (BridgeTotals *totals, const BridgeRecord *record)
{
  BridgeLengthTotals *length = &totals->lengths[g_bit_storage (record->bridge) - 1];
  const gboolean best = length->wins == 0 || record->attempts < length->best_attempts;

  length->wins++;
  length->total_attempts += record->attempts;
  if (best)
    length->best_attempts = record->attempts;
  return best ? BRIDGE_STANDING_NEW_BEST : BRIDGE_STANDING_COUNTED;
}

/**
 * bridge_statistics_add:
 * @self: the statistics
 * @record: a finished game
 *
 * Takes the same time however many games came before.
 *
 * Returns: what the game meant for the statistics
 */
BridgeStanding
bridge_statistics_add (BridgeStatistics *self, const BridgeRecord *record)
{
  if (note_replay (self, record))
    return BRIDGE_STANDING_REPLAY;
  if (record->info.origin == BRIDGE_ORIGIN_PRACTICE)
    return BRIDGE_STANDING_PRACTICE;

  count_game (&self->totals, record);
  return record->won ? count_win (&self->totals, record) : BRIDGE_STANDING_COUNTED;
}

/**
 * bridge_statistics_enter:
 * @self: the statistics
 * @record: a finished game
 *
 * bridge_statistics_add(), with all that a result has to tell.
 *
 * Returns: the game as the statistics took it
 */
BridgeEntry
bridge_statistics_enter (BridgeStatistics *self, const BridgeRecord *record)
{
  const gboolean had_win = self->totals.lengths[g_bit_storage (record->bridge) - 1].wins > 0;
  const BridgeStanding standing = bridge_statistics_add (self, record);

  return (BridgeEntry){ *record, standing, had_win && standing == BRIDGE_STANDING_NEW_BEST };
}

/**
 * bridge_statistics_get_totals:
 * @self: the statistics
 *
 * Returns: (transfer none): the totals, which change with @self
 */
const BridgeTotals *
bridge_statistics_get_totals (const BridgeStatistics *self)
{
  return &self->totals;
}

static gboolean
has_day (const BridgeStatistics *self, guint32 day)
{
  return g_hash_table_contains (self->finished_days, GUINT_TO_POINTER (day));
}

/**
 * bridge_statistics_get_day_streak:
 * @self: the statistics
 * @today: the player's date
 *
 * Returns: the days in a row with the daily bridge finished. Today's may still be waiting.
 */
guint
bridge_statistics_get_day_streak (const BridgeStatistics *self, const GDate *today)
{
  const guint32 day = g_date_get_julian (today);
  guint earlier = 0;

  while (has_day (self, day - earlier - 1))
    earlier++;
  return earlier + (has_day (self, day) ? 1 : 0);
}
