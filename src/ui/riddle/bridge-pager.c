/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pager.h"

#include <glib/gi18n.h>

#include "bridge-mark-speech.h"
#include "riddle/bridge-bits.h"

const BridgeBooklet *
bridge_pager_get_booklet (const BridgePresenter *presenter)
{
  const BridgeBooklet *booklet =
      bridge_riddle_get_booklet (BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)));

  return booklet != NULL && (bridge_booklet_get_open_page (booklet)->is_link ||
                             bridge_presenter_get_phase (presenter) == BRIDGE_PHASE_WALKTHROUGH)
             ? booklet
             : NULL;
}

/* The signs come last, so that they win if the view is too small for both. */
static void
show_page (const BridgePencil *pencil)
{
  const BridgePage page =
      bridge_riddle_find_page (pencil->riddle, bridge_presenter_get_game (pencil->presenter));

  bridge_signboard_point (bridge_riddle_deck_get_signboard (pencil->deck), NULL);
  if (page.subject != 0)
    bridge_pencil_go_to (pencil, (int) bridge_bits_first (page.subject));
  if (page.lit != 0)
    gtk_widget_activate_action (GTK_WIDGET (pencil->deck), "board.seek", "u", page.lit);
  bridge_controls_tell (pencil->controls, bridge_speak_of_page (pencil->riddle));
}

/* An assistive tool can ask while the signs are veiled, and a page would tell of them. */
static gboolean
can_show (const BridgePencil *pencil)
{
  const BridgeGame *game = bridge_presenter_get_game (pencil->presenter);

  if (bridge_game_get_state (game) != BRIDGE_STATE_CROSSING)
    bridge_controls_refuse (pencil->controls, bridge_game_get_hint (game));
  else if (bridge_riddle_is_veiled (pencil->riddle))
    bridge_controls_refuse (pencil->controls, _ ("Paused. The clock stands still."));
  else
    return TRUE;
  return FALSE;
}

/* Where the buttons change, the second half of a double click is not for them. */
void
bridge_pager_turn (const BridgePencil *pencil, int count)
{
  if (bridge_pager_get_booklet (pencil->presenter) == NULL || !can_show (pencil))
    return;

  bridge_riddle_turn_pages (pencil->riddle, count);
  if (!bridge_booklet_get_open_page (bridge_riddle_get_booklet (pencil->riddle))->is_link)
    bridge_input_guard_end_click (bridge_controls_get_guard (pencil->controls));
  show_page (pencil);
}

static void
on_turn (GSimpleAction *action, GVariant *parameter, gpointer pencil)
{
  bridge_pager_turn (pencil, g_str_equal (g_action_get_name (G_ACTION (action)), "next") ? 1 : -1);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const BridgePencil *pencil = data;

  if (bridge_pencil_take_click (pencil) == NULL || !can_show (pencil))
    return;

  bridge_riddle_ask_for_hint (pencil->riddle);
  show_page (pencil);
}

const GActionEntry bridge_pager_actions[] = {
  { .name = "hint", .activate = on_hint },
  { .name = "next", .activate = on_turn },
  { .name = "back", .activate = on_turn },
  { .name = NULL },
};
