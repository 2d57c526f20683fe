/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-riddle-keys.h"

#include <glib/gi18n.h>

#include "bridge-keys.h"
#include "bridge-mark-speech.h"
#include "bridge-pager.h"
#include "riddle/bridge-bits.h"

enum {
  FARTHEST = BRIDGE_MAX_LENGTH * BRIDGE_MAX_LINKS
};

/* In steps, or while a reason is shown in pages. */
static const struct {
  guint keyval;
  guint on_keypad;
  int steps;
} journeys[] = {
  { GDK_KEY_Left, GDK_KEY_KP_Left, -1 },
  { GDK_KEY_Right, GDK_KEY_KP_Right, 1 },
  { GDK_KEY_Home, GDK_KEY_KP_Home, -FARTHEST },
  { GDK_KEY_End, GDK_KEY_KP_End, FARTHEST },
};

static guint
get_cursor (const BridgePencil *pencil)
{
  return bridge_deck_get_step (BRIDGE_DECK (pencil->deck));
}

/* The focus comes along from wherever it was, so that a screen reader follows. */
static void
move_cursor (const BridgePencil *pencil, int steps)
{
  GtkWidget *deck = GTK_WIDGET (pencil->deck);

  bridge_pencil_go_to (pencil, (int) get_cursor (pencil) + steps);
  if (!BRIDGE_IS_PANE (gtk_root_get_focus (gtk_widget_get_root (deck))))
    gtk_widget_grab_focus (bridge_deck_get_pane (
        BRIDGE_DECK (deck), (BridgeCell){ get_cursor (pencil), BRIDGE_SIDE_UP }));
}

/* A mark that is there already stays, so that a whole path can be typed over another. */
static void
mark (const BridgePencil *pencil, BridgeSide side)
{
  const BridgeCell cell = { get_cursor (pencil), side };

  if (!bridge_sides_have (bridge_pencil_get_marks (pencil), cell) &&
      !bridge_pencil_toggle (pencil, cell))
    return;

  bridge_signboard_point (bridge_riddle_deck_get_signboard (pencil->deck), NULL);
  move_cursor (pencil, 1);
  bridge_controls_tell (pencil->controls, bridge_speak_of_mark (pencil->riddle, cell));
}

static void
erase (const BridgePencil *pencil, gboolean backwards)
{
  const BridgeSides marks = bridge_pencil_get_marks (pencil);

  move_cursor (pencil, backwards && !(marks.steps & bridge_bit (get_cursor (pencil))) ? -1 : 0);

  const BridgeCell cell = { get_cursor (pencil), marks.upper >> get_cursor (pencil) & 1 };
  if (bridge_sides_have (marks, cell) && bridge_pencil_toggle (pencil, cell))
    bridge_controls_tell (pencil->controls, bridge_speak_of_mark (pencil->riddle, cell));
}

static int
find_journey (guint keyval)
{
  for (gsize i = 0; i < G_N_ELEMENTS (journeys); i++)
    if (keyval == journeys[i].keyval || keyval == journeys[i].on_keypad)
      return journeys[i].steps;
  return 0;
}

static gboolean
obey_key (const BridgePencil *pencil, guint keyval)
{
  const gboolean erases =
      keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete;

  if (erases)
    erase (pencil, keyval == GDK_KEY_BackSpace);
  else if (find_journey (keyval) != 0)
    move_cursor (pencil, find_journey (keyval));
  return erases || find_journey (keyval) != 0;
}

static void
obey_letter (const BridgePencil *pencil, gunichar letter)
{
  if (letter == 'U' || letter == 'D')
    mark (pencil, letter == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN);
  else if (letter == 'H')
    gtk_widget_activate_action (GTK_WIDGET (pencil->deck), "play.hint", NULL);
  else if (letter == 'S')
    bridge_controls_tell (pencil->controls,
                          bridge_speak_of_signs (pencil->riddle, get_cursor (pencil)));
  else
    bridge_controls_refuse (pencil->controls,
                            _ ("Mark the upper (U) or lower (D) pane, then Cross (C)."));
}

static gboolean
obey_at_cursor (const BridgePencil *pencil, gunichar letter, guint keyval)
{
  if (letter != 0)
    obey_letter (pencil, letter);
  return letter != 0 || obey_key (pencil, keyval);
}

/* After a fall or the end, the keys are those of any game. */
static gboolean
obey (const BridgePencil *pencil, gunichar letter, guint keyval)
{
  if (find_journey (keyval) != 0 && bridge_pager_get_booklet (pencil->presenter) != NULL) {
    bridge_pager_turn (pencil, find_journey (keyval));
    return TRUE;
  }
  if (letter != 0)
    bridge_controls_take_turn (pencil->controls);
  return bridge_presenter_get_phase (pencil->presenter) == BRIDGE_PHASE_CROSSING &&
         obey_at_cursor (pencil, letter, keyval);
}

/* A held letter is left to the controls, which drop it. */
gboolean
bridge_riddle_keys_press (const BridgePencil *pencil, GdkEvent *event)
{
  const gunichar letter = bridge_keys_get_letter (event);

  if (letter != 0 && bridge_input_guard_key_repeats (bridge_controls_get_guard (pencil->controls)))
    return FALSE;
  if (letter == 'C')
    return gtk_widget_activate_action (GTK_WIDGET (pencil->deck), "play.cross", NULL);
  return obey (pencil, letter, gdk_key_event_get_keyval (event));
}
