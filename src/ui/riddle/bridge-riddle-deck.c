/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-riddle-deck.h"

#include <glib/gi18n.h>

#include "bridge-brace.h"
#include "bridge-scenery.h"
#include "bridge-sign-layout.h"
#include "bridge-trail.h"
#include "riddle/bridge-bits.h"

struct _BridgeRiddleDeck {
  BridgeDeck parent_instance;

  GtkWidget *signboard;
  BridgeSigns signs;
  guint cursor;
  int most_covered;
  BridgePage page; /* for its picture. Its text may be gone. */
  guint32 lit;     /* the signs that were, when last looked at */
};

G_DEFINE_FINAL_TYPE (BridgeRiddleDeck, bridge_riddle_deck, BRIDGE_TYPE_DECK)

BridgeSignboard *
bridge_riddle_deck_get_signboard (const BridgeRiddleDeck *self)
{
  return BRIDGE_SIGNBOARD (self->signboard);
}

static const BridgeGame *
get_game (const BridgeRiddleDeck *self)
{
  return bridge_presenter_get_game (bridge_follower_get_presenter (self));
}

static BridgeRiddle *
get_riddle (const BridgeRiddleDeck *self)
{
  return BRIDGE_RIDDLE (bridge_presenter_get_round (bridge_follower_get_presenter (self)));
}

static BridgeSides
get_marks (const BridgeRiddleDeck *self)
{
  return bridge_marks_get_all (bridge_riddle_get_marks (get_riddle (self)), get_game (self));
}

static gboolean
takes_marks (const BridgeRiddleDeck *self)
{
  return bridge_presenter_get_phase (bridge_follower_get_presenter (self)) == BRIDGE_PHASE_CROSSING;
}

static guint
get_step (BridgeDeck *deck)
{
  const BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (deck);

  return takes_marks (self) || self->page.subject != 0
             ? self->cursor
             : bridge_game_get_step_in_play (get_game (self));
}

static gboolean
is_cracked (const BridgePage *page, BridgeCell cell)
{
  return page->cracked & bridge_bit (cell.step) &&
         !bridge_sides_have (bridge_sides_join (page->marks, page->ghosts), cell);
}

static const char *
name_mark (const BridgeRiddleDeck *self, BridgeCell cell)
{
  if (!bridge_sides_have (get_marks (self), cell))
    /* Translators: spoken after the name of a pane. The mark of its step is on the other pane. */
    return _ ("Other pane marked");
  /* Translators: spoken after the name of a pane. An earlier attempt has shown that it holds. */
  return bridge_game_is_known (get_game (self), cell.step) ? _ ("Proved") : _ ("Marked");
}

static void
amend_pane (BridgeDeck *deck, BridgeCell cell, BridgePaneState *state)
{
  const BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (deck);

  state->glows = takes_marks (self) && cell.step == self->cursor && !self->page.is_link;
  if (is_cracked (&self->page, cell))
    state->look = BRIDGE_PANE_BROKE;
  if (state->look != BRIDGE_PANE_HELD && get_marks (self).steps & bridge_bit (cell.step))
    state->remark = name_mark (self, cell);
}

static void
draw_scenery (BridgeDeck *deck, const BridgeStage *stage)
{
  bridge_scenery_draw_bare (stage);
}

static void
draw_trail (BridgeDeck *deck, const BridgeStage *stage)
{
  const BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (deck);

  if (self->page.part != 0)
    bridge_brace_draw (stage, self->page.part, self->page.held);
  bridge_trail_draw (stage, &(BridgeTrailMarks){ get_marks (self),
                                                 bridge_game_get_known_steps (get_game (self)),
                                                 &self->page });
}

static const char *
find_drag_action (BridgeDeck *deck, BridgeCell cell, gboolean is_first)
{
  const BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (deck);

  if (!takes_marks (self) || bridge_game_is_known (get_game (self), cell.step) ||
      bridge_sides_have (get_marks (self), cell))
    return NULL;
  return is_first ? "play.mark" : "play.mark-on";
}

/* After a move or a retry, it goes to where there is thinking left to do. */
static void
place_cursor (BridgeRiddleDeck *self, const BridgeGame *shown)
{
  self->cursor = MIN (bridge_game_get_known_steps (shown), bridge_game_get_length (shown) - 1);
}

void
bridge_riddle_deck_set_cursor (BridgeRiddleDeck *self, int step)
{
  self->cursor =
      CLAMP (step, (int) bridge_game_get_position (get_game (self)), (int) self->signs.length - 1);
  BRIDGE_FOLLOWER_CLASS (bridge_riddle_deck_parent_class)
      ->changed (BRIDGE_FOLLOWER (self), bridge_follower_get_presenter (self));
}

/* A sign is as tall as its number needs, which goes by the desktop's text size. */
static BridgeSignLayout
get_layout (const BridgeRiddleDeck *self)
{
  BridgeSignLayout layout = { .signs = &self->signs };

  gtk_widget_measure (gtk_widget_get_first_child (self->signboard), GTK_ORIENTATION_VERTICAL, -1,
                      &layout.unit, NULL, NULL, NULL);
  return layout;
}

/* The room that a toast took is not taken back, or the panes would move under the pointer. */
static BridgeGeometry
fit (BridgeDeck *deck, const BridgeRoom *room)
{
  BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (deck);
  const BridgeSignLayout layout = get_layout (self);
  BridgeRoom kept = *room;

  kept.covered_below = self->most_covered = MAX (self->most_covered, room->covered_below);
  return bridge_sign_layout_fit (&layout, &kept);
}

/* Signature dictated by GtkWidgetClass.measure. */
static void
bridge_riddle_deck_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  const BridgeSignLayout layout = get_layout (BRIDGE_RIDDLE_DECK (widget));
  const GtkRequisition least = bridge_sign_layout_get_least_size (&layout);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? least.width : least.height;
}

static graphene_rect_t
place_part (BridgeDeck *deck, guint index)
{
  return bridge_sign_layout_place (bridge_deck_get_geometry (deck),
                                   &BRIDGE_RIDDLE_DECK (deck)->signs.signs[index]);
}

/* A hint may light signs at the far end of the bridge. */
static void
on_changed (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (follower);
  BridgeRiddle *riddle = get_riddle (self);
  const guint32 earlier = self->lit;

  self->page = bridge_riddle_find_page (riddle, get_game (self));
  BRIDGE_FOLLOWER_CLASS (bridge_riddle_deck_parent_class)->changed (follower, presenter);
  self->lit = bridge_riddle_find_looks (riddle, bridge_presenter_get_game (presenter)).lit;
  if (self->lit != earlier && self->lit != 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "board.seek", "u", self->lit);
}

static guint
find_first_cursor (const BridgeRiddleDeck *self)
{
  const guint32 asked = bridge_riddle_find_page (get_riddle (self), get_game (self)).subject;

  return MIN (bridge_bits_first (asked != 0 ? asked : ~get_marks (self).steps),
              self->signs.length - 1);
}

static void
attach (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeRiddleDeck *self = BRIDGE_RIDDLE_DECK (follower);

  BRIDGE_FOLLOWER_CLASS (bridge_riddle_deck_parent_class)->attach (follower, presenter);
  self->signs = *bridge_riddle_get_signs (get_riddle (self));
  self->cursor = find_first_cursor (self);
  g_signal_connect_object ((gpointer) get_game (self), "changed", G_CALLBACK (place_cursor), self,
                           G_CONNECT_SWAPPED);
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
take_marks (BridgeDeckClass *deck_class)
{
  deck_class->click_action = "play.mark";
  deck_class->find_drag_action = find_drag_action;
  deck_class->get_step = get_step;
  deck_class->draw_over_panes = draw_trail;
  deck_class->amend_pane = amend_pane;
}

static void
make_room_for_signs (BridgeDeckClass *deck_class)
{
  GTK_WIDGET_CLASS (deck_class)->measure = bridge_riddle_deck_measure;
  deck_class->fit = fit;
  deck_class->draw_scenery = draw_scenery;
  deck_class->place_part = place_part;
}

static void
bridge_riddle_deck_class_init (BridgeRiddleDeckClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_riddle_deck_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = bridge_riddle_deck_size_allocate;
  BRIDGE_FOLLOWER_CLASS (klass)->attach = attach;
  BRIDGE_FOLLOWER_CLASS (klass)->changed = on_changed;
  take_marks (BRIDGE_DECK_CLASS (klass));
  make_room_for_signs (BRIDGE_DECK_CLASS (klass));
}

static void
bridge_riddle_deck_init (BridgeRiddleDeck *self)
{
}
