/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The plain game: one bridge, crossed by luck and memory. Its play is a BridgeGame. */

#include <glib/gi18n.h>

#include "records/bridge-tally.h"
#include "rounds/bridge-kinds.h"
#include "share/bridge-message.h"
#include "typed/bridge-words.h"

static GObject *
begin (BridgeChallenge *challenge)
{
  g_autoptr (Bridge) bridge = bridge_new_from_number (challenge->seed, NULL);

  return G_OBJECT (bridge_game_new (bridge));
}

static gboolean
accepts (const BridgeChallenge *challenge, guint32 bridge)
{
  return challenge->seed == bridge && challenge->grade == BRIDGE_GRADE_NONE;
}

static GObject *
resume (const BridgeChallenge *challenge, Bridge *bridge, const char *const *notes)
{
  return G_OBJECT (bridge_game_new (bridge));
}

static BridgeGame *
get_game (gpointer game)
{
  return game;
}

static gboolean
is_over (gpointer game)
{
  return bridge_game_is_over (game);
}

static void
trace (gpointer game, BridgeFinish *finish)
{
  bridge_finish_trace (finish, game);
}

static gboolean
is_flawless (const BridgeFinish *finish)
{
  return finish->slips == 0;
}

static void
count_win (BridgeLengthTotals *length, BridgeFinish *finish)
{
  finish->broke_record = length->wins > 0 && finish->attempts < length->best_attempts;
  if (length->wins == 0 || finish->broke_record) {
    length->best_attempts = finish->attempts;
    finish->standing = BRIDGE_STANDING_NEW_BEST;
  }
  length->wins++;
  length->total_attempts += finish->attempts;
}

static void
count (BridgeTally *tally, BridgeFinish *finish)
{
  const gboolean flawless = bridge_finish_is_flawless (finish);

  tally->games++;
  tally->wins += finish->won ? 1 : 0;
  tally->flawless += flawless ? 1 : 0;
  tally->flawless_streak = flawless ? tally->flawless_streak + 1 : 0;
  tally->best_flawless_streak = MAX (tally->best_flawless_streak, tally->flawless_streak);
  if (finish->won)
    count_win (&tally->lengths[bridge_finish_get_length (finish)], finish);
}

static char *
describe (const BridgeChallenge *challenge, guint length)
{
  if (challenge->source == BRIDGE_SOURCE_PRACTICE)
    return g_strdup_printf (ngettext ("Practice · %u step", "Practice · %u steps", length), length);
  if (challenge->source == BRIDGE_SOURCE_DAY)
    return bridge_describe_daily (&challenge->day);

  return bridge_describe_length (length);
}

static char *
describe_score (const BridgeScore *score)
{
  const guint n = score->attempts;

  if (!score->won)
    return g_strdup_printf (ngettext ("Gave up after %u attempt", "Gave up after %u attempts", n),
                            n);
  return g_strdup_printf (ngettext ("%u attempt", "%u attempts", n), n);
}

static const char *
choose_headline (const BridgeFinish *finish)
{
  if (!finish->won)
    return _ ("A Brave Try");
  if (finish->broke_record)
    return _ ("A New Record!");
  return bridge_finish_is_flawless (finish) ? _ ("Perfect Memory!") : _ ("You Made It!");
}

static char *
summarize (const BridgeFinish *finish, const BridgeTally *tally)
{
  const BridgeLuck luck = bridge_finish_get_luck (finish);

  if (luck.guesses == 0 || finish->standing == BRIDGE_STANDING_REPLAY)
    return g_strdup_printf (_ ("Slips: %u"), luck.slips);
  return bridge_luck_describe (luck);
}

const BridgeKind bridge_plain_kind = {
  .name = "plain",
  .family = BRIDGE_FAMILY_BRIDGES,
  .by_luck = TRUE,
  .length_key = "length",
  .begin = begin,
  .get_game = get_game,
  .is_over = is_over,
  .another_label = N_ ("New Bridge"),
  .another_action = "app.new-bridge",
  .accepts = accepts,
  .resume = resume,
  .finish = trace,
  .is_flawless = is_flawless,
  .count = count,
  .format_message = bridge_message_format_game,
  .compare = bridge_score_compare,
  .describe_score = describe_score,
  .describe = describe,
  .choose_headline = choose_headline,
  .summarize = summarize,
};
