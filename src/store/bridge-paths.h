/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Where the installed files are, and the player's. */

/* BRIDGE_CROSSING_LOCALEDIR overrides this, for running from a build directory. */
char *bridge_paths_get_locale_dir (void);

/* Holds a compiled copy of the settings schema. BRIDGE_CROSSING_SCHEMADIR overrides it. */
char *bridge_paths_get_schema_dir (void);

/* Holds the player's saved game and history. */
char *bridge_paths_get_player_dir (void);
