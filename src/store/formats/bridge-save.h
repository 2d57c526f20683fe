/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/bridge-history.h"
#include "rounds/bridge-round.h"

/* What game.txt holds, as docs/formats.md describes it. */

typedef struct {
  BridgeRound *current; /* or NULL */
  GPtrArray *aside;     /* oldest first: rounds that wait to go on, or to reach the history */
} BridgeSave;

BridgeSave *bridge_save_new (void);
void bridge_save_free (BridgeSave *self);

/* Adds what belongs in the history too: the rounds that are over, and friends' scores. */
void bridge_save_list_news (const BridgeSave *self, BridgeHistory *news);

/* Adds a BridgeFinish for each unfinished run that has crossed a bridge, as if it ended now. */
void bridge_save_list_runs (const BridgeSave *self, GArray *runs);

/* NULL if there is nothing to save. */
char *bridge_save_format (const BridgeSave *self);

/* Adds as much as can be read of @text, and cuts that up. */
BridgeFileHealth bridge_save_parse (BridgeSave *self, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BridgeSave, bridge_save_free)
