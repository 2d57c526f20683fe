/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/*
 * Plays the files in data/sounds from the sound server's sample cache. No call blocks or fails: a
 * sound that cannot be played at once is left out, and a lost server is looked for again.
 */
typedef struct _BridgePlayer BridgePlayer;

/* @sounds are the files' names, up to a NULL. */
BridgePlayer *bridge_player_new (const char *const *sounds);
void bridge_player_free (BridgePlayer *self);

void bridge_player_play (BridgePlayer *self, const char *sound);
