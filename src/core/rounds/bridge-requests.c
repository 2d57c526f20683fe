/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-requests.h"

#include <glib/gi18n.h>

#include "rules/bridge-error.h"
#include "rules/bridge-maker.h"
#include "share/bridge-chat.h"
#include "typed/bridge-input.h"

BridgeGrade
bridge_wish_get_grade (const BridgeWish *self)
{
  return self->grade != BRIDGE_GRADE_NONE ? self->grade : BRIDGE_GRADE_MEDIUM;
}

static BridgeChallenge
with_signs (BridgeChallenge challenge, const BridgeWish *wish)
{
  challenge.kind = &bridge_riddle_kind;
  challenge.grade = bridge_wish_get_grade (wish);
  return challenge;
}

static BridgeRound *
begin (BridgeChallenge challenge, const BridgeWish *wish, GError **error)
{
  if (challenge.kind->accepts (&challenge, challenge.seed))
    return bridge_round_begin (challenge, &wish->today);

  bridge_refuse_argument (error,
                          _ ("That bridge is too short for a riddle, which has 6 to 20 steps."));
  return NULL;
}

static BridgeChallenge
choose_day (const GDate *day, const BridgeWish *wish)
{
  const gboolean plain = wish->plain_days && wish->kind != &bridge_riddle_kind;

  return plain ? bridge_challenge_of_plain_day (day) : bridge_challenge_of_day (day);
}

BridgeRound *
bridge_request_today (const char *text, const BridgeWish *wish, GError **error)
{
  return begin (choose_day (&wish->today, wish), wish, error);
}

static BridgeRound *
request_riddle (const char *text, const BridgeWish *wish, GError **error)
{
  const BridgeGrade grade = bridge_wish_get_grade (wish);
  guint length = 0;

  if (bridge_input_parse_length (text, &length, NULL) && length >= BRIDGE_MIN_RIDDLE_LENGTH)
    return begin (bridge_challenge_of_riddle (length, grade), wish, error);

  bridge_refuse_argument (error, _ ("The length of a riddle must be a number from 6 to 20."));
  return NULL;
}

BridgeRound *
bridge_request_length (const char *text, const BridgeWish *wish, GError **error)
{
  guint length = 0;

  if (wish->kind == &bridge_riddle_kind)
    return request_riddle (text, wish, error);
  if (!bridge_input_parse_length (text, &length, error))
    return NULL;
  return begin (
      bridge_challenge_of_bridge (bridge_make_random (length, NULL), BRIDGE_SOURCE_RANDOM), wish,
      error);
}

BridgeRound *
bridge_request_path (const char *text, const BridgeWish *wish, GError **error)
{
  Bridge *bridge = bridge_input_parse_path (text, error);

  if (bridge == NULL)
    return NULL;

  const BridgeChallenge plain = bridge_challenge_of_bridge (bridge, BRIDGE_SOURCE_PRACTICE);

  return begin (wish->kind == &bridge_riddle_kind ? with_signs (plain, wish) : plain, wish, error);
}

static gboolean
is_day_for (const BridgeChallenge *coded, const GDate *day, BridgeGrade grade)
{
  const BridgeChallenge daily = bridge_challenge_of_day (day);

  return bridge_challenge_matches (&daily, coded) &&
         (grade == BRIDGE_GRADE_NONE || grade == daily.grade ||
          grade == bridge_challenge_reach_grade (&daily));
}

/* A friend in another time zone may be a day ahead or behind. */
static BridgeChallenge
choose_for_code (BridgeChallenge coded, const BridgeWish *wish)
{
  static const int offsets[] = { 0, 1, -1 };

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++) {
    g_autoptr (GDate) day = g_date_new_julian (g_date_get_julian (&wish->today) + offsets[i]);

    if (is_day_for (&coded, day, wish->grade))
      return choose_day (day, wish);
  }
  return wish->kind == &bridge_riddle_kind ? with_signs (coded, wish) : coded;
}

/* Tomorrow's is known by its code. A later day is not to be played early. */
static gboolean
names_day (const BridgeMessage *message, const BridgeChallenge *coded, const BridgeWish *wish)
{
  return g_date_valid (&message->day) && g_date_compare (&message->day, &wish->today) <= 0 &&
         is_day_for (coded, &message->day, wish->grade);
}

static const BridgeKind *
get_kind (const BridgeMessage *message)
{
  if (message->is_run)
    return &bridge_run_kind;
  return message->grade != BRIDGE_GRADE_NONE ? &bridge_riddle_kind : &bridge_plain_kind;
}

/* What the player asks for in so many words comes before what the message does. */
static BridgeChallenge
choose_for_message (const BridgeMessage *message, BridgeWish wish)
{
  const BridgeChallenge coded = { &bridge_plain_kind, BRIDGE_SOURCE_CODE, .seed = message->bridge };

  if (wish.kind == NULL)
    wish.kind = get_kind (message);
  if (wish.grade == BRIDGE_GRADE_NONE)
    wish.grade = message->grade;
  if (wish.kind == &bridge_run_kind)
    return (BridgeChallenge){ &bridge_run_kind, BRIDGE_SOURCE_CODE, .seed = message->bridge };
  return names_day (message, &coded, &wish) ? choose_day (&message->day, &wish)
                                            : choose_for_code (coded, &wish);
}

/* The same code as a run and as a bridge is two things, and a score on one is none on the other. */
static BridgeScore
add_score (BridgeRound *round, const BridgeChallenge *challenge, const BridgeMessage *message)
{
  BridgeFriend friend = { *challenge, message->score };

  friend.score.kind = get_kind (message);
  if (challenge->kind->family != friend.score.kind->family)
    return (BridgeScore){ 0 };
  if (friend.score.attempts > 0 || friend.score.unreadable)
    g_array_append_val (bridge_round_get_pasted (round), friend);
  return friend.score;
}

/* The player's wish is for the game that opens, and not for those of the earlier messages. */
static void
add_scores (BridgeRound *round, const GArray *messages, const GDate *today)
{
  const BridgeMessage *message = &g_array_index (messages, BridgeMessage, 0);

  for (guint left = messages->len; left > 1; left--, message++) {
    const BridgeChallenge challenge = choose_for_message (message, (BridgeWish){ .today = *today });

    add_score (round, &challenge, message);
  }

  const BridgeScore last = add_score (round, bridge_round_get_challenge (round), message);

  bridge_round_set_friend (round, &last);
}

BridgeRound *
bridge_request_code (const char *text, const BridgeWish *wish, GError **error)
{
  g_autoptr (GArray) messages = bridge_chat_read (text, error);

  if (messages == NULL)
    return NULL;

  const BridgeMessage *last = &g_array_index (messages, BridgeMessage, messages->len - 1);
  BridgeRound *round = begin (choose_for_message (last, *wish), wish, error);

  if (round != NULL)
    add_scores (round, messages, &wish->today);
  return round;
}

BridgeRound *
bridge_request_length_or_code (const char *text, const BridgeWish *wish, GError **error)
{
  g_autofree char *answer = bridge_input_normalize (text);
  const gboolean is_number = answer[0] != '\0' && answer[strspn (answer, "0123456789")] == '\0';
  BridgeRound *round = is_number ? NULL : bridge_request_code (text, wish, NULL);

  return round != NULL ? round : bridge_request_length (text, wish, error);
}
