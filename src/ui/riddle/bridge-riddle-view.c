/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-riddle-view.h"

#include "bridge-note.h"
#include "bridge-riddle-keys.h"
#include "bridge-widgets.h"
#include "config.h"

static void
add_widgets (BridgeRiddleView *self, BridgePresenter *presenter)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/ui/riddle/bridge-tools.ui");

  self->tools = GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "tools")));
  self->deck = g_object_new (BRIDGE_TYPE_RIDDLE_DECK, "presenter", presenter, NULL);
  self->note = g_object_ref_sink (g_object_new (BRIDGE_TYPE_NOTE, "presenter", presenter, NULL));
  g_signal_connect_object (bridge_riddle_deck_get_signboard (BRIDGE_RIDDLE_DECK (self->deck)),
                           "pointed", G_CALLBACK (bridge_note_point), self->note,
                           G_CONNECT_SWAPPED);
}

BridgeRiddleView *
bridge_riddle_view_new (BridgePresenter *presenter, BridgeControls *controls)
{
  if (!BRIDGE_IS_RIDDLE (bridge_presenter_get_round (presenter)))
    return NULL;

  BridgeRiddleView *self = g_new0 (BridgeRiddleView, 1);
  add_widgets (self, presenter);
  self->pencil = bridge_pencil_new (controls, BRIDGE_RIDDLE_DECK (self->deck));
  g_signal_connect_swapped (controls, "key", G_CALLBACK (bridge_riddle_keys_press), self->pencil);
  return self;
}

/* GTK may keep a note that has left, and that must not follow a game of another kind. */
void
bridge_riddle_view_free (BridgeRiddleView *self)
{
  bridge_widget_release_focus (self->note);
  gtk_widget_unparent (self->note);
  g_object_run_dispose (G_OBJECT (self->note));
  g_object_unref (self->note);
  g_object_unref (self->tools);
  bridge_pencil_free (self->pencil);
  g_free (self);
}

const char *
bridge_riddle_view_get_teaching (const BridgeRiddleView *self)
{
  return bridge_note_get_teaching (BRIDGE_NOTE (self->note));
}
