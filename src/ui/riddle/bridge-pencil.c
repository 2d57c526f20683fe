/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pencil.h"

#include "bridge-mark-speech.h"
#include "riddle/bridge-bits.h"

BridgeSides
bridge_pencil_get_marks (const BridgePencil *self)
{
  return bridge_marks_get_all (self->marks, bridge_presenter_get_game (self->presenter));
}

static BridgePane *
find_focused_pane (const BridgePencil *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self->deck)));

  return BRIDGE_IS_PANE (focus) ? BRIDGE_PANE (focus) : NULL;
}

/* Moves the cursor, and with it the focus if that is on a pane. The view stays where it is. */
static void
point_at (const BridgePencil *self, int step, BridgeSide side)
{
  BridgeDeck *deck = BRIDGE_DECK (self->deck);
  const gboolean follows = find_focused_pane (self) != NULL;

  bridge_riddle_deck_set_cursor (self->deck, step);
  if (follows)
    gtk_widget_grab_focus (
        bridge_deck_get_pane (deck, (BridgeCell){ bridge_deck_get_step (deck), side }));
}

gboolean
bridge_pencil_toggle (const BridgePencil *self, BridgeCell cell)
{
  g_autoptr (GError) error = NULL;

  if (!bridge_marks_toggle (self->marks, cell, &error))
    bridge_controls_refuse (self->controls, error->message);
  return error == NULL;
}

/* In a lesson the cursor goes on to the step that is asked about. */
static void
show_mark (const BridgePencil *self, BridgeCell cell)
{
  const guint32 asked =
      bridge_riddle_get_booklet (self->riddle) == NULL
          ? bridge_riddle_find_page (self->riddle, bridge_presenter_get_game (self->presenter))
                .subject
          : 0;

  point_at (self, (int) (asked != 0 ? bridge_bits_first (asked) : cell.step), cell.side);
  bridge_controls_tell (self->controls, bridge_speak_of_mark (self->riddle, cell));
}

const BridgeGame *
bridge_pencil_take_click (const BridgePencil *self)
{
  bridge_input_guard_end_click (bridge_controls_get_guard (self->controls));
  return bridge_controls_take_turn (self->controls);
}

static void
on_mark (GSimpleAction *action, GVariant *pane, gpointer self)
{
  if (bridge_pencil_take_click (self) != NULL &&
      bridge_pencil_toggle (self, bridge_controls_read_pane (pane)))
    show_mark (self, bridge_controls_read_pane (pane));
}

static void
on_mark_on (GSimpleAction *action, GVariant *pane, gpointer data)
{
  const BridgePencil *self = data;

  if (bridge_controls_take_turn (self->controls) != NULL &&
      bridge_marks_draw_on (self->marks, bridge_controls_read_pane (pane)))
    show_mark (self, bridge_controls_read_pane (pane));
}

void
bridge_pencil_go_to (const BridgePencil *self, int step)
{
  const BridgePane *focus = find_focused_pane (self);

  point_at (self, step, focus != NULL ? bridge_pane_get_cell (focus).side : BRIDGE_SIDE_UP);
  gtk_widget_activate_action (GTK_WIDGET (self->deck), "board.reveal", NULL);
}

/* The cursor goes to where typing would go on: the first mark that went, or past the last that
 * came. */
static void
show_changes (const BridgePencil *self, BridgeSides before)
{
  const BridgeSides now = bridge_pencil_get_marks (self);
  const guint32 changed = bridge_sides_find_changes (before, now);
  const guint32 gone = changed & ~now.steps;

  if (changed == 0)
    return;

  bridge_pencil_go_to (self,
                       gone != 0 ? g_bit_nth_lsf (gone, -1) : g_bit_nth_msf (changed, -1) + 1);
  bridge_controls_tell (self->controls, bridge_speak_of_marks (self->riddle));
}

static void
on_retrace (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const BridgePencil *self = data;
  const gboolean back = g_str_equal (g_action_get_name (G_ACTION (action)), "undo");
  const BridgeSides before = bridge_pencil_get_marks (self);

  bridge_marks_retrace (self->marks, back ? BRIDGE_UNDO : BRIDGE_REDO);
  show_changes (self, before);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const BridgePencil *self = data;
  const BridgeSides before = bridge_pencil_get_marks (self);

  bridge_marks_replace (self->marks, (BridgeSides){ 0 });
  show_changes (self, before);
}

/* The walk is shown as far as the marks go, unless a pane breaks first. */
static void
cross (const BridgePencil *self)
{
  g_autoptr (GError) error = NULL;

  bridge_presenter_begin_walk (self->presenter,
                               bridge_bits_first (~bridge_pencil_get_marks (self).steps));
  bridge_marks_cross (self->marks, &error);
  bridge_presenter_end_walk (self->presenter);
  if (error != NULL)
    bridge_controls_refuse (self->controls, error->message);
}

/* During a walk it only hurries that to its end. */
static void
on_cross (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const BridgePencil *self = data;
  const gboolean walks = bridge_presenter_get_phase (self->presenter) == BRIDGE_PHASE_WAITING;

  if (bridge_pencil_take_click (self) != NULL && !walks)
    cross (self);
}

const GActionEntry bridge_pencil_actions[] = {
  { .name = "mark", .activate = on_mark, .parameter_type = "(uu)" },
  { .name = "mark-on", .activate = on_mark_on, .parameter_type = "(uu)" },
  { .name = "undo", .activate = on_retrace },
  { .name = "redo", .activate = on_retrace },
  { .name = "clear", .activate = on_clear },
  { .name = "cross", .activate = on_cross },
  { .name = NULL },
};

/* Not during a walk, when the marks that are shown are not yet the riddle's. */
static void
enable (const BridgePencil *self, const char *name, gboolean possible)
{
  GAction *action = g_action_map_lookup_action (bridge_controls_get_actions (self->controls), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action),
                               possible && bridge_presenter_get_phase (self->presenter) ==
                                               BRIDGE_PHASE_CROSSING);
}

static void
on_changed (const BridgePencil *self)
{
  enable (self, "undo", bridge_marks_can_retrace (self->marks, BRIDGE_UNDO));
  enable (self, "redo", bridge_marks_can_retrace (self->marks, BRIDGE_REDO));
  enable (self, "clear", bridge_marks_can_clear (self->marks));
}

BridgePencil *
bridge_pencil_new (BridgeControls *controls, BridgeRiddleDeck *deck)
{
  BridgePresenter *presenter = bridge_follower_get_presenter (deck);
  BridgeRiddle *riddle = BRIDGE_RIDDLE (bridge_presenter_get_round (presenter));
  BridgePencil *self = g_new (BridgePencil, 1);

  *self = (BridgePencil){ g_object_ref (controls), deck, presenter, riddle,
                          bridge_riddle_get_marks (riddle) };
  g_signal_connect_swapped (presenter, "changed", G_CALLBACK (on_changed), self);
  return self;
}

void
bridge_pencil_free (BridgePencil *self)
{
  g_signal_handlers_disconnect_by_data (self->presenter, self);
  g_signal_handlers_disconnect_by_data (self->controls, self);
  g_object_unref (self->controls);
  g_free (self);
}
