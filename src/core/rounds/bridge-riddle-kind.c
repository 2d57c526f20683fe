/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A riddle: one bridge, with signs that settle its path. Its play is a BridgeRiddle. */

#include <glib/gi18n.h>

#include "records/bridge-tally.h"
#include "riddle/bridge-sign-words.h"
#include "rounds/bridge-kinds.h"
#include "rounds/bridge-riddle-play.h"
#include "share/bridge-message.h"
#include "typed/bridge-words.h"

static GObject *
begin (BridgeChallenge *challenge)
{
  g_autoptr (Bridge) bridge = bridge_new_from_number (challenge->seed, NULL);
  BridgeRiddle *riddle = bridge_riddle_new (bridge, challenge->grade);

  challenge->grade = bridge_riddle_get_signs (riddle)->grade;
  return G_OBJECT (riddle);
}

static gboolean
accepts (const BridgeChallenge *challenge, guint32 bridge)
{
  return challenge->seed == bridge && challenge->grade != BRIDGE_GRADE_NONE &&
         bridge >> BRIDGE_MIN_RIDDLE_LENGTH != 0;
}

static GObject *
resume (const BridgeChallenge *challenge, Bridge *bridge, const char *const *notes)
{
  return bridge_riddle_play_resume (bridge_riddle_new (bridge, challenge->grade), notes);
}

static gboolean
is_flawless (const BridgeFinish *finish)
{
  return finish->attempts == 1 && finish->hints == 0;
}

/* Hints and falling down the bridge are quick too, so only a clean solve has a time that counts. */
static void
count_time (guint *best, BridgeFinish *finish)
{
  finish->broke_record = finish->seconds < *best;
  if (*best == 0 || finish->broke_record)
    *best = finish->seconds;
}

static void
count (BridgeTally *tally, BridgeFinish *finish)
{
  BridgeGradeTotals *totals = &tally->grades[finish->challenge.grade];

  totals->solved += finish->won ? 1 : 0;
  totals->clean += finish->won && is_flawless (finish) ? 1 : 0;
  if (bridge_finish_has_clean_time (finish))
    count_time (&totals->best_seconds[bridge_finish_get_length (finish)], finish);
}

static int
prefer_lower (guint one, guint other)
{
  return (one < other) - (one > other);
}

static int
compare (const BridgeScore *one, const BridgeScore *other)
{
  const int by_cost = prefer_lower (one->attempts + one->hints, other->attempts + other->hints);

  if (!one->won || !other->won)
    return one->won - other->won;
  return by_cost != 0 ? by_cost : prefer_lower (one->seconds, other->seconds);
}

static char *
describe_score (const BridgeScore *score)
{
  g_autofree char *time = bridge_format_time (score->seconds);

  if (!score->won)
    return bridge_plain_kind.describe_score (score);
  /* Translators: the score of a riddle. %s is a time such as 2:31. */
  return g_strdup_printf (_ ("Falls: %u · Hints: %u · Time: %s"), bridge_score_get_falls (score),
                          score->hints, time);
}

static char *
describe (const BridgeChallenge *challenge, guint length)
{
  return bridge_join_phrases (bridge_plain_kind.describe (challenge, length), " · ",
                              g_strdup (bridge_grade_get_name (challenge->grade)));
}

static const char *
choose_headline (const BridgeFinish *finish)
{
  if (!finish->won)
    return _ ("A Brave Try");
  if (finish->broke_record)
    return _ ("A New Record!");
  if (is_flawless (finish) && finish->standing != BRIDGE_STANDING_REPLAY)
    return _ ("Pure Reasoning!");
  return _ ("Riddle Solved!");
}

static char *
describe_figures (const BridgeFinish *finish)
{
  g_autofree char *time = bridge_format_time (finish->seconds);

  /* Translators: the first %s is Easy, Medium or Hard, and the second a time such as 2:31. */
  return g_strdup_printf (_ ("Grade: %s · Hints: %u · Time: %s"),
                          bridge_grade_get_name (finish->challenge.grade), finish->hints, time);
}

static char *
summarize (const BridgeFinish *finish, const BridgeTally *tally)
{
  if (!finish->won)
    return g_strdup (_ ("The signs settle every step, and Hint shows where to look."));
  if (is_flawless (finish))
    return g_strdup (_ ("You crossed with no fall and no hint."));
  if (finish->attempts == 1)
    return g_strdup (_ ("With a little help, you reasoned your way across and never fell."));
  return g_strdup (_ ("You got there. With the signs, it can be done without a fall."));
}

const BridgeKind bridge_riddle_kind = {
  .name = "riddle",
  .family = BRIDGE_FAMILY_BRIDGES,
  .length_key = "riddle-length",
  .grade_key = "riddle-grade",
  .begin = begin,
  .get_game = bridge_riddle_play_get_game,
  .is_over = bridge_riddle_play_is_over,
  .has_progress = bridge_riddle_play_has_progress,
  .watch = bridge_riddle_play_watch,
  .another_label = N_ ("Another Riddle"),
  .another_action = "app.riddle",
  .accepts = accepts,
  .append_notes = bridge_riddle_play_append_notes,
  .resume = resume,
  .finish = bridge_riddle_play_finish,
  .is_flawless = is_flawless,
  .count = count,
  .format_message = bridge_message_format_game,
  .compare = compare,
  .describe_score = describe_score,
  .describe = describe,
  .choose_headline = choose_headline,
  .describe_figures = describe_figures,
  .summarize = summarize,
};
