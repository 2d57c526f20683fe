/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-finish-words.h"

#include <glib/gi18n.h>

#include "reasons/bridge-lesson.h"
#include "typed/bridge-words.h"

static gboolean
is_first_lesson (const BridgeFinish *self)
{
  return bridge_lesson_find (self->challenge.seed) == bridge_lessons;
}

static gboolean
is_only_crossed (const BridgeFinish *self)
{
  return bridge_finish_get_ending (self) == BRIDGE_ENDING_CROSSED;
}

static const char *
choose_for_run (const BridgeFinish *self)
{
  if (bridge_finish_is_clean (self))
    return _ ("You Crossed Them All!");
  if (self->standing == BRIDGE_STANDING_NEW_BEST)
    return self->broke_record ? _ ("A New Record!") : _ ("Your First Record!");

  return bridge_finish_get_longest (self) > 0 ? _ ("Well Remembered") : _ ("A Brave Try");
}

static const char *
choose_for_win (const BridgeFinish *self)
{
  if (self->broke_record)
    return _ ("A New Record!");
  if (self->challenge.kind == BRIDGE_KIND_LESSON)
    return is_first_lesson (self) ? _ ("Now You Know the Signs!") : _ ("Lesson Learned!");
  if (self->challenge.kind == BRIDGE_KIND_PLAIN)
    return bridge_finish_is_flawless (self) ? _ ("Perfect Memory!") : _ ("You Made It!");
  if (bridge_finish_is_clean (self) && self->standing != BRIDGE_STANDING_REPLAY)
    return _ ("Pure Reasoning!");

  return is_only_crossed (self) ? _ ("Bridge Crossed") : _ ("Riddle Solved!");
}

const char *
bridge_finish_choose_headline (const BridgeFinish *self)
{
  if (self->challenge.kind == BRIDGE_KIND_RUN)
    return choose_for_run (self);

  return self->won ? choose_for_win (self) : _ ("A Brave Try");
}

char *
bridge_finish_name_game (const BridgeFinish *self)
{
  const gboolean needs_date =
      self->challenge.source != BRIDGE_SOURCE_DAY && self->challenge.kind != BRIDGE_KIND_LESSON;

  return bridge_join_phrases (bridge_challenge_describe (&self->challenge), " · ",
                              needs_date ? bridge_describe_date (&self->date) : NULL);
}

char *
bridge_finish_describe_figures (const BridgeFinish *self)
{
  g_autofree char *time = bridge_format_time (self->seconds);

  if (self->challenge.kind == BRIDGE_KIND_RUN)
    return g_strdup_printf (_ ("Longest bridge: %u"), bridge_finish_get_longest (self));
  if (self->challenge.kind != BRIDGE_KIND_RIDDLE)
    return NULL;

  /* Translators: the first %s is a grade, such as Easy, and the second a time such as 2:31. */
  return g_strdup_printf (_ ("Grade: %s · Hints: %u · Time: %s"),
                          bridge_grade_get_name (self->challenge.grade), self->hints, time);
}

static const char *
find_caveat (const BridgeFinish *self)
{
  if (self->standing == BRIDGE_STANDING_PRACTICE)
    return _ ("Practice does not count in the statistics.");
  if (self->standing == BRIDGE_STANDING_REPLAY)
    return _ ("A replay does not count in the statistics.");

  return self->assisted ? _ ("Assisted: known panes were shown.") : NULL;
}

static const char *
summarize_crossing (const BridgeFinish *self)
{
  if (self->lost_day)
    return _ ("You got across, but three falls lost the day. Hints never do.");
  return _ ("You got across. To solve a riddle, fall at most twice. You may take any hints.");
}

static const char *
summarize_riddle (const BridgeFinish *self)
{
  if (!self->won)
    return _ ("The signs settle every step, and Hint shows where to look.");
  if (bridge_finish_is_clean (self))
    return _ ("You crossed with no fall and no hint.");
  if (self->attempts == 1)
    return _ ("With a little help, you reasoned your way across and never fell.");

  return is_only_crossed (self)
             ? summarize_crossing (self)
             : _ ("You got there. With the signs, it can be done without a fall.");
}

static const char *
summarize_lesson (const BridgeFinish *self)
{
  /* Translators: "open anywhere" means that its first deduction may be at any step. */
  return is_first_lesson (self)
             ? _ ("A real riddle may open anywhere, so mark its steps in any order.")
             : _ ("When a hint names this technique, you know what to try.");
}

static char *
summarize_luck (BridgeLuck luck)
{
  return luck.guesses == 0 ? g_strdup_printf (_ ("Slips: %u"), luck.slips)
                           : bridge_luck_describe (luck);
}

char *
bridge_describe_best_run (guint length)
{
  if (length == 0)
    return g_strdup (_ ("No Memory Run record yet"));

  /* Translators: the length of the longest bridge crossed in any Memory Run. */
  return g_strdup_printf (_ ("Best so far: %u"), length);
}

char *
bridge_finish_summarize (const BridgeFinish *self, guint best_run)
{
  if (self->challenge.kind == BRIDGE_KIND_LESSON)
    return g_strdup (summarize_lesson (self));
  if (find_caveat (self) != NULL)
    return g_strdup (find_caveat (self));
  if (self->challenge.kind == BRIDGE_KIND_RIDDLE)
    return g_strdup (summarize_riddle (self));
  if (self->challenge.kind == BRIDGE_KIND_RUN)
    return bridge_describe_best_run (best_run);

  return summarize_luck (bridge_finish_get_luck (self));
}

char *
bridge_finish_describe_course (const BridgeFinish *self)
{
  const BridgeScore score = bridge_finish_get_score (self);
  const BridgeLuck luck = bridge_finish_get_luck (self);

  if (!bridge_challenge_is_by_luck (&self->challenge))
    return bridge_score_describe (&score);
  if (luck.guesses == 0 || self->standing == BRIDGE_STANDING_REPLAY)
    return g_strdup_printf (_ ("Slips: %u"), luck.slips);

  return g_strdup_printf (_ ("Slips: %u\nFirst guesses right: %u of %u"), luck.slips,
                          luck.right_guesses, luck.guesses);
}
