/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-riddle-view.h"

#include "bridge-note.h"
#include "bridge-pager.h"
#include "bridge-riddle-keys.h"
#include "bridge-tools.h"
#include "bridge-widgets.h"

static const GActionEntry *const action_tables[] = { bridge_pencil_actions, bridge_pager_actions };

static void
add_widgets (BridgeRiddleView *self, BridgePresenter *presenter)
{
  self->deck = g_object_new (BRIDGE_TYPE_RIDDLE_DECK, "presenter", presenter, NULL);
  self->tools = g_object_ref_sink (bridge_tools_new (self->deck));
  self->note = g_object_ref_sink (g_object_new (BRIDGE_TYPE_NOTE, "presenter", presenter, NULL));
  g_signal_connect_object (bridge_riddle_deck_get_signboard (BRIDGE_RIDDLE_DECK (self->deck)),
                           "pointed", G_CALLBACK (bridge_note_point), self->note,
                           G_CONNECT_SWAPPED);
}

static void
add_input (BridgeRiddleView *self, BridgeControls *controls)
{
  self->pencil = bridge_pencil_new (controls, BRIDGE_RIDDLE_DECK (self->deck));
  for (gsize i = 0; i < G_N_ELEMENTS (action_tables); i++)
    g_action_map_add_action_entries (bridge_controls_get_actions (controls), action_tables[i], -1,
                                     self->pencil);
  g_signal_connect_swapped (controls, "key", G_CALLBACK (bridge_riddle_keys_press), self->pencil);
}

BridgeRiddleView *
bridge_riddle_view_new (BridgePresenter *presenter, BridgeControls *controls)
{
  if (!BRIDGE_IS_RIDDLE (bridge_presenter_get_round (presenter)))
    return NULL;

  BridgeRiddleView *self = g_new0 (BridgeRiddleView, 1);
  add_widgets (self, presenter);
  add_input (self, controls);
  return self;
}

/* GTK may keep a widget that has left, and that must not follow a game of another kind. */
static void
take_down (GtkWidget *widget)
{
  bridge_widget_release_focus (widget);
  gtk_widget_unparent (widget);
  g_object_run_dispose (G_OBJECT (widget));
  g_object_unref (widget);
}

void
bridge_riddle_view_free (BridgeRiddleView *self)
{
  take_down (self->note);
  take_down (self->tools);
  for (gsize i = 0; i < G_N_ELEMENTS (action_tables); i++)
    for (const GActionEntry *entry = action_tables[i]; entry->name != NULL; entry++)
      g_action_map_remove_action (bridge_controls_get_actions (self->pencil->controls),
                                  entry->name);
  bridge_pencil_free (self->pencil);
  g_free (self);
}
