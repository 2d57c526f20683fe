/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Small riddles that each teach one technique. They are data, written as in docs/reasons.md. */

#include "reasons/bridge-booklet.h"

enum {
  BRIDGE_N_LESSONS = 9,
  BRIDGE_MAX_TEACHINGS = 6,
};

typedef struct {
  const char *marks; /* it is said once these are made, until a later one's are */
  guint step;        /* that it asks about, from 1 */
  const char *lit;
  const char *frame; /* written like a sign. May be NULL. */
  const char *text;  /* not yet translated */
} BridgeTeaching;

typedef struct {
  const char *title;         /* NULL if it is the technique's name */
  BridgeTechnique technique; /* it serves for those after it too, as far as the next lesson's */
  const char *path;          /* tells it from the others in stored games, so it never changes */
  const char *signs;
  BridgeTeaching teachings[BRIDGE_MAX_TEACHINGS];
} BridgeLesson;

extern const BridgeLesson bridge_lessons[BRIDGE_N_LESSONS];

/* NULL if no lesson has this bridge. */
const BridgeLesson *bridge_lesson_find (guint32 seed);
const BridgeLesson *bridge_lesson_find_for (BridgeTechnique technique);

guint32 bridge_lesson_get_seed (const BridgeLesson *self);
const char *bridge_lesson_get_title (const BridgeLesson *self);
BridgeSigns bridge_lesson_get_signs (const BridgeLesson *self);

/* What it says and lights while the board has these @marks. */
BridgePage bridge_lesson_find_page (const BridgeLesson *self, BridgeSides marks);
