/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-widgets.h"

/* Small helpers for labels. */

/* NULL hides the bin. */
void bridge_bin_fill (AdwBin *bin, GtkWidget *child);

/* A label that wraps, at the start of its line, with the style class @style if that is not NULL. */
GtkWidget *bridge_label_new (const char *text, const char *style);

/* For a template, to bind whether a label is visible to its text. */
gboolean bridge_has_text (GtkWidget *owner, const char *text);

/* Shows @text, as plain text, and frees it. NULL hides the label. */
void bridge_label_take_text (GtkLabel *label, char *text);

/* Shows @message as an "[ERROR]" line. */
void bridge_label_set_error (GtkLabel *label, const char *message);

/* The texts of those of @labels, up to a NULL, that are visible: one to a line. */
char *bridge_labels_join (GtkLabel *const *labels);

/* From now on, every label wraps Korean between words only. Pango would between syllables. */
void bridge_labels_keep_words_whole (void);
