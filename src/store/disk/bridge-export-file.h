/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A file outside the game's folder, which the player has named for an export. Every call blocks. */

#include <glib.h>

/* Whether @path is a place for an ordinary file, and is none of those in the game's @directory. */
gboolean bridge_export_file_check (const char *path, const char *directory, GError **error);

/* A failure leaves what was there as it was. */
gboolean bridge_export_file_write (const char *path, const char *text, GError **error);
