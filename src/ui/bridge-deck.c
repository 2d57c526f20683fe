/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-deck.h"

#include <adwaita.h>

#include "bridge-motion.h"
#include "bridge-pane.h"
#include "bridge-scenery.h"
#include "config.h"

/* Under wider panes than this, the step numbers grow with them. */
enum {
  NUMBER_WIDTH = 80
};

struct _BridgeDeck {
  GtkWidget parent_instance;

  BridgeGame *game;
  gboolean show_known;
  GtkWidget *grid;
  GtkWidget *girder;
  BridgeGeometry geometry;
  BridgeMotion motion;
  graphene_point_t walker; /* as last drawn, for the next hop to start from */
  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE (BridgeDeck, bridge_deck, GTK_TYPE_WIDGET)

static guint settled_signal;

GtkWidget *
bridge_deck_get_pane (const BridgeDeck *self, BridgeCell cell)
{
  return gtk_grid_get_child_at (GTK_GRID (self->grid), (int) cell.step,
                                bridge_row_of_side (cell.side));
}

static void
update_panes (BridgeDeck *self)
{
  for (GtkWidget *pane = gtk_widget_get_first_child (self->grid); pane != NULL;
       pane = gtk_widget_get_next_sibling (pane)) {
    bridge_pane_update (BRIDGE_PANE (pane), self->game, self->show_known);
    gtk_widget_set_opacity (pane, 1);
  }
}

static void
update_numbers (BridgeDeck *self)
{
  const char *current[] = { "current", NULL };
  const char *other[] = { NULL };
  guint step = 0;

  for (GtkWidget *number = gtk_widget_get_first_child (self->girder); number != NULL;
       number = gtk_widget_get_next_sibling (number))
    gtk_widget_set_css_classes (number,
                                step++ == bridge_game_get_position (self->game) ? current : other);
}

void
bridge_deck_set_show_known (BridgeDeck *self, gboolean show_known)
{
  self->show_known = show_known;
  update_panes (self);
}

static void
show_moment (double elapsed, gpointer data)
{
  BridgeDeck *self = data;
  const BridgeResult *result = bridge_game_get_result (self->game);

  self->motion.elapsed = elapsed;
  self->walker = bridge_motion_get_walker (&self->motion).place;
  if (result->fell)
    gtk_widget_set_opacity (bridge_deck_get_pane (self, bridge_result_get_last_cell (result)),
                            bridge_motion_has_shattered (&self->motion) ? 1 : 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
settle (BridgeDeck *self)
{
  show_moment (G_MAXUINT, self);
  g_signal_emit (self, settled_signal, 0);
}

/* libadwaita skips to the end by itself when animations are off or the deck is out of sight. */
static void
show_change (BridgeDeck *self)
{
  const guint duration = bridge_motion_get_duration (self->game);

  update_panes (self);
  update_numbers (self);
  self->motion.from = self->walker;
  g_object_set (self->animation, "duration", duration, "value-to", (double) duration, NULL);
  show_moment (0, self);
  adw_animation_play (self->animation);
  if (duration == 0)
    adw_animation_skip (self->animation);
}

static void
bridge_deck_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BridgeDeck *self = BRIDGE_DECK (widget);
  const BridgeStage stage = { { widget, snapshot }, self->geometry };

  bridge_scenery_draw (&stage);
  bridge_motion_draw_below (&self->motion, &stage);
  GTK_WIDGET_CLASS (bridge_deck_parent_class)->snapshot (widget, snapshot);
  bridge_motion_draw_above (&self->motion, &stage);
}

/* Signature dictated by GtkWidgetClass.measure. */
static void
bridge_deck_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  const guint length = bridge_game_get_length (BRIDGE_DECK (widget)->game);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? bridge_geometry_min_width (length)
                                                       : bridge_geometry_min_height ();
  *natural = *minimum;
}

static GskTransform *
translate_to_row (const BridgeGeometry *geometry, int row)
{
  return gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (geometry->left, geometry->top + row * geometry->cell));
}

static void
allocate_girder (GtkWidget *girder, const BridgeGeometry *geometry)
{
  const int number_width = MIN (geometry->cell, NUMBER_WIDTH);
  const int width = number_width * (int) geometry->length;
  const float scale = (float) geometry->cell / (float) number_width;
  int height = 0;

  gtk_widget_measure (girder, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  gtk_widget_allocate (girder, width, height, -1,
                       gsk_transform_scale (translate_to_row (geometry, 2), scale, scale));
}

/* Signature dictated by GtkWidgetClass.size_allocate. */
static void
bridge_deck_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BridgeDeck *self = BRIDGE_DECK (widget);
  const BridgeGeometry geometry =
      bridge_geometry_fit (bridge_game_get_length (self->game), width, height);

  self->geometry = geometry;
  gtk_widget_measure (self->grid, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->grid, geometry.cell * (int) geometry.length, geometry.cell * 2, -1,
                       translate_to_row (&geometry, 0));
  allocate_girder (self->girder, &geometry);
}

static void
bridge_deck_dispose (GObject *object)
{
  BridgeDeck *self = BRIDGE_DECK (object);

  g_clear_object (&self->animation);
  gtk_widget_dispose_template (GTK_WIDGET (self), BRIDGE_TYPE_DECK);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (bridge_deck_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-deck.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeDeck, grid);
  gtk_widget_class_bind_template_child (widget_class, BridgeDeck, girder);
}

static void
bridge_deck_class_init (BridgeDeckClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_deck_dispose;
  widget_class->measure = bridge_deck_measure;
  widget_class->size_allocate = bridge_deck_size_allocate;
  widget_class->snapshot = bridge_deck_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  bind_template (widget_class);
  settled_signal = g_signal_new ("settled", BRIDGE_TYPE_DECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bridge_deck_init (BridgeDeck *self)
{
  AdwAnimationTarget *target = adw_callback_animation_target_new (show_moment, self, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  bridge_art_follow_style (GTK_WIDGET (self));
  /* GTK 4.8 notes each pane in the nearest widget that can hold actions, for that widget's life.
   * This makes it the deck, so the notes go with the panes. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "deck", NULL);
  /* The bridge runs left to right in every language. */
  gtk_widget_set_direction (self->grid, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (self->girder, GTK_TEXT_DIR_LTR);

  self->animation = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, 0, target);
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (settle), self);
}

static void
add_step (BridgeDeck *self, guint step)
{
  g_autofree char *number = g_strdup_printf ("%u", step + 1);
  const BridgeCell cells[] = { { step, BRIDGE_SIDE_UP }, { step, BRIDGE_SIDE_DOWN } };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    gtk_grid_attach (GTK_GRID (self->grid), bridge_pane_new (cells[i]), (int) step,
                     bridge_row_of_side (cells[i].side), 1, 1);
  gtk_box_append (GTK_BOX (self->girder), gtk_label_new (number));
}

BridgeDeck *
bridge_deck_new (BridgeGame *game)
{
  BridgeDeck *self = g_object_new (BRIDGE_TYPE_DECK, NULL);

  self->game = g_object_ref (game);
  self->motion.game = game;
  for (guint step = 0; step < bridge_game_get_length (game); step++)
    add_step (self, step);
  show_change (self);
  g_signal_connect_object (game, "changed", G_CALLBACK (show_change), self, G_CONNECT_SWAPPED);
  return self;
}
