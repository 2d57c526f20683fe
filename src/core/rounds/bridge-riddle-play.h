/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The operations that the kinds whose play is a BridgeRiddle have in common. */

#include "records/bridge-finish.h"
#include "rounds/bridge-riddle.h"

BridgeGame *bridge_riddle_play_get_game (gpointer riddle);
gboolean bridge_riddle_play_is_over (gpointer riddle);
gboolean bridge_riddle_play_has_progress (gpointer riddle);
void bridge_riddle_play_watch (gpointer riddle, BridgeClock *clock);
void bridge_riddle_play_append_notes (gpointer riddle, GString *line);
void bridge_riddle_play_finish (gpointer riddle, BridgeFinish *finish);

/* Takes over @fresh, and gives it back with the progress in @notes, or NULL if they are bad. */
GObject *bridge_riddle_play_resume (BridgeRiddle *fresh, const char *const *notes);
