/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The rounds that wait aside in the session's save. */

#include "formats/bridge-save.h"

/* How many unfinished rounds wait. With one more, the one left longest is dropped. */
enum {
  BRIDGE_MAX_ASIDE = 200
};

/* The round, current or aside, that asking for @asked goes on with. NULL if there is none. */
BridgeRound *bridge_waiting_find (const BridgeSave *save, const BridgeChallenge *asked);

/* The one that is begun on that day's bridge, whichever that was then. NULL if there is none. */
BridgeRound *bridge_waiting_find_day (const BridgeSave *save, const GDate *day);

/* The unfinished one that was left last, not counting the latest @skip of them. NULL if none. */
BridgeRound *bridge_waiting_find_last (const BridgeSave *save, guint skip);

/* The last of its kind, or NULL. It passes over days, which are asked for by date. */
BridgeRound *bridge_waiting_find_of_kind (const BridgeSave *save, BridgeKind kind);

/* For when the history has them. Gives whether there were any. */
gboolean bridge_waiting_remove_finished (BridgeSave *save);
