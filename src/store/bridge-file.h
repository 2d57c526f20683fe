/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* One of the player's files. Every call blocks, and none returns with half a text written. */
typedef struct {
  char *path;
  gboolean frozen; /* holds what we could not keep, so writing to it is refused */
} BridgeFile;

typedef enum {
  BRIDGE_FILE_SOUND,
  BRIDGE_FILE_MISSING,
  BRIDGE_FILE_DAMAGED,
  BRIDGE_FILE_NEWER,
  BRIDGE_FILE_UNREADABLE,
} BridgeFileHealth;

/* Reads at most @limit bytes into @text. A longer file, or what is no file, is damaged. */
BridgeFileHealth bridge_file_read (const BridgeFile *self, gsize limit, GString *text);

gboolean bridge_file_replace (const BridgeFile *self, const char *text);

/* Starts the file with @header if it is new. Unlike the other writes, a kill can cut it short. */
gboolean bridge_file_append (const BridgeFile *self, const char *header, const char *text);

/* Works on a full disk too. */
gboolean bridge_file_truncate (const BridgeFile *self, gsize size);

/* Sets a damaged file aside, and puts @salvage (if any) in its place. Freezes it on failure. */
gboolean bridge_file_repair (BridgeFile *self, const char *salvage);

void bridge_file_remove (const BridgeFile *self);
