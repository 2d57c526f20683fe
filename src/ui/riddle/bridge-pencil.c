/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pencil.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "bridge-pane.h"
#include "riddle/bridge-hint-words.h"
#include "riddle/bridge-sign-words.h"
#include "typed/bridge-words.h"

struct _BridgePencil {
  BridgeControls *controls;
  BridgeSignboard *signboard;
  const BridgePresenter *presenter;
  BridgeRiddle *riddle;
  gboolean on; /* a choice marks the next step too */
};

static gboolean
is_crossing (const BridgePencil *self)
{
  return bridge_presenter_get_phase (self->presenter) == BRIDGE_PHASE_CROSSING;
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
tell_of_mark (BridgeRiddle *riddle, BridgeCell cell)
{
  const gboolean marked = bridge_sides_have (
      bridge_riddle_get_marks (riddle, bridge_round_get_game (BRIDGE_ROUND (riddle))), cell);
  /* Translators: spoken after the name of a pane. */
  const char *state = marked ? _ ("Marked") : _ ("Mark removed");

  return bridge_join_phrases (bridge_describe_pane (cell, BRIDGE_PANE_GLASS), "\n",
                              g_strdup (state));
}

/* Gives FALSE if the pane takes no mark. */
static gboolean
toggle (BridgePencil *self, BridgeCell cell)
{
  const BridgeGame *shown = bridge_presenter_get_game (self->presenter);

  if (!is_crossing (self) || cell.step < bridge_game_get_position (shown) ||
      !bridge_riddle_toggle_mark (self->riddle, cell, NULL))
    return FALSE;

  bridge_controls_tell (self->controls,
                        bridge_join_phrases (tell_of_mark (self->riddle, cell), "\n",
                                             tell_of_contradiction (self->riddle, shown)));
  return TRUE;
}

static gboolean
is_ahead (const BridgePencil *self, guint step)
{
  return step > bridge_game_get_position (bridge_presenter_get_game (self->presenter));
}

static gboolean
on_choose (BridgePencil *self, const BridgeCell *cell)
{
  return (self->on || is_ahead (self, cell->step)) && toggle (self, *cell);
}

static void
on_mark (GSimpleAction *action, GVariant *pane, gpointer data)
{
  BridgePencil *self = data;

  bridge_controls_take_turn (self->controls);
  toggle (self, bridge_controls_read_pane (pane));
}

/* A listener cannot see which signs are lit. */
static char *
tell_of_hint (const BridgeHint *hint, const BridgeSigns *signs)
{
  return bridge_join_phrases (
      hint->stage == BRIDGE_HINT_LOOK ? bridge_signs_format (signs, hint->deduction.signs) : NULL,
      "\n", bridge_hint_explain (hint, signs));
}

static void
give_hint (BridgePencil *self)
{
  bridge_signboard_point (self->signboard, NULL);
  bridge_riddle_ask_for_hint (self->riddle);
  bridge_controls_tell (self->controls, tell_of_hint (bridge_riddle_get_hint (self->riddle),
                                                      bridge_riddle_get_signs (self->riddle)));
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BridgePencil *self = data;
  const BridgeGame *game = bridge_controls_take_turn (self->controls);

  bridge_input_guard_end_click (bridge_controls_get_guard (self->controls));
  if (is_crossing (self))
    give_hint (self);
  else
    bridge_controls_refuse (self->controls, bridge_game_get_hint (game));
}

static GSimpleAction *
find_action (const BridgePencil *self, const char *name)
{
  return G_SIMPLE_ACTION (
      g_action_map_lookup_action (bridge_controls_get_actions (self->controls), name));
}

/* While it is on, nothing moves the walker. */
static void
on_switch (GSimpleAction *action, GVariant *state, gpointer data)
{
  BridgePencil *self = data;

  self->on = g_variant_get_boolean (state);
  g_simple_action_set_enabled (find_action (self, "sweep"), !self->on);
  g_simple_action_set_state (action, state);
}

/* The focus can be on a pane further on, and U and D are then for that step. */
static gboolean
mark_step_in_focus (BridgePencil *self, BridgeSide side)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self->signboard)));

  if (!BRIDGE_IS_PANE (focus))
    return FALSE;

  const guint step = bridge_pane_get_cell (BRIDGE_PANE (focus)).step;
  return is_ahead (self, step) && toggle (self, (BridgeCell){ step, side });
}

static gboolean
on_letter (BridgePencil *self, gunichar letter)
{
  if (letter == 'U' || letter == 'D')
    return mark_step_in_focus (self, letter == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN);
  if (letter != 'H' && letter != 'P')
    return FALSE;

  g_action_activate (G_ACTION (find_action (self, letter == 'H' ? "hint" : "pencil")), NULL);
  if (letter == 'P')
    /* Translators: spoken. While the pencil is on, choosing a pane only marks it. */
    bridge_controls_tell (self->controls, g_strdup (self->on ? _ ("Pencil on") : _ ("Pencil off")));
  return TRUE;
}

static const GActionEntry entries[] = {
  { .name = "mark", .activate = on_mark, .parameter_type = "(uu)" },
  { .name = "hint", .activate = on_hint },
  { .name = "pencil", .state = "false", .change_state = on_switch },
};

BridgePencil *
bridge_pencil_new (BridgeControls *controls, BridgeSignboard *signboard)
{
  const BridgePresenter *presenter = bridge_follower_get_presenter (signboard);
  BridgePencil *self = g_new (BridgePencil, 1);

  *self = (BridgePencil){ g_object_ref (controls), signboard, presenter,
                          .riddle = BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)) };
  g_action_map_add_action_entries (bridge_controls_get_actions (controls), entries,
                                   G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (controls, "choose", G_CALLBACK (on_choose), self);
  g_signal_connect_swapped (controls, "letter", G_CALLBACK (on_letter), self);
  return self;
}

void
bridge_pencil_free (BridgePencil *self)
{
  g_signal_handlers_disconnect_by_data (self->controls, self);
  g_simple_action_set_enabled (find_action (self, "sweep"), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (bridge_controls_get_actions (self->controls), entries[i].name);
  g_object_unref (self->controls);
  g_free (self);
}
