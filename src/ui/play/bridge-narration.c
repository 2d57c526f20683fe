/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-narration.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "bridge-speech.h"
#include "rounds/bridge-riddle.h"
#include "rounds/bridge-run.h"

/* A run is named on its first bridge only. A pane says for itself which step it is on. */
static char *
introduce (const BridgeRound *round, const BridgeGame *game)
{
  const BridgeChallenge *challenge = bridge_round_get_challenge (round);
  const gboolean is_run = challenge->kind == BRIDGE_KIND_RUN;
  g_autoptr (GPtrArray) phrases = bridge_phrases_new ();

  if (challenge->kind == BRIDGE_KIND_RIDDLE)
    g_ptr_array_add (phrases, g_strdup (_ ("Riddle")));
  if (!is_run || bridge_game_get_length (game) == BRIDGE_MIN_LENGTH)
    g_ptr_array_add (phrases, bridge_challenge_describe (challenge));
  g_ptr_array_add (phrases, bridge_round_describe_heading (round, game));
  g_ptr_array_add (phrases, bridge_round_describe_stakes (round, game));
  return bridge_phrases_join (phrases, "\n");
}

static char *
tell_of_retry (const BridgeGame *game)
{
  if (bridge_game_has_showing (game))
    return bridge_describe_progress (game);
  return bridge_join_phrases (
      bridge_describe_attempt (bridge_game_get_attempts (game)), "\n",
      g_strdup_printf (_ ("Furthest step reached: %u"), bridge_game_get_known_steps (game)));
}

/* A crossing gets one word, which is over before the result opens. */
static char *
tell_of_hold (const BridgeRound *round, const BridgeGame *game, gboolean is_on_pane)
{
  if (bridge_game_get_state (game) == BRIDGE_STATE_WON)
    /* Translators: spoken on reaching the far bank. Keep it to a word or two. */
    return bridge_join_phrases (g_strdup (_ ("Across!")), "\n",
                                g_strdup (bridge_round_name_milestone (round, game)));
  /* Translators: spoken of the pane that was stepped on. Keep it to a word or two. */
  return bridge_join_phrases (g_strdup (_ ("Held.")), "\n",
                              is_on_pane ? NULL : bridge_describe_progress (game));
}

/* A fall is told by its dialog, but the last of a run has none. */
static char *
find_outcome (const BridgePresenter *presenter, BridgeEvent event, gboolean is_on_pane)
{
  const BridgeRound *round = bridge_presenter_get_round (presenter);
  const BridgeGame *game = bridge_presenter_get_game (presenter);

  if (event == BRIDGE_EVENT_BEGAN)
    return introduce (round, game);
  if (event == BRIDGE_EVENT_RETRIED)
    return tell_of_retry (game);
  if (event == BRIDGE_EVENT_HELD)
    return tell_of_hold (round, game, is_on_pane);
  /* Translators: spoken of the pane that was stepped on. Keep it to a word or two. */
  return event == BRIDGE_EVENT_GAVE_UP ? g_strdup (_ ("Broke.")) : NULL;
}

/* The page of a lesson or a walkthrough, or else at first how to hear the signs. */
static const char *
find_advice (const BridgePresenter *presenter, BridgeEvent event)
{
  BridgeRound *round = bridge_presenter_get_round (presenter);
  const BridgeGame *game = bridge_presenter_get_game (presenter);

  if (!BRIDGE_IS_RIDDLE (round))
    return NULL;

  const char *page = bridge_riddle_find_page (BRIDGE_RIDDLE (round), game).text;
  /* Translators: spoken as a riddle begins. Keep the S, which is a key. */
  const char *key = _ ("Press S for the signs of a step.");
  const gboolean begins =
      event == BRIDGE_EVENT_BEGAN && bridge_game_get_state (game) == BRIDGE_STATE_CROSSING;
  return page == NULL && begins ? key : page;
}

/* A listener gets the whole path at once, as the first pane lights. */
static char *
tell_of_showing (BridgeRun *run, const BridgeGame *game)
{
  /* Translators: spoken in a Memory Run. Keep the S, which is a key. */
  const char *key = bridge_run_can_show_again (run) ? _ ("Press S to hear the path again.") : NULL;
  BridgeCell lit;

  if (!bridge_game_is_showing (game))
    return bridge_join_phrases (bridge_describe_progress (game), "\n", g_strdup (key));
  return bridge_game_get_lit (game, &lit) && lit.step == 0
             ? bridge_describe_path (bridge_game_get_bridge (game))
             : NULL;
}

static void
narrate_showing (const BridgePresenter *presenter)
{
  g_autofree char *news = tell_of_showing (BRIDGE_RUN (bridge_presenter_get_round (presenter)),
                                           bridge_presenter_get_game (presenter));

  bridge_speech_say (news);
}

static void
narrate_outcome (const BridgePresenter *presenter, BridgeEvent event, gboolean is_on_pane)
{
  const gboolean is_played = bridge_presenter_get_phase (presenter) != BRIDGE_PHASE_WALKTHROUGH;
  char *outcome = is_played ? find_outcome (presenter, event, is_on_pane) : NULL;
  const char *advice = outcome != NULL || !is_played ? find_advice (presenter, event) : NULL;
  g_autofree char *news = bridge_join_phrases (outcome, "\n", g_strdup (advice));

  bridge_speech_tell (news);
}

/* A walk is told of once, when it has ended, and the end of a round by its result. */
void
bridge_narrate (const BridgePresenter *presenter, BridgeEvent event, gboolean is_on_pane)
{
  const BridgePhase phase = bridge_presenter_get_phase (presenter);

  if (event == BRIDGE_EVENT_LIT || event == BRIDGE_EVENT_CUED)
    narrate_showing (presenter);
  else if (phase != BRIDGE_PHASE_WAITING && phase != BRIDGE_PHASE_OVER)
    narrate_outcome (presenter, event, is_on_pane);
}
