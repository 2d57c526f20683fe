/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "disk/bridge-problems.h"
#include "formats/bridge-save.h"

/* game.txt, and the lock on its folder. Every call blocks; one thread at a time. */

typedef struct _BridgeGameFile BridgeGameFile;

BridgeGameFile *bridge_game_file_new (const char *directory);
void bridge_game_file_free (BridgeGameFile *self);

/* Fills @save, unless another copy of the game has the folder. Repairs are left to a write. */
BridgeProblem bridge_game_file_read (BridgeGameFile *self, BridgeSave *save);

/* A NULL @text removes the file. What we have not read whole, or written ourselves, is kept. */
BridgeProblem bridge_game_file_write (BridgeGameFile *self, const char *text);

/* As much as can be read of the game.txt in @directory, whoever has the lock. */
BridgeSave *bridge_game_file_peek (const char *directory);
