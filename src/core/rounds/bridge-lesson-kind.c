/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lesson: the one small riddle that teaches the signs. Its play is a BridgeRiddle. */

#include <glib/gi18n.h>

#include "riddle/bridge-lesson.h"
#include "rounds/bridge-kinds.h"
#include "rounds/bridge-riddle-play.h"

static GObject *
begin (BridgeChallenge *challenge)
{
  return G_OBJECT (bridge_lesson_new ());
}

static gboolean
accepts (const BridgeChallenge *challenge, guint32 bridge)
{
  return bridge == BRIDGE_LESSON_SEED && challenge->seed == bridge &&
         challenge->source == BRIDGE_SOURCE_PRACTICE;
}

static GObject *
resume (const BridgeChallenge *challenge, Bridge *bridge, const char *const *notes)
{
  return bridge_riddle_play_resume (bridge_lesson_new (), notes);
}

static gboolean
is_flawless (const BridgeFinish *finish)
{
  return FALSE;
}

static char *
describe (const BridgeChallenge *challenge, guint length)
{
  return g_strdup (_ ("Learn the Signs"));
}

static const char *
choose_headline (const BridgeFinish *finish)
{
  return finish->won ? _ ("Now You Know the Signs!") : _ ("A Brave Try");
}

static char *
summarize (const BridgeFinish *finish, const BridgeTally *tally)
{
  return g_strdup (
      /* Translators: "open anywhere" means that its first deduction may be at any step. */
      _ ("A real riddle may open anywhere: click a pane ahead to give it a pencil mark."));
}

const BridgeKind bridge_lesson_kind = {
  .name = "lesson",
  .family = BRIDGE_FAMILY_LESSONS,
  .begin = begin,
  .get_game = bridge_riddle_play_get_game,
  .is_over = bridge_riddle_play_is_over,
  /* Translators: back to the game that was left for the lesson, or on to a riddle. */
  .another_label = N_ ("Continue"),
  .another_action = "app.after-lesson",
  .accepts = accepts,
  .append_notes = bridge_riddle_play_append_notes,
  .resume = resume,
  .finish = bridge_riddle_play_finish,
  .is_flawless = is_flawless,
  .describe = describe,
  .choose_headline = choose_headline,
  .summarize = summarize,
};
