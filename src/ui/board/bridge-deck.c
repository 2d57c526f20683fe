/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-deck.h"

#include "bridge-animator.h"
#include "bridge-scenery.h"
#include "bridge-widgets.h"
#include "config.h"

/* Under wider panes than this, the step numbers grow with them. */
enum {
  NUMBER_WIDTH = 80
};

typedef struct {
  GtkWidget *grid;
  GtkWidget *girder;
  BridgeAnimator *animator;
  BridgeGeometry geometry;
} BridgeDeckPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (BridgeDeck, bridge_deck, BRIDGE_TYPE_FOLLOWER)

static BridgeDeckPrivate *
get_private (gpointer self)
{
  return bridge_deck_get_instance_private (self);
}

GtkWidget *
bridge_deck_get_pane (BridgeDeck *self, BridgeCell cell)
{
  return gtk_grid_get_child_at (GTK_GRID (get_private (self)->grid), (int) cell.step,
                                bridge_row_of_side (cell.side));
}

static const BridgeGame *
get_game (const BridgeDeck *self)
{
  return bridge_presenter_get_game (bridge_follower_get_presenter (self));
}

static guint
get_step_in_play (BridgeDeck *self)
{
  return bridge_game_get_step_in_play (get_game (self));
}

guint
bridge_deck_get_step (BridgeDeck *self)
{
  return BRIDGE_DECK_GET_CLASS (self)->get_step (self);
}

/* A sweep crosses the steps that are known, and never guesses. */
static const char *
find_drag_action (BridgeDeck *self, BridgeCell cell, gboolean is_first)
{
  const BridgeGame *game = get_game (self);

  return bridge_game_get_state (game) == BRIDGE_STATE_CROSSING &&
                 cell.step == bridge_game_get_position (game) &&
                 bridge_game_is_known (game, cell.step)
             ? "play.sweep"
             : NULL;
}

static void
update_pane (BridgeDeck *self, BridgePane *pane, const BridgePresenter *presenter)
{
  const BridgeCell cell = bridge_pane_get_cell (pane);
  const gboolean show_known = bridge_session_get_assist (bridge_presenter_get_session (presenter));
  BridgePaneState state = { .look = bridge_pane_look_find (get_game (self), cell, show_known) };

  state.glows = bridge_pane_look_is_next (state.look);
  if (BRIDGE_DECK_GET_CLASS (self)->amend_pane != NULL)
    BRIDGE_DECK_GET_CLASS (self)->amend_pane (self, cell, &state);
  bridge_pane_set_state (pane, state);
}

static void
update_numbers (BridgeDeck *self)
{
  const guint focus = bridge_deck_get_step (self);
  guint step = 0;

  for (GtkWidget *number = gtk_widget_get_first_child (get_private (self)->girder); number != NULL;
       number = gtk_widget_get_next_sibling (number))
    bridge_widget_set_class (number, "current", step++ == focus);
}

static void
on_changed (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeDeck *self = BRIDGE_DECK (follower);

  for (GtkWidget *pane = gtk_widget_get_first_child (get_private (self)->grid); pane != NULL;
       pane = gtk_widget_get_next_sibling (pane))
    update_pane (self, BRIDGE_PANE (pane), presenter);
  update_numbers (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_frame (BridgeDeck *self)
{
  BridgeCell cell = { 0 };
  const GtkWidget *hidden = bridge_animator_draws_pane (get_private (self)->animator, &cell)
                                ? bridge_deck_get_pane (self, cell)
                                : NULL;

  for (GtkWidget *pane = gtk_widget_get_first_child (get_private (self)->grid); pane != NULL;
       pane = gtk_widget_get_next_sibling (pane))
    gtk_widget_set_opacity (pane, pane == hidden ? 0 : 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_scenery (BridgeDeck *self, const BridgeStage *stage)
{
  bridge_scenery_draw (stage);
  if (bridge_game_get_known_steps (get_game (self)) > 0)
    bridge_scenery_draw_pennant (stage, bridge_game_get_known_steps (get_game (self)) - 1);
}

static void
bridge_deck_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BridgeDeck *self = BRIDGE_DECK (widget);
  const BridgeStage stage = { { widget, snapshot }, get_private (self)->geometry };
  const BridgeMotion *motion = bridge_animator_get_motion (get_private (self)->animator);

  BRIDGE_DECK_GET_CLASS (self)->draw_scenery (self, &stage);
  bridge_motion_draw_below (motion, &stage);
  GTK_WIDGET_CLASS (bridge_deck_parent_class)->snapshot (widget, snapshot);
  if (BRIDGE_DECK_GET_CLASS (self)->draw_over_panes != NULL)
    BRIDGE_DECK_GET_CLASS (self)->draw_over_panes (self, &stage);
  bridge_motion_draw_above (motion, &stage);
}

static GskTransform *
translate_to_row (const BridgeGeometry *geometry, int row)
{
  return gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (geometry->left, geometry->top + row * geometry->row));
}

static void
allocate_girder (GtkWidget *girder, const BridgeGeometry *geometry)
{
  const int length = (int) geometry->length;
  GtkRequisition least;

  gtk_widget_get_preferred_size (girder, &least, NULL);

  const int width = MAX (least.width, MIN (geometry->cell, NUMBER_WIDTH) * length);
  const float scale = (float) (geometry->cell * length) / (float) width;
  gtk_widget_allocate (girder, width, least.height, -1,
                       gsk_transform_scale (translate_to_row (geometry, 2), scale, scale));
}

/* Signature dictated by GtkWidgetClass.size_allocate. */
static void
bridge_deck_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BridgeDeck *self = BRIDGE_DECK (widget);
  const BridgeGeometry *geometry = &get_private (self)->geometry;

  gtk_widget_measure (get_private (self)->grid, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (get_private (self)->grid, geometry->cell * (int) geometry->length,
                       geometry->row * 2, -1, translate_to_row (geometry, 0));
  allocate_girder (get_private (self)->girder, geometry);
}

const BridgeGeometry *
bridge_deck_get_geometry (BridgeDeck *self)
{
  return &get_private (self)->geometry;
}

/* What a subclass lays over the deck may keep its size, and yet have to place its children anew. */
void
bridge_deck_set_geometry (BridgeDeck *self, const BridgeGeometry *geometry)
{
  get_private (self)->geometry = *geometry;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_allocate (gtk_widget_get_first_child (GTK_WIDGET (self)));
}

static void
add_step (BridgeDeck *self, guint step)
{
  g_autofree char *number = g_strdup_printf ("%u", step + 1);
  const BridgeCell cells[] = { { step, BRIDGE_SIDE_UP }, { step, BRIDGE_SIDE_DOWN } };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    gtk_grid_attach (GTK_GRID (get_private (self)->grid),
                     bridge_pane_new (cells[i], BRIDGE_DECK_GET_CLASS (self)->click_action),
                     (int) step, bridge_row_of_side (cells[i].side), 1, 1);
  gtk_box_append (GTK_BOX (get_private (self)->girder), gtk_label_new (number));
}

static void
attach (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeDeck *self = BRIDGE_DECK (follower);

  get_private (self)->animator =
      bridge_animator_new (presenter, GTK_WIDGET (self), &get_private (self)->geometry);
  g_signal_connect_object (get_private (self)->animator, "frame", G_CALLBACK (show_frame), self,
                           G_CONNECT_SWAPPED);
  for (guint step = 0; step < bridge_game_get_length (get_game (self)); step++)
    add_step (self, step);
}

static void
bridge_deck_dispose (GObject *object)
{
  g_clear_object (&get_private (object)->animator);
  G_OBJECT_CLASS (bridge_deck_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/board/bridge-deck.ui");
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDeck, grid);
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDeck, girder);
}

static BridgeGeometry
fit (BridgeDeck *self, const BridgeRoom *room)
{
  return bridge_geometry_fit (bridge_game_get_length (get_game (self)), room);
}

static void
lay_plain_bridge (BridgeDeckClass *klass)
{
  klass->fit = fit;
  klass->draw_scenery = draw_scenery;
  klass->click_action = "play.choose";
  klass->find_drag_action = find_drag_action;
  klass->get_step = get_step_in_play;
}

static void
bridge_deck_class_init (BridgeDeckClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_deck_dispose;
  BRIDGE_FOLLOWER_CLASS (klass)->attach = attach;
  BRIDGE_FOLLOWER_CLASS (klass)->changed = on_changed;
  lay_plain_bridge (klass);
  widget_class->size_allocate = bridge_deck_size_allocate;
  widget_class->snapshot = bridge_deck_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
  bind_template (widget_class);
}

static void
bridge_deck_init (BridgeDeck *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  bridge_art_follow_style (GTK_WIDGET (self));
  /* GTK 4.8 notes each pane in the nearest widget that can hold actions, for that widget's life.
   * This makes it the deck, so the notes go with the panes. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "deck", NULL);
  /* The bridge runs left to right in every language. */
  gtk_widget_set_direction (get_private (self)->grid, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (get_private (self)->girder, GTK_TEXT_DIR_LTR);
}
