/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/bridge-health.h"
#include "typed/bridge-notes.h"

/* What the stored formats share: a header with a version, and then lines of words. */

typedef struct {
  const char *kind;
  guint version; /* the one that is written. Every one from 1 up to it is read. */
  /* Gets the words of each line that is not blank, and tells whether they made sense. */
  gboolean (*read_line) (gpointer data, const char *const *words);
  gboolean has_end; /* its last line is "end", and without that it is damaged */
} BridgeFormat;

/* A whole file with these @lines. */
char *bridge_lines_format (const BridgeFormat *format, const char *lines);

/* Cuts up @text in place. Editors' line ends, byte-order marks and blank lines do not matter. */
BridgeDiagnosis bridge_lines_read (const BridgeFormat *format, GString *text, gpointer data);

/* Undoes what a mail program does: notes wrapped onto the next line, and no-break spaces. */
void bridge_lines_unwrap (GString *text);

/* Whether @text is as this version writes it at both ends, so that a line of ours can follow. */
gboolean bridge_lines_can_append (const BridgeFormat *format, const GString *text);

/* Takes the last line off @text if it has no end, and @line begins with it. */
void bridge_lines_drop_fragment (GString *text, const char *line);

guint bridge_words_count (const char *const *words);
