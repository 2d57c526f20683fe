/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-descriptions.h"

#include <glib/gi18n.h>

#include "bridge-day-texts.h"

static char *
describe_unmarked (BridgeCell cell, gboolean known)
{
  const gboolean up = cell.side == BRIDGE_SIDE_UP;

  if (known)
    return g_strdup_printf (up ? _ ("Step %u, upper, known to hold")
                               : _ ("Step %u, lower, known to hold"),
                            cell.step + 1);
  return g_strdup_printf (up ? _ ("Step %u, upper") : _ ("Step %u, lower"), cell.step + 1);
}

static char *
describe_next (BridgeCell cell, gboolean known)
{
  const gboolean up = cell.side == BRIDGE_SIDE_UP;

  if (known)
    return g_strdup_printf (up ? _ ("Step %u, upper, next, known to hold")
                               : _ ("Step %u, lower, next, known to hold"),
                            cell.step + 1);
  /* Translators: the name of a pane that can be chosen now. */
  return g_strdup_printf (up ? _ ("Step %u, upper, next") : _ ("Step %u, lower, next"),
                          cell.step + 1);
}

char *
bridge_describe_pane (BridgeCell cell, BridgePaneLook look)
{
  const gboolean up = cell.side == BRIDGE_SIDE_UP;
  const guint step = cell.step + 1;

  if (look == BRIDGE_PANE_LIT)
    /* Translators: the name of a pane that shows the way in a Memory Run. */
    return g_strdup_printf (up ? _ ("Step %u, upper, lit") : _ ("Step %u, lower, lit"), step);
  if (look == BRIDGE_PANE_HELD)
    /* Translators: the name of a pane that bore the walker's weight. */
    return g_strdup_printf (up ? _ ("Step %u, upper, held") : _ ("Step %u, lower, held"), step);
  if (look == BRIDGE_PANE_BROKE)
    return g_strdup_printf (up ? _ ("Step %u, upper, broke") : _ ("Step %u, lower, broke"), step);
  return bridge_pane_look_is_next (look) ? describe_next (cell, look == BRIDGE_PANE_NEXT_KNOWN)
                                         : describe_unmarked (cell, look == BRIDGE_PANE_KNOWN);
}

char *
bridge_describe_map (const BridgeMap *map)
{
  g_auto (GStrv) lines = g_new0 (char *, map->n_steps + 1);

  for (guint step = 0; step < map->n_steps; step++) {
    const BridgeCell cell = { step, map->sides[step] };
    const gboolean held = bridge_map_get_mark (map, cell) == BRIDGE_MARK_HELD;

    lines[step] = bridge_describe_pane (cell, held ? BRIDGE_PANE_HELD : BRIDGE_PANE_BROKE);
  }
  return g_strjoinv ("\n", lines);
}

gboolean
bridge_is_players_turn (const BridgeGame *game)
{
  return bridge_game_has_showing (game) && !bridge_game_is_showing (game) &&
         bridge_game_get_map (game)->n_steps == 0;
}

char *
bridge_describe_progress (const BridgeGame *game)
{
  const BridgeState state = bridge_game_get_state (game);
  const guint step = bridge_game_get_position (game) + 1;
  const guint length = bridge_game_get_length (game);

  if (bridge_game_is_showing (game) || bridge_is_players_turn (game))
    /* Translators: in a Memory Run. The second means that the player may begin to cross. */
    return g_strdup (bridge_game_is_showing (game) ? _ ("Watch the path") : _ ("Now cross!"));
  if (state == BRIDGE_STATE_CROSSING)
    return g_strdup_printf (_ ("Step %u of %u"), step, length);
  if (state == BRIDGE_STATE_WON)
    return g_strdup_printf (ngettext ("Crossed %u step", "Crossed %u steps", length), length);
  return g_strdup_printf (_ ("Fell at step %u"), step);
}

char *
bridge_describe_path (const Bridge *bridge)
{
  const char *sides[BRIDGE_MAX_LENGTH + 1] = { NULL };

  for (guint step = 0; step < bridge_get_length (bridge); step++)
    sides[step] = bridge_get_safe_side (bridge, step) == BRIDGE_SIDE_UP
                      ? C_ ("in a spoken path", "up")
                      : C_ ("in a spoken path", "down");

  g_autofree char *list = g_strjoinv (C_ ("between the items of a list", ", "), (char **) sides);
  /* Translators: spoken. %s is a list such as "up, down, down". */
  return g_strdup_printf (_ ("The path is %s."), list);
}

/* One that is new needs no word: it is on the screen. */
static const char *const single_filings[BRIDGE_N_FILINGS] = {
  [BRIDGE_FILING_KNOWN] = N_ ("That score is already here. It counts once."),
  [BRIDGE_FILING_OWN] = N_ ("That is your own score. If a friend sent it, you have tied."),
  [BRIDGE_FILING_FULL] = N_ ("This game has its 20 scores. That one was left out."),
  [BRIDGE_FILING_UNREADABLE] =
      N_ ("The score in that message could not be read. Paste the whole message."),
};

static char *
count_left_out (BridgeFiling filing, guint count)
{
  if (filing == BRIDGE_FILING_KNOWN)
    /* Translators: this and its like count the scores of a pasted chat that were not added. */
    return g_strdup_printf (_ ("Already here: %u"), count);
  if (filing == BRIDGE_FILING_OWN)
    return g_strdup_printf (_ ("Your own: %u"), count);
  return g_strdup_printf (filing == BRIDGE_FILING_FULL ? _ ("Past a game’s limit of 20: %u")
                                                       : _ ("Unreadable: %u"),
                          count);
}

static char *
count_filings (const BridgeFilings *filings)
{
  const guint fresh = filings->counts[BRIDGE_FILING_NEW];
  g_autoptr (GPtrArray) parts = bridge_phrases_new ();

  g_ptr_array_add (parts,
                   g_strdup_printf (ngettext ("%u new score", "%u new scores", fresh), fresh));
  for (BridgeFiling filing = BRIDGE_FILING_KNOWN; filing < BRIDGE_N_FILINGS; filing++)
    if (filings->counts[filing] > 0)
      g_ptr_array_add (parts, count_left_out (filing, filings->counts[filing]));
  return bridge_phrases_join (parts, " · ");
}

char *
bridge_describe_filings (const BridgeFilings *filings)
{
  guint total = 0;
  const char *alone = NULL;

  for (BridgeFiling filing = 0; filing < BRIDGE_N_FILINGS; filing++) {
    total += filings->counts[filing];
    alone = filings->counts[filing] > 0 ? single_filings[filing] : alone;
  }
  if (total > 1)
    return count_filings (filings);
  return alone != NULL ? g_strdup (_ (alone)) : NULL;
}

static const BridgeSequel sequels[BRIDGE_N_KINDS] = {
  [BRIDGE_KIND_PLAIN] = { N_ ("New Bridge"), "app.new-bridge" },
  [BRIDGE_KIND_RIDDLE] = { N_ ("Another Riddle"), "app.riddle" },
  /* Translators: back to the game that was left for the lesson, or on to a riddle. */
  [BRIDGE_KIND_LESSON] = { N_ ("Continue"), "app.after-lesson" },
  [BRIDGE_KIND_RUN] = { N_ ("Another Run"), "app.memory-run" },
};

BridgeSequel
bridge_find_sequel (const BridgeChallenge *challenge)
{
  return (BridgeSequel){ _ (sequels[challenge->kind].label), sequels[challenge->kind].action };
}
