/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-lesson.h"

#include <glib/gi18n.h>

#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-lanes.h"
#include "riddle/bridge-tally.h"

guint32
bridge_lesson_get_seed (const BridgeLesson *self)
{
  return bridge_bit (strlen (self->path)) | bridge_sides_of_letters (self->path).upper;
}

const BridgeLesson *
bridge_lesson_find (guint32 seed)
{
  for (guint i = 0; i < BRIDGE_N_LESSONS; i++)
    if (bridge_lesson_get_seed (&bridge_lessons[i]) == seed)
      return &bridge_lessons[i];
  return NULL;
}

const BridgeLesson *
bridge_lesson_find_for (BridgeTechnique technique)
{
  const BridgeLesson *lesson = &bridge_lessons[BRIDGE_N_LESSONS - 1];

  while (lesson->technique > technique)
    lesson--;
  return lesson;
}

const char *
bridge_lesson_get_title (const BridgeLesson *self)
{
  return self->title != NULL ? _ (self->title) : bridge_technique_get_name (self->technique);
}

/* No lesson has a number of two digits. */
static BridgeSign
read_sign (const char *word)
{
  BridgeSignKind kind = 0;

  while (bridge_sign_kinds[kind].word[0] != word[0])
    kind++;
  return (BridgeSign){ kind, word[1] - '1', word[3] - '1', .number = word[5] - '0' };
}

BridgeSigns
bridge_lesson_get_signs (const BridgeLesson *self)
{
  g_auto (GStrv) words = g_strsplit (self->signs, " ", -1);
  BridgeSigns signs = { strlen (self->path), .grade = BRIDGE_GRADE_HARD };

  for (char **word = words; *word != NULL; word++)
    signs.signs[signs.count++] = read_sign (*word);
  bridge_signs_arrange (&signs);
  return signs;
}

static BridgePage
show_frame (const char *word)
{
  const BridgeSign frame = read_sign (word);

  return (BridgePage){ .part = bridge_tally_of_sign (&frame, frame.kind).units,
                       .held = { frame.kind, frame.number, BRIDGE_EXACTLY } };
}

/* Once its step has a new mark, a sentence that is still said is about the open steps after it. */
static guint32
find_subject (const BridgeTeaching *teaching, BridgeSides marks)
{
  const guint32 fresh = marks.steps & ~bridge_sides_of_letters (teaching->marks).steps;
  const guint step = teaching->step - 1;

  return bridge_bit (fresh & bridge_bit (step) ? step + bridge_bits_first (~marks.steps >> step)
                                               : step);
}

static BridgePage
show_teaching (const BridgeLesson *self, const BridgeTeaching *teaching, BridgeSides marks)
{
  g_auto (GStrv) words = g_strsplit (self->signs, " ", -1);
  BridgePage page = teaching->frame != NULL ? show_frame (teaching->frame) : (BridgePage){ 0 };

  page.text = _ (teaching->text);
  page.subject = find_subject (teaching, marks);
  for (guint i = 0; words[i] != NULL; i++)
    if (strstr (teaching->lit, words[i]) != NULL)
      page.lit |= bridge_bit (i);
  return page;
}

BridgePage
bridge_lesson_find_page (const BridgeLesson *self, BridgeSides marks)
{
  const BridgeTeaching *teaching = &self->teachings[BRIDGE_MAX_TEACHINGS - 1];

  if (bridge_sides_include (marks, bridge_sides_of_letters (self->path)))
    return (BridgePage){
      .text =
          _ ("Your marks fit every sign, and cost nothing. Now choose Cross to walk along them.")
    };
  while (teaching->marks == NULL ||
         !bridge_sides_include (marks, bridge_sides_of_letters (teaching->marks)))
    teaching--;
  return show_teaching (self, teaching, marks);
}
