/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How a round's line begins in both stored files: id, date, code, source and assistance. */

#include "records/bridge-finish.h"

enum {
  BRIDGE_ROUND_WORDS = 5
};

/* The notes, for the end of the line, say the rest of its challenge. */
void bridge_round_line_append_words (GString *line, const BridgeFinish *round);
void bridge_round_line_append_notes (GString *line, const BridgeFinish *round);

/* Fills in that much of @round. */
gboolean bridge_round_line_parse (const char *const *words, const char *const *notes,
                                  BridgeFinish *round);

const char *bridge_kind_to_word (BridgeKind kind);
gboolean bridge_kind_from_word (const char *word, BridgeKind *kind);
