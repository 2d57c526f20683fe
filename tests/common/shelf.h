/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <sys/resource.h>

#include "bridge-session.h"

/* A directory of stored files, and a session on it that can be stopped and started again. */
typedef struct {
  char *directory;
  BridgeSession *session;
  GPtrArray *problems; /* what the player has been told since the session started */
} Shelf;

typedef void (*ShelfTest) (Shelf *shelf);
void shelf_add_test (const char *name, ShelfTest test);

/* On a stepped clock, at noon on 25 December 2026. It does not wait for the files. */
BridgeSession *open_session (const char *directory);

/* Returns when the files have been read and every problem with them has been told. */
void shelf_restart (Shelf *shelf);
/* Returns when every write has been tried. */
void shelf_settle (Shelf *shelf);
void shelf_stop (Shelf *shelf);
void shelf_empty (Shelf *shelf);

void shelf_start_game (Shelf *shelf, const char *path, const char *script);
BridgeStore *shelf_get_store (const Shelf *shelf);
const BridgeTotals *shelf_get_totals (Shelf *shelf);

/* Counted back from the latest. */
const BridgeFinish *shelf_get_recent (Shelf *shelf, BridgeKind family, guint age);

char *shelf_path (const Shelf *shelf, const char *name);
/* NULL if there is no such file. */
char *shelf_read (const Shelf *shelf, const char *name);
void shelf_write (const Shelf *shelf, const char *name, const GString *text);
void shelf_write_text (const Shelf *shelf, const char *name, const char *text);

GString *load_fixture (guint version, const char *name);
/* The history of version 1 as it is stored today. Leaves nothing else on the shelf. */
GString *load_migrated_history (Shelf *shelf);

/* game.txt with just this round in it. */
char *format_save (BridgeRound *round);

/* The player has been told of one problem, in a message with these words. */
void assert_told_once (Shelf *shelf, const char *words);

/* Stands for a disk that is full. */
void limit_file_size (rlim_t size);
