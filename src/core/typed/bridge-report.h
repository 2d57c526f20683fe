/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The map and the result, in the words that the rules fix. */

#include "rules/bridge-map.h"

char *bridge_report_map (const BridgeMap *map);

const char *bridge_report_heading (void);

const char *bridge_report_success (gboolean won);
char *bridge_report_count (guint attempts);
char *bridge_report_ending (const BridgeMap *last, guint attempts);
