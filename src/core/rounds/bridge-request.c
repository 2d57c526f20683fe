/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-request.h"

#include <glib/gi18n.h>

#include "making/bridge-daily.h"
#include "rounds/bridge-rounds.h"
#include "rules/bridge-error.h"
#include "rules/bridge-maker.h"
#include "share/bridge-chat.h"
#include "typed/bridge-input.h"

BridgeGrade
bridge_request_get_grade (const BridgeRequest *self)
{
  return self->challenge.grade != BRIDGE_GRADE_NONE ? self->challenge.grade : BRIDGE_GRADE_MEDIUM;
}

static gboolean
wants_signs (const BridgeRequest *self)
{
  return self->challenge.kind == BRIDGE_KIND_RIDDLE;
}

static BridgeChallenge
with_wanted_signs (const BridgeRequest *self, BridgeChallenge plain)
{
  if (wants_signs (self)) {
    plain.kind = BRIDGE_KIND_RIDDLE;
    plain.grade = bridge_request_get_grade (self);
  }
  return plain;
}

/* The @message has the lengths of the other grades. */
static gboolean
refuse_length (BridgeGrade grade, const char *message, GError **error)
{
  return bridge_refuse_argument (
      error, grade == BRIDGE_GRADE_EXPERT ? _ ("An Expert riddle has 10 to 20 steps.") : message);
}

static gboolean
take (BridgeRequest *self, BridgeChallenge challenge, GError **error)
{
  if (!bridge_challenge_allows (&challenge, challenge.seed))
    return refuse_length (challenge.grade,
                          _ ("That bridge is too short for a riddle, which has 6 to 20 steps."),
                          error);

  self->challenge = challenge;
  return TRUE;
}

static BridgeChallenge
choose_day (const BridgeRequest *self, const GDate *day, guint32 seed)
{
  if (self->plain_days && !wants_signs (self))
    return (BridgeChallenge){ BRIDGE_KIND_PLAIN, BRIDGE_SOURCE_DAY, seed, .day = *day };
  return (BridgeChallenge){ BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_DAY, seed, *day,
                            bridge_daily_get_grade (day) };
}

gboolean
bridge_request_read_today (BridgeRequest *self, const char *text, GError **error)
{
  return take (self, choose_day (self, &self->today, bridge_daily_choose (&self->today)), error);
}

static gboolean
read_riddle_length (BridgeRequest *self, const char *text, GError **error)
{
  const BridgeGrade grade = bridge_request_get_grade (self);
  guint length = 0;

  if (!bridge_input_parse_length (text, &length, NULL) ||
      length < bridge_grades[grade].least_length)
    return refuse_length (grade, _ ("The length of a riddle must be a number from 6 to 20."),
                          error);

  return take (self, bridge_challenge_of_riddle (length, grade), error);
}

gboolean
bridge_request_read_length (BridgeRequest *self, const char *text, GError **error)
{
  guint length = 0;

  if (wants_signs (self))
    return read_riddle_length (self, text, error);
  if (!bridge_input_parse_length (text, &length, error))
    return FALSE;

  self->challenge =
      bridge_challenge_of_bridge (bridge_make_random (length, NULL), BRIDGE_SOURCE_RANDOM);
  return TRUE;
}

gboolean
bridge_request_read_path (BridgeRequest *self, const char *text, GError **error)
{
  Bridge *bridge = bridge_input_parse_path (text, error);

  if (bridge == NULL)
    return FALSE;

  const BridgeChallenge plain = bridge_challenge_of_bridge (bridge, BRIDGE_SOURCE_PRACTICE);
  return take (self, with_wanted_signs (self, plain), error);
}

/* The slow test comes last, so that only the day that is meant has its riddles made. */
static gboolean
is_day_for (const BridgeRequest *self, const BridgeChallenge *coded, const GDate *day)
{
  const BridgeChallenge daily = { .seed = coded->seed, .grade = bridge_daily_get_grade (day) };
  const BridgeGrade grade = self->challenge.grade;

  return bridge_daily_may_be (day, coded->seed) &&
         (grade == BRIDGE_GRADE_NONE || grade == daily.grade ||
          grade == bridge_challenge_reach_grade (&daily)) &&
         (self->is_hasty || bridge_daily_choose (day) == coded->seed);
}

/* A friend in another time zone may be a day ahead or behind. */
static BridgeChallenge
choose_for_code (const BridgeRequest *self, BridgeChallenge coded)
{
  static const int offsets[] = { 0, 1, -1 };

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++) {
    g_autoptr (GDate) day = g_date_new_julian (g_date_get_julian (&self->today) + offsets[i]);

    if (is_day_for (self, &coded, day))
      return choose_day (self, day, coded.seed);
  }
  return with_wanted_signs (self, coded);
}

/* Tomorrow's is known by its code. A later day is not to be played early. */
static gboolean
names_day (const BridgeRequest *self, const BridgeChallenge *coded, const GDate *day)
{
  return g_date_valid (day) && g_date_compare (day, &self->today) <= 0 &&
         is_day_for (self, coded, day);
}

static BridgeKind
get_kind (const BridgeMessage *message)
{
  if (message->is_run)
    return BRIDGE_KIND_RUN;

  return message->grade != BRIDGE_GRADE_NONE ? BRIDGE_KIND_RIDDLE : BRIDGE_KIND_PLAIN;
}

/* What the player asks for in so many words comes before what the message does. */
static BridgeChallenge
choose_for_message (BridgeRequest asked, const BridgeMessage *message)
{
  const BridgeChallenge coded = { BRIDGE_KIND_PLAIN, BRIDGE_SOURCE_CODE, .seed = message->bridge };

  if (asked.challenge.kind == BRIDGE_KIND_PLAIN)
    asked.challenge.kind = get_kind (message);
  if (asked.challenge.grade == BRIDGE_GRADE_NONE)
    asked.challenge.grade = message->grade;
  if (asked.challenge.kind == BRIDGE_KIND_RUN)
    return (BridgeChallenge){ BRIDGE_KIND_RUN, BRIDGE_SOURCE_CODE, .seed = message->bridge };

  return names_day (&asked, &coded, &message->day) ? choose_day (&asked, &message->day, coded.seed)
                                                   : choose_for_code (&asked, coded);
}

/* The same code as a run and as a bridge is two things, and a score on one is none on the other. */
static BridgeScore
add_score (BridgeRequest *self, BridgeChallenge challenge, const BridgeMessage *message)
{
  BridgeFriend friend = { challenge, message->score };

  friend.score.kind = get_kind (message);
  if (bridge_kind_get_family (challenge.kind) != bridge_kind_get_family (friend.score.kind) ||
      (friend.score.attempts == 0 && !friend.score.unreadable))
    return (BridgeScore){ 0 };

  if (self->scores == NULL)
    self->scores = g_array_new (FALSE, FALSE, sizeof friend);
  g_array_append_val (self->scores, friend);
  return friend.score;
}

/* What the player has asked for is the game that opens, and not those of the earlier messages.
 * Those may be of many days. A score that is filed under the wrong one still has its own code. */
static void
add_scores (BridgeRequest *self, const GArray *messages)
{
  const BridgeMessage *message = &g_array_index (messages, BridgeMessage, 0);

  for (guint left = messages->len; left > 1; left--, message++)
    add_score (self, choose_for_message ((BridgeRequest){ self->today, .is_hasty = TRUE }, message),
               message);
  self->to_beat = add_score (self, self->challenge, message);
}

gboolean
bridge_request_read_code (BridgeRequest *self, const char *text, GError **error)
{
  g_autoptr (GArray) messages = bridge_chat_read (text, error);

  if (messages == NULL)
    return FALSE;

  const BridgeMessage *last = &g_array_index (messages, BridgeMessage, messages->len - 1);
  if (!take (self, choose_for_message (*self, last), error))
    return FALSE;

  self->has_code = TRUE;
  add_scores (self, messages);
  return TRUE;
}

gboolean
bridge_request_read_length_or_code (BridgeRequest *self, const char *text, GError **error)
{
  g_autofree char *answer = bridge_input_normalize (text);
  const gboolean is_number = answer[0] != '\0' && answer[strspn (answer, "0123456789")] == '\0';

  return (!is_number && bridge_request_read_code (self, text, NULL)) ||
         bridge_request_read_length (self, text, error);
}

BridgeRound *
bridge_request_begin (const BridgeRequest *self)
{
  BridgeRound *round = bridge_round_begin (self->challenge, &self->today);

  bridge_round_set_friend (round, &self->to_beat);
  return round;
}

void
bridge_request_clear (BridgeRequest *self)
{
  g_clear_pointer (&self->scores, g_array_unref);
}
