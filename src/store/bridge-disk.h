/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-problems.h"
#include "bridge-statistics.h"

/* The two files and what to do when they fail. Every call blocks; one thread at a time. */
typedef struct _BridgeDisk BridgeDisk;

BridgeDisk *bridge_disk_new (const char *directory, BridgeProblems *problems);
void bridge_disk_free (BridgeDisk *self);

BridgeRound *bridge_disk_load_game (BridgeDisk *self);
void bridge_disk_save_game (BridgeDisk *self, const char *text);

/* Gives an array of BridgeRecord. @pending, if not NULL, is one that the last run was adding. */
GArray *bridge_disk_load_history (BridgeDisk *self, const BridgeRecord *pending);
void bridge_disk_clear_history (BridgeDisk *self);

/* Adds the saved game's @record, if not NULL, to the history, and then drops the saved game. */
void bridge_disk_retire_game (BridgeDisk *self, const BridgeRecord *record);
