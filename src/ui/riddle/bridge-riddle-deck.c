/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-riddle-deck.h"

#include <glib/gi18n.h>

#include "bridge-sign-layout.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-words.h"

struct _BridgeRiddleDeck {
  BridgeDeck parent_instance;

  GtkWidget *signboard;
  BridgeSigns signs;
  gboolean named; /* the panes have their signs in their names */
  guint32 lit;    /* the signs that were, when last looked at */
};

G_DEFINE_FINAL_TYPE (BridgeRiddleDeck, bridge_riddle_deck, BRIDGE_TYPE_DECK)

BridgeSignboard *
bridge_riddle_deck_get_signboard (const BridgeRiddleDeck *self)
{
  return BRIDGE_SIGNBOARD (self->signboard);
}

static void
amend_pane (const BridgePresenter *presenter, BridgeCell cell, BridgePaneState *state)
{
  const BridgeGame *game = bridge_presenter_get_game (presenter);

  if (cell.step < bridge_game_get_map (game)->n_steps)
    return;

  state->reachable = bridge_game_get_state (game) == BRIDGE_STATE_CROSSING;
  if (bridge_sides_have (
          bridge_riddle_get_marks (BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)), game),
          cell)) {
    state->overlay = ".pencil";
    state->remark = _ ("Marked");
  }
}

static graphene_rect_t
place_part (BridgeDeck *deck, guint index)
{
  return bridge_sign_layout_place (bridge_deck_get_geometry (deck),
                                   &BRIDGE_RIDDLE_DECK (deck)->signs.signs[index]);
}

static guint32
find_signs_over (const BridgeSigns *signs, guint step)
{
  guint32 over = 0;

  for (guint i = 0; i < signs->count; i++)
    if (bridge_sign_get_steps (&signs->signs[i]) & bridge_bit (step))
      over |= bridge_bit (i);
  return over;
}

/* For a screen reader, each pane's name ends with the signs over it. */
static void
name_signs (BridgeRiddleDeck *self, gboolean veiled)
{
  self->named = !veiled;
  for (guint i = 0; i < 2 * self->signs.length; i++)
    bridge_pane_take_context (
        BRIDGE_PANE (bridge_deck_get_pane (BRIDGE_DECK (self), (BridgeCell){ i / 2, i % 2 })),
        bridge_signs_format (&self->signs, veiled ? 0 : find_signs_over (&self->signs, i / 2)));
}

/* A hint may light signs at the far end of the bridge. */
static void
on_changed (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (follower);
  BridgeRiddle *riddle = BRIDGE_RIDDLE (bridge_presenter_get_round (presenter));
  const guint32 earlier = self->lit;

  BRIDGE_FOLLOWER_CLASS (bridge_riddle_deck_parent_class)->changed (follower, presenter);
  if (self->named == bridge_riddle_is_veiled (riddle))
    name_signs (self, bridge_riddle_is_veiled (riddle));
  self->lit = bridge_riddle_find_looks (riddle, bridge_presenter_get_game (presenter)).lit;
  if (self->lit != earlier && self->lit != 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "board.seek", "u", self->lit);
}

static void
toggle_mark (GtkWidget *pane)
{
  gtk_widget_activate_action_variant (
      pane, "play.mark", gtk_actionable_get_action_target_value (GTK_ACTIONABLE (pane)));
}

static void
enlist_pane (BridgeRiddleDeck *self, BridgeCell cell)
{
  GtkWidget *pane = bridge_deck_get_pane (BRIDGE_DECK (self), cell);
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (toggle_mark), pane);
  gtk_widget_add_controller (pane, click);
}

static void
attach (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (follower);

  BRIDGE_FOLLOWER_CLASS (bridge_riddle_deck_parent_class)->attach (follower, presenter);
  self->signs = *bridge_riddle_get_signs (BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)));
  for (guint step = 0; step < self->signs.length; step++) {
    enlist_pane (self, (BridgeCell){ step, BRIDGE_SIDE_UP });
    enlist_pane (self, (BridgeCell){ step, BRIDGE_SIDE_DOWN });
  }
  self->signboard = bridge_signboard_new (presenter, bridge_deck_get_geometry (BRIDGE_DECK (self)));
  gtk_widget_insert_after (self->signboard, GTK_WIDGET (self), NULL);
}

/* Signature dictated by GtkWidgetClass.size_allocate. */
static void
bridge_riddle_deck_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (bridge_riddle_deck_parent_class)
      ->size_allocate (widget, width, height, baseline);
  gtk_widget_allocate (BRIDGE_RIDDLE_DECK (widget)->signboard, width, height, -1, NULL);
}

/* Left and Right stop at the ends of the bridge. */
static gboolean
bridge_riddle_deck_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!GTK_IS_GRID (child) || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return GTK_WIDGET_CLASS (bridge_riddle_deck_parent_class)->focus (widget, direction);

  gtk_widget_child_focus (child, direction);
  return TRUE;
}

/* GTK may keep the signboard too, and that must not follow a game with other signs, or none. */
static void
bridge_riddle_deck_dispose (GObject *object)
{
  g_autoptr (GtkWidget) signboard = NULL;

  g_set_object (&signboard, BRIDGE_RIDDLE_DECK (object)->signboard);
  BRIDGE_RIDDLE_DECK (object)->signboard = NULL;
  G_OBJECT_CLASS (bridge_riddle_deck_parent_class)->dispose (object);
  if (signboard != NULL)
    g_object_run_dispose (G_OBJECT (signboard));
}

static void
make_room_for_signs (BridgeDeckClass *deck_class)
{
  deck_class->get_least_size = bridge_sign_layout_get_least_size;
  deck_class->fit = bridge_sign_layout_fit;
  deck_class->place_part = place_part;
}

static void
bridge_riddle_deck_class_init (BridgeRiddleDeckClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_riddle_deck_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = bridge_riddle_deck_size_allocate;
  GTK_WIDGET_CLASS (klass)->focus = bridge_riddle_deck_focus;
  BRIDGE_FOLLOWER_CLASS (klass)->attach = attach;
  BRIDGE_FOLLOWER_CLASS (klass)->changed = on_changed;
  BRIDGE_DECK_CLASS (klass)->amend_pane = amend_pane;
  make_room_for_signs (BRIDGE_DECK_CLASS (klass));
}

static void
bridge_riddle_deck_init (BridgeRiddleDeck *self)
{
}
