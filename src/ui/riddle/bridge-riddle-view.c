/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-riddle-view.h"

#include "bridge-note.h"
#include "bridge-riddle-deck.h"
#include "bridge-widgets.h"
#include "config.h"

static void
add_buttons (BridgeRiddleView *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/ui/riddle/bridge-tools.ui");

  self->pencil_button = GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "pencil")));
  self->hint_button = GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "hint")));
}

static void
add_widgets (BridgeRiddleView *self, BridgePresenter *presenter)
{
  self->deck = g_object_new (BRIDGE_TYPE_RIDDLE_DECK, "presenter", presenter, NULL);
  self->note = g_object_ref_sink (g_object_new (BRIDGE_TYPE_NOTE, "presenter", presenter, NULL));
  add_buttons (self);
}

BridgeRiddleView *
bridge_riddle_view_new (BridgePresenter *presenter, BridgeControls *controls)
{
  if (!BRIDGE_IS_RIDDLE (bridge_presenter_get_round (presenter)))
    return NULL;

  BridgeRiddleView *self = g_new0 (BridgeRiddleView, 1);
  add_widgets (self, presenter);

  BridgeSignboard *signboard = bridge_riddle_deck_get_signboard (BRIDGE_RIDDLE_DECK (self->deck));
  g_signal_connect_object (signboard, "pointed", G_CALLBACK (bridge_note_point), self->note,
                           G_CONNECT_SWAPPED);
  self->pencil = bridge_pencil_new (controls, signboard);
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
  take_down (self->pencil_button);
  take_down (self->hint_button);
  bridge_pencil_free (self->pencil);
  g_free (self);
}

const char *
bridge_riddle_view_get_teaching (const BridgeRiddleView *self)
{
  return bridge_note_get_teaching (BRIDGE_NOTE (self->note));
}
