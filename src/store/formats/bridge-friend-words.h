/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A friend's score as a note, and as a line of the history. */

#include "records/bridge-score.h"

/* Both pass over a score that is none. */
void bridge_friend_note_append (GString *line, const BridgeScore *score);
gboolean bridge_friend_note_parse (const char *const *notes, BridgeScore *score);

/* The line begins with the word "friend", and has its end. */
void bridge_friend_line_append (GString *text, const BridgeFriend *friend);
gboolean bridge_friend_line_parse (const char *const *words, BridgeFriend *friend);

/* Whether @line is how such a line begins, and no more. */
gboolean bridge_friend_line_is_cut_short (const char *line);
