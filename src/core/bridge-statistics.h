/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-round.h"

/* All that is kept of a finished game. */
typedef struct {
  BridgeRoundInfo info;
  guint32 bridge; /* bridge_get_number () */
  gboolean won;
  guint attempts;
  guint slips;
} BridgeRecord;

BridgeRecord bridge_record_of_round (const BridgeRound *round);
gboolean bridge_record_is_flawless (const BridgeRecord *self);

/* What a game meant for the statistics. */
typedef enum {
  BRIDGE_STANDING_COUNTED,
  BRIDGE_STANDING_NEW_BEST,
  BRIDGE_STANDING_PRACTICE,
  BRIDGE_STANDING_REPLAY,
} BridgeStanding;

/* A finished game as the statistics took it. */
typedef struct {
  BridgeRecord record;
  BridgeStanding standing;
  gboolean broke_record; /* a first win is a new best, but has no record to break */
} BridgeEntry;

typedef struct {
  guint wins;
  guint best_attempts;
  guint64 total_attempts;
} BridgeLengthTotals;

typedef struct {
  guint games;
  guint wins;
  guint flawless;
  guint flawless_streak;
  guint best_flawless_streak;
  BridgeLengthTotals lengths[BRIDGE_MAX_LENGTH + 1];
} BridgeTotals;

/* Running totals of the finished games. */
typedef struct _BridgeStatistics BridgeStatistics;

BridgeStatistics *bridge_statistics_new (void);
void bridge_statistics_free (BridgeStatistics *self);

BridgeStanding bridge_statistics_add (BridgeStatistics *self, const BridgeRecord *record);
BridgeEntry bridge_statistics_enter (BridgeStatistics *self, const BridgeRecord *record);
const BridgeTotals *bridge_statistics_get_totals (const BridgeStatistics *self);

guint bridge_statistics_get_day_streak (const BridgeStatistics *self, const GDate *today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BridgeStatistics, bridge_statistics_free)
