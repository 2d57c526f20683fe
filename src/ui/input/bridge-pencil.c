/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pencil.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "riddle/bridge-hint-words.h"
#include "riddle/bridge-sign-look.h"
#include "riddle/bridge-sign-words.h"

BridgeRiddle *
bridge_pencil_find_riddle (const BridgePresenter *presenter)
{
  const gboolean crossing = bridge_presenter_get_phase (presenter) == BRIDGE_PHASE_CROSSING;

  return crossing ? bridge_presenter_get_riddle (presenter) : NULL;
}

static char *
tell_of_contradiction (BridgeRiddle *riddle, const BridgeGame *shown)
{
  const guint32 contradicted = bridge_riddle_find_looks (riddle, shown).contradicted;
  g_autofree char *signs = bridge_signs_format (bridge_riddle_get_signs (riddle), contradicted);

  /* Translators: spoken. %s is a list of signs. */
  return contradicted != 0 ? g_strdup_printf (_ ("The pencil marks contradict: %s"), signs) : NULL;
}

static char *
tell_of_mark (const BridgeRiddle *riddle, BridgeCell cell)
{
  const gboolean marked = bridge_round_is_marked ((const BridgeRound *) riddle, cell);
  /* Translators: spoken after the name of a pane. */
  const char *state = marked ? _ ("Marked") : _ ("Mark removed");

  return bridge_join_phrases (bridge_describe_pane (cell, BRIDGE_PANE_GLASS), "\n",
                              g_strdup (state));
}

char *
bridge_pencil_toggle (BridgePresenter *presenter, BridgeCell cell)
{
  BridgeRiddle *riddle = bridge_pencil_find_riddle (presenter);
  const BridgeGame *shown = bridge_presenter_get_game (presenter);

  if (riddle == NULL || cell.step < bridge_game_get_position (shown) ||
      cell.step >= bridge_game_get_length (shown))
    return NULL;

  bridge_riddle_toggle_mark (riddle, cell);
  return bridge_join_phrases (tell_of_mark (riddle, cell), "\n",
                              tell_of_contradiction (riddle, shown));
}

/* A listener cannot see which signs are lit. */
static char *
tell_of_hint (const BridgeHint *hint, const BridgeSigns *signs)
{
  return bridge_join_phrases (
      hint->stage == BRIDGE_HINT_LOOK ? bridge_signs_format (signs, hint->deduction.signs) : NULL,
      "\n", bridge_hint_explain (hint, signs));
}

char *
bridge_pencil_ask_for_hint (BridgePresenter *presenter)
{
  BridgeRiddle *riddle = bridge_pencil_find_riddle (presenter);

  if (riddle == NULL)
    return NULL;

  bridge_presenter_point (presenter, NULL);
  bridge_riddle_ask_for_hint (riddle);
  return tell_of_hint (bridge_riddle_get_hint (riddle), bridge_riddle_get_signs (riddle));
}
