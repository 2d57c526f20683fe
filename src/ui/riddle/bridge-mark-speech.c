/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-mark-speech.h"

#include <glib/gi18n.h>

#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-words.h"
#include "typed/bridge-words.h"

static const BridgeGame *
get_game (BridgeRiddle *riddle)
{
  return bridge_round_get_game (BRIDGE_ROUND (riddle));
}

static char *
tell_of_contradiction (BridgeRiddle *riddle)
{
  const guint32 contradicted = bridge_riddle_find_looks (riddle, get_game (riddle)).contradicted;
  g_autofree char *signs = bridge_signs_format (bridge_riddle_get_signs (riddle), contradicted);

  if (contradicted == 0 || bridge_riddle_is_veiled (riddle))
    return NULL;
  /* Translators: spoken. %s is a list of signs. */
  return g_strdup_printf (_ ("The marks contradict: %s"), signs);
}

/* Takes over @news. */
static char *
add_consequences (BridgeRiddle *riddle, char *news)
{
  const char *teaching = bridge_riddle_get_booklet (riddle) == NULL
                             ? bridge_riddle_find_page (riddle, get_game (riddle)).text
                             : NULL;

  return bridge_join_phrases (bridge_join_phrases (news, "\n", tell_of_contradiction (riddle)),
                              "\n", g_strdup (teaching));
}

char *
bridge_speak_of_mark (BridgeRiddle *riddle, BridgeCell cell)
{
  const gboolean marked = bridge_sides_have (
      bridge_marks_get_all (bridge_riddle_get_marks (riddle), get_game (riddle)), cell);

  /* Translators: spoken of a pane. */
  return add_consequences (riddle, g_strdup (marked ? _ ("Marked") : _ ("Mark removed")));
}

char *
bridge_speak_of_marks (BridgeRiddle *riddle)
{
  const guint count = bridge_bits_count (
      bridge_marks_get_all (bridge_riddle_get_marks (riddle), get_game (riddle)).steps);

  /* Translators: spoken after Undo, Redo or Clear Marks. */
  return add_consequences (riddle, g_strdup_printf (_ ("Marked steps: %u of %u"), count,
                                                    bridge_game_get_length (get_game (riddle))));
}

/* A listener cannot see the technique of a reason, nor the lit signs, which only a link names. */
char *
bridge_speak_of_page (BridgeRiddle *riddle)
{
  const BridgePage page = bridge_riddle_find_page (riddle, get_game (riddle));
  char *unseen = NULL;

  if (page.opens)
    unseen = g_strdup (bridge_technique_get_name (page.technique));
  else if (page.lit != 0 && !page.is_link)
    unseen = bridge_signs_format (bridge_riddle_get_signs (riddle), page.lit);
  return bridge_join_phrases (unseen, "\n", g_strdup (page.text));
}

char *
bridge_speak_of_signs (BridgeRiddle *riddle, guint step)
{
  const BridgeSigns *signs = bridge_riddle_get_signs (riddle);
  guint32 over = 0;

  for (guint i = 0; i < signs->count; i++)
    if (bridge_sign_get_steps (&signs->signs[i]) & bridge_bit (step))
      over |= bridge_bit (i);
  return bridge_riddle_is_veiled (riddle) ? NULL : bridge_signs_format (signs, over);
}
