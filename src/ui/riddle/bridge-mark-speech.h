/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a screen reader is told of a riddle's marks, pages and signs. Each is a new string. */

#include "rounds/bridge-riddle.h"

/* For one pane, and for any change at all. */
char *bridge_speak_of_mark (BridgeRiddle *riddle, BridgeCell cell);
char *bridge_speak_of_marks (BridgeRiddle *riddle);

char *bridge_speak_of_page (BridgeRiddle *riddle);
/* Those over @step, or NULL while they are hidden. */
char *bridge_speak_of_signs (BridgeRiddle *riddle, guint step);
