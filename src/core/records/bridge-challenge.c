/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-challenge.h"

#include <glib/gi18n.h>

#include "reasons/bridge-lesson.h"
#include "typed/bridge-words.h"

BridgeKind
bridge_kind_get_family (BridgeKind kind)
{
  return kind == BRIDGE_KIND_RIDDLE ? BRIDGE_KIND_PLAIN : kind;
}

const GDate *
bridge_challenge_get_day (const BridgeChallenge *self)
{
  return self->source == BRIDGE_SOURCE_DAY ? &self->day : NULL;
}

gboolean
bridge_challenge_is_shared (const BridgeChallenge *self)
{
  return self->source == BRIDGE_SOURCE_CODE || self->source == BRIDGE_SOURCE_DAY;
}

gboolean
bridge_challenge_is_by_luck (const BridgeChallenge *self)
{
  return self->kind == BRIDGE_KIND_PLAIN;
}

gboolean
bridge_challenge_allows (const BridgeChallenge *self, guint32 bridge)
{
  const gboolean graded = self->grade != BRIDGE_GRADE_NONE;

  if (self->kind == BRIDGE_KIND_RUN)
    return !graded && (self->source == BRIDGE_SOURCE_RANDOM || self->source == BRIDGE_SOURCE_CODE);
  if (self->seed != bridge)
    return FALSE;
  if (self->kind == BRIDGE_KIND_LESSON)
    return bridge_lesson_find (bridge) != NULL && self->source == BRIDGE_SOURCE_PRACTICE;

  return self->kind == BRIDGE_KIND_RIDDLE
             ? graded && bridge >> bridge_grades[self->grade].least_length != 0
             : !graded;
}

gpointer
bridge_challenge_get_key (const BridgeChallenge *self)
{
  return GUINT_TO_POINTER (self->seed * BRIDGE_N_KINDS + bridge_kind_get_family (self->kind));
}

gboolean
bridge_challenge_matches (const BridgeChallenge *self, const BridgeChallenge *other)
{
  const gboolean two_days = self->source == BRIDGE_SOURCE_DAY && other->source == BRIDGE_SOURCE_DAY;

  return bridge_challenge_get_key (self) == bridge_challenge_get_key (other) &&
         (!two_days || g_date_compare (&self->day, &other->day) == 0);
}

static char *
describe_bridge (const BridgeChallenge *self)
{
  const guint length = bridge_length_of_number (self->seed);

  if (self->source == BRIDGE_SOURCE_PRACTICE)
    return g_strdup_printf (ngettext ("Practice · %u step", "Practice · %u steps", length), length);
  if (self->source == BRIDGE_SOURCE_DAY)
    return bridge_describe_daily (&self->day);

  return bridge_describe_length (length);
}

static char *
describe_lesson (const BridgeLesson *lesson)
{
  /* Translators: %s is the title of the lesson. */
  return g_strdup_printf (_ ("Lesson %u · %s"), (guint) (lesson - bridge_lessons) + 1,
                          bridge_lesson_get_title (lesson));
}

char *
bridge_challenge_describe (const BridgeChallenge *self)
{
  if (self->kind == BRIDGE_KIND_RUN)
    return g_strdup (_ ("Memory Run"));
  if (self->kind == BRIDGE_KIND_LESSON)
    return describe_lesson (bridge_lesson_find (self->seed));

  return bridge_join_phrases (describe_bridge (self), " · ", bridge_grade_copy_name (self->grade));
}
