/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a Flatpak can reach of the player's files. */

#include <glib.h>

/* Whether the folder of @path is hidden from the game, or is not the one that the player sees. */
gboolean bridge_sandbox_hides (const char *path);
