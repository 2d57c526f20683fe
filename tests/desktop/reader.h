/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

#include "robot.h"

/* The game as a screen reader gets it: through the accessibility bus, from another process. */

typedef struct {
  char *bus;
  char *path;
  char *role;
  char *name;
  char *description;
} Node;

/* Every node of every application, parents first. */
GPtrArray *reader_list (void);
/* The last node whose name, after any news, starts with @text. */
const Node *reader_find (const GPtrArray *nodes, const char *text);
gboolean reader_sees (const char *text);

/* These wait until there is such a node. */
void reader_activate (const char *text);
void reader_set_text (const char *text, const char *content);
/* From the corner of its window. */
Spot reader_locate (const char *text);

/* Whether @text was announced since the last one that was heard. */
gboolean reader_heard (const char *text);
/* Whether the focus has moved since what was heard last. */
gboolean reader_was_cut_short (void);
/* Whether some node took a name with @text in it, however briefly. */
gboolean reader_saw_renaming (const char *text);
void reader_forget_speech (void);
/* All that was announced from @text on, or NULL. It lasts until the main loop runs again. */
const char *reader_find_speech (const char *text);
