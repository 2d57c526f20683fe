/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-file.h"

/* What the stored formats share: a header with a version, and then lines of words. */
typedef struct {
  const char *kind;
  /* Gets the words of each line that is not blank, and tells whether they made sense. */
  gboolean (*read_line) (const char *const *words, gpointer data);
  gpointer data;
} BridgeLineReader;

char *bridge_lines_header (const char *kind);

/* Cuts up @text in place. Editors' line ends, byte-order marks and blank lines do not matter. */
BridgeFileHealth bridge_lines_read (GString *text, const BridgeLineReader *reader);

/* Whether a line of ours can follow @text as it is. */
gboolean bridge_lines_can_append (const GString *text);

/* Takes the last line off @text if it is only the beginning of @line. */
void bridge_lines_drop_fragment (GString *text, const char *line);

guint bridge_words_count (const char *const *words);
gboolean bridge_word_to_uint (const char *word, guint *number);
