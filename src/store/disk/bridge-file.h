/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/bridge-health.h"

/*
 * The player's files. Every call blocks, and works on what a symbolic link points to. A write that
 * returns TRUE is on the disk, and one that returns FALSE has left the text as it was.
 */

/* Reads at most @limit bytes into @text. A longer file, or what is no file, is damaged. */
BridgeFileHealth bridge_file_read (const char *path, gsize limit, GString *text);

/* Trouble in reading says more than what a parser made of the remains, unless they are newer. */
BridgeFileHealth bridge_file_judge (BridgeFileHealth read, BridgeFileHealth parsed);

/* A NULL @text removes the file. The second keeps the original as NAME.damaged-N. */
gboolean bridge_file_replace (const char *path, const char *text);
gboolean bridge_file_repair (const char *path, const char *text);

/* Unlike the other writes, a kill can cut this one short. */
gboolean bridge_file_append (const char *path, const char *text);

/* Where writing to @path would put the text, whether or not a file is there yet. */
char *bridge_file_follow_links (const char *path);

/* Waits its turn at the folder of @path. Gives a descriptor to close, or -1 if there is no folder.
 */
int bridge_file_lock_folder (const char *path);

/* Creates the file and its folder if need be. Gives a descriptor, or -1. */
int bridge_file_open_for_writing (const char *path, int flags);
