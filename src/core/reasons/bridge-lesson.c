/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reasons/bridge-lesson.h"

#include <glib/gi18n.h>

#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-lanes.h"

const BridgeLesson bridge_lessons[BRIDGE_N_LESSONS] = {
  /* Translators: the lessons. Each sentence is said over a small riddle, beside a lit sign. */
  { N_ ("Learn the Signs"),
    BRIDGE_TECHNIQUE_NONE,
    "UUDDU",
    "u1-2:2 u3-5:1 t2-3:1 t3-4:0",
    { { "", 1, "u1-2:2", NULL,
        N_ ("Of each step’s two panes, only one holds. A sign above counts the upper panes that hold, and this one says both. Choose the upper pane of step 1 to mark it.") },
      { "U", 2, "u1-2:2", NULL, N_ ("Step 2 is under the same sign, so it is upper too.") },
      { "UU", 3, "t2-3:1", NULL,
        N_ ("A sign below counts turns: changes from one side to the other. Steps 2 to 3 have 1 turn. So where is step 3?") },
      { "UUD", 4, "t3-4:0", NULL,
        N_ ("Steps 3 to 4 have no turn, so the path keeps to its side.") },
      { "UUDD", 5, "u3-5:1", NULL,
        N_ ("Exactly 1 of steps 3 to 5 is upper, and you have not met it yet.") } } },
  { NULL,
    BRIDGE_TECHNIQUE_COUNT,
    "UUDDUU",
    "u1-2:2 u2-4:1 u4-6:2",
    { { "", 1, "u1-2:2", NULL,
        N_ ("Steps 1 to 2 need 2 upper, and have no step to spare. Mark both upper panes.") },
      { "UU", 3, "u2-4:1", NULL,
        N_ ("Steps 2 to 4 have only 1 upper, and step 2 is that one. So where are steps 3 and 4?") },
      { "UUDD", 5, "u4-6:2", NULL,
        N_ ("Steps 4 to 6 need 2 upper, and only two of them are still open.") } } },
  { N_ ("Straight and Zigzag"),
    BRIDGE_TECHNIQUE_STRAIGHT,
    "UUDUUU",
    "u1-2:2 t2-4:2 t3-6:1",
    { { "", 1, "u1-2:2", NULL, N_ ("Begin with the lit sign, which gives steps 1 and 2 away.") },
      { "UU", 3, "t2-4:2", NULL,
        N_ ("Zigzag: three steps have two chances to turn, and this sign needs both. Mark steps 3 and 4.") },
      { "UUDU", 5, "t3-6:1", NULL,
        N_ ("Straight: steps 3 to 6 have 1 turn, and it is spent between 3 and 4. So the path goes straight on.") } } },
  { NULL,
    BRIDGE_TECHNIQUE_ENDS,
    "DDDUDDU",
    "u1-2:0 u3-4:1 u5-7:1 t2-4:1 t4-7:2",
    { { "", 1, "u1-2:0", NULL, N_ ("Begin with the lit sign, which gives steps 1 and 2 away.") },
      { "DD", 4, "t2-4:1", NULL,
        N_ ("After an odd number of turns, the path ends on the other side. Skip step 3, and mark step 4.") },
      { "DD-U", 7, "t4-7:2", NULL,
        N_ ("After an even number, it ends on the side where it began. Mark step 7. Both rules work backwards too.") },
      { "DD-U--U", 3, "u3-4:1 u5-7:1", NULL,
        N_ ("The rest follows from the lit signs, one at a time.") } } },
  { NULL,
    BRIDGE_TECHNIQUE_SUBTRACT,
    "UUDDDUU",
    "u1-3:2 u2-3:1 u4-6:1 u5-7:2 t1-2:0 t4-5:0",
    { { "", 1, "u1-3:2 u2-3:1", "u2-3:1",
        N_ ("Steps 1 to 3 have 2 upper, and steps 2 to 3 account for 1 of them. What is left for step 1?") },
      { "U", 7, "u4-6:1 u5-7:2", "u5-6<1",
        N_ ("Steps 4 to 6 have 1 upper, so steps 5 and 6 have at most 1. But steps 5 to 7 need 2. So where is step 7?") },
      { "U-----U", 4, "u4-6:1 u5-7:2", "u5-6:1",
        N_ ("The other upper of steps 5 to 7 is on step 5 or 6. That is the only one of steps 4 to 6. So where is step 4?") },
      { "U--D--U", 2, "u2-3:1 u4-6:1 u5-7:2 t1-2:0 t4-5:0", NULL,
        N_ ("The rest follows from the lit signs, one at a time.") } } },
  { NULL,
    BRIDGE_TECHNIQUE_PAIRS,
    "UUDUUDD",
    "u1-4:3 u5-6:1 t2-3:1 t3-4:1 t4-7:1",
    { { "", 1, "u1-4:3 t3-4:1", "u3-4:1",
        N_ ("A turn makes steps 3 and 4 differ, so either way that pair has 1 upper. Steps 1 to 4 have 3. Where are the other two?") },
      { "UU", 3, "t2-3:1 t3-4:1", NULL, N_ ("Now the lit signs give steps 3 and 4.") },
      { "UUDU", 5, "u5-6:1 t4-7:1", "t5-6:1",
        N_ ("It works the other way too: 1 upper makes steps 5 and 6 differ. That is the only turn of steps 4 to 7, so 5 is like 4, and 7 like 6.") } } },
  { NULL,
    BRIDGE_TECHNIQUE_SUPPOSE,
    "DDUD",
    "u1-3:1 t1-2:0 t3-4:1",
    { { "", 1, "u1-3:1 t1-2:0", NULL,
        N_ ("When nothing else helps, try a mark that forces others. Suppose step 1 is upper, and mark it.") },
      { "U", 2, "t1-2:0", NULL,
        N_ ("Follow that through: steps 1 to 2 have no turn. Mark step 2.") },
      { "UU", 1, "u1-3:1", NULL,
        N_ ("Now steps 1 to 3 have 2 upper, and their sign breaks. So the guess was wrong. Mark step 1 lower instead.") },
      { "D", 2, "u1-3:1 t1-2:0 t3-4:1", NULL,
        N_ ("The rest follows from the lit signs, one at a time.") },
      { "DU", 2, "t1-2:0", NULL,
        N_ ("The mark on step 2 came from the wrong guess. Where is step 2 now?") } } },
  { NULL,
    BRIDGE_TECHNIQUE_CASES,
    "DUUDDD",
    "u1-2:1 u2-6:2 t1-4:2 t2-6:1",
    { { "", 4, "u2-6:2 t2-6:1", NULL,
        N_ ("Sometimes a trial mark breaks no sign by itself. Suppose step 4, in the middle of both signs, is upper, and mark it.") },
      { "---U", 2, "u2-6:2 t2-6:1", NULL,
        N_ ("Steps 2 to 6 need one more upper: on step 2, 3, 5 or 6. Try the first case, and mark step 2 upper and step 3 lower.") },
      { "-UDU", 4, "t2-6:1", NULL,
        N_ ("That is 2 turns already, one too many. An upper on step 3 or 5 makes 2 as well, and on step 6 it makes 3. Every case breaks, so mark step 4 lower.") },
      { "---D", 1, "t1-4:2", NULL,
        N_ ("Step 4 is lower for certain. Now the ends of the lit sign give step 1.") },
      { "D--D", 2, "u1-2:1 u2-6:2 t2-6:1", NULL,
        N_ ("The rest follows from the lit signs, one at a time.") },
      { "--DD", 3, "", NULL,
        N_ ("The mark on step 3 came from the wrong guess. Choose that pane again to take it away.") } } },
};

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
  return (BridgeSign){ word[0] == 'u' ? BRIDGE_SIGN_UPPER : BRIDGE_SIGN_TURNS, word[1] - '1',
                       word[3] - '1', .number = word[5] - '0' };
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

  return (BridgePage){ .part = bridge_sign_get_steps (&frame),
                       .held = { frame.kind, frame.number,
                                 word[4] == '<' ? BRIDGE_AT_MOST : BRIDGE_EXACTLY } };
}

static BridgePage
show_teaching (const BridgeLesson *self, const BridgeTeaching *teaching)
{
  g_auto (GStrv) words = g_strsplit (self->signs, " ", -1);
  BridgePage page = teaching->frame != NULL ? show_frame (teaching->frame) : (BridgePage){ 0 };

  page.text = _ (teaching->text);
  page.subject = bridge_bit (teaching->step - 1);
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
  return show_teaching (self, teaching);
}
