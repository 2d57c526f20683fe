/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-file.h"
#include "bridge-statistics.h"

/* The finished games, one a line, as docs/formats.md describes them. */
char *bridge_history_header (void);
char *bridge_history_format_record (const BridgeRecord *record);
char *bridge_history_format (const GArray *records);

/* Appends every readable BridgeRecord to @records. Cuts up @text. */
BridgeFileHealth bridge_history_parse (GString *text, GArray *records);
