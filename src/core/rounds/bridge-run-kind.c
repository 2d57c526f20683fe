/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Memory Run: ever longer bridges, whose paths are shown first. Its play is a BridgeRun. */

#include <glib/gi18n.h>

#include "records/bridge-tally.h"
#include "rounds/bridge-kinds.h"
#include "rounds/bridge-run.h"
#include "rules/bridge-maker.h"
#include "share/bridge-message.h"
#include "share/bridge-run-generator.h"
#include "typed/bridge-notes.h"
#include "typed/bridge-words.h"

/* A run that was begun before runs had seeds goes on with one that nobody is told. */
static BridgeNumberGenerator *
new_generator (const BridgeChallenge *challenge, guint length)
{
  g_autoptr (Bridge) spare = bridge_make_random (BRIDGE_MAX_LENGTH, NULL);

  return bridge_run_generator_new (
      challenge->seed != 0 ? challenge->seed : bridge_get_number (spare), length);
}

static GObject *
begin (BridgeChallenge *challenge)
{
  g_autoptr (BridgeNumberGenerator) generator = new_generator (challenge, BRIDGE_MIN_LENGTH);

  return G_OBJECT (bridge_run_new (generator, NULL));
}

static BridgeGame *
get_game (gpointer run)
{
  return bridge_run_get_game (run);
}

static gboolean
is_over (gpointer run)
{
  return bridge_run_is_over (run);
}

static gboolean
has_progress (gpointer run)
{
  return bridge_run_get_longest (run) > 0;
}

static void
go_on (gpointer run)
{
  bridge_run_go_on (run, NULL);
}

/* Half a path is of no use to a player who comes back. */
static void
watch (gpointer run, BridgeClock *clock)
{
  BridgeCell lit;

  if (clock == NULL && bridge_game_get_lit (get_game (run), &lit))
    bridge_game_show_again (get_game (run));
}

static gboolean
accepts (const BridgeChallenge *challenge, guint32 bridge)
{
  return challenge->grade == BRIDGE_GRADE_NONE &&
         (challenge->source == BRIDGE_SOURCE_RANDOM || challenge->source == BRIDGE_SOURCE_CODE);
}

static void
append_notes (gpointer run, GString *line)
{
  g_string_append_printf (line, " falls=%u", bridge_run_get_earlier_falls (run));
  bridge_notes_append_uint (line, "reshown", bridge_run_get_shown_again (run));
  bridge_notes_append_uint (line, "seen", bridge_run_get_seen_attempt (run));
}

static gboolean
restore_showings (BridgeRun *run, const char *const *notes)
{
  guint seen = 0;
  const gboolean valid = bridge_notes_read_uint (notes, "seen", &seen);

  bridge_run_set_shown_again (run, bridge_notes_find (notes, "reshown") != NULL);
  bridge_run_set_seen_attempt (run, seen);
  return valid;
}

static GObject *
resume (const BridgeChallenge *challenge, Bridge *bridge, const char *const *notes)
{
  g_autoptr (BridgeNumberGenerator) generator =
      new_generator (challenge, bridge_get_length (bridge) + 1);
  guint falls = BRIDGE_RUN_FALLS;

  if (!bridge_notes_read_uint (notes, "falls", &falls) || falls >= BRIDGE_RUN_FALLS)
    return NULL;

  g_autoptr (BridgeRun) run = bridge_run_resume (generator, bridge, falls);

  return restore_showings (run, notes) ? G_OBJECT (g_steal_pointer (&run)) : NULL;
}

/* A run that is dropped has simply ended, with the score that it had reached. */
static void
finish_run (gpointer run, BridgeFinish *finish)
{
  const BridgeResult *last = bridge_game_get_result (get_game (run));

  finish->dropped = FALSE;
  finish->fell_at = last->fell ? last->n_steps : 0;
}

static gboolean
is_flawless (const BridgeFinish *finish)
{
  return bridge_finish_get_longest (finish) == BRIDGE_MAX_LENGTH;
}

static void
count (BridgeTally *tally, BridgeFinish *finish)
{
  if (finish->assisted || bridge_finish_get_longest (finish) <= tally->best_run)
    return;

  finish->standing = BRIDGE_STANDING_NEW_BEST;
  finish->broke_record = tally->best_run > 0;
  tally->best_run = bridge_finish_get_longest (finish);
}

static BridgeScore
keep_score (BridgeScore all, const BridgeFinish *finish)
{
  return (BridgeScore){ .attempts = 1,
                        .replay = all.replay,
                        .kind = all.kind,
                        .assisted = all.assisted,
                        .longest = bridge_finish_get_longest (finish) };
}

static int
compare (const BridgeScore *one, const BridgeScore *other)
{
  return (int) one->longest - (int) other->longest;
}

static char *
describe_score (const BridgeScore *score)
{
  return bridge_describe_length (score->longest);
}

static char *
describe (const BridgeChallenge *challenge, guint length)
{
  return g_strdup (_ ("Memory Run"));
}

static char *
describe_heading (const BridgeGame *shown)
{
  const guint length = bridge_game_get_length (shown);

  return g_strdup_printf (ngettext ("Bridge of %u step", "Bridge of %u steps", length), length);
}

static guint
get_longest (const BridgeGame *shown)
{
  return bridge_run_score (bridge_game_get_length (shown),
                           bridge_game_get_state (shown) == BRIDGE_STATE_WON);
}

static char *
describe_best (guint best)
{
  /* Translators: the length of the longest bridge crossed in any Memory Run. */
  return best > 0 ? g_strdup_printf (_ ("Best so far: %u"), best) : NULL;
}

static char *
describe_stakes (gpointer run, const BridgeGame *shown, const BridgeStakes *stakes)
{
  const guint falls = bridge_run_get_earlier_falls (run) + bridge_game_get_n_falls (shown);

  return bridge_join_phrases (
      g_strdup_printf (_ ("Falls left: %u"), BRIDGE_RUN_FALLS - falls), " · ",
      describe_best (MAX (stakes->best_run, stakes->counts ? get_longest (shown) : 0)));
}

static gboolean
just_passes (const BridgeGame *shown, guint mark)
{
  return bridge_game_get_state (shown) == BRIDGE_STATE_WON &&
         get_longest (shown) == MAX (mark + 1, BRIDGE_MIN_LENGTH);
}

static const char *
name_milestone (const BridgeGame *shown, const BridgeStakes *stakes)
{
  if (!stakes->counts)
    return NULL;
  if (just_passes (shown, stakes->best_run))
    return stakes->best_run > 0 ? _ ("A New Record!") : _ ("Your First Record!");

  for (const BridgeScore *score = stakes->friends.scores;
       score < stakes->friends.scores + stakes->friends.count; score++)
    if (!score->replay && !score->assisted && just_passes (shown, score->longest))
      return _ ("You Passed a Friend!");
  return NULL;
}

static const char *
choose_headline (const BridgeFinish *finish)
{
  if (is_flawless (finish))
    return _ ("You Crossed Them All!");
  if (finish->standing == BRIDGE_STANDING_NEW_BEST)
    return finish->broke_record ? _ ("A New Record!") : _ ("Your First Record!");
  return bridge_finish_get_longest (finish) > 0 ? _ ("Well Remembered") : _ ("A Brave Try");
}

static char *
describe_figures (const BridgeFinish *finish)
{
  return g_strdup_printf (_ ("Longest bridge: %u"), bridge_finish_get_longest (finish));
}

static char *
summarize (const BridgeFinish *finish, const BridgeTally *tally)
{
  return tally->best_run > 0 ? describe_best (tally->best_run)
                             : g_strdup (_ ("No Memory Run record yet"));
}

const BridgeKind bridge_run_kind = {
  .name = "run",
  .family = BRIDGE_FAMILY_RUNS,
  .one_at_a_time = TRUE,
  .begin = begin,
  .get_game = get_game,
  .is_over = is_over,
  .has_progress = has_progress,
  .go_on = go_on,
  .watch = watch,
  .another_label = N_ ("Another Run"),
  .another_action = "app.memory-run",
  .accepts = accepts,
  .append_notes = append_notes,
  .resume = resume,
  .finish = finish_run,
  .is_flawless = is_flawless,
  .count = count,
  .format_message = bridge_message_format_run,
  .keep_score = keep_score,
  .compare = compare,
  .describe_score = describe_score,
  .describe = describe,
  .describe_heading = describe_heading,
  .describe_stakes = describe_stakes,
  .name_milestone = name_milestone,
  .choose_headline = choose_headline,
  .describe_figures = describe_figures,
  .summarize = summarize,
};
