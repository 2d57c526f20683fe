/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-board.h"

#include <adwaita.h>

#include "bridge-compat.h"
#include "bridge-geometry.h"
#include "config.h"

enum {
  SCROLL_MS = 260
};

struct _BridgeBoard {
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkViewport *viewport;
  GtkAdjustment *adjustment;
  AdwAnimation *animation;
  GSignalGroup *game_signals;
  BridgeGame *game; /* the deck's */
  BridgeGeometry geometry;
};

G_DEFINE_FINAL_TYPE (BridgeBoard, bridge_board, GTK_TYPE_WIDGET)

/* The x of the next step's left edge, or of a point @cells further on. */
static double
ahead (const BridgeBoard *self, double cells)
{
  return self->geometry.left +
         (bridge_game_get_position (self->game) + cells) * self->geometry.cell;
}

/*
 * The view stays put while it shows the walker and two steps ahead, and then turns a whole page.
 * Creeping on by one step would put each new step right under the pointer.
 */
static double
find_resting_value (const BridgeBoard *self)
{
  const double value = gtk_adjustment_get_value (self->adjustment);
  const double page = gtk_adjustment_get_page_size (self->adjustment);

  if (value <= ahead (self, -1) && ahead (self, 2) <= value + page)
    return value;
  return CLAMP (ahead (self, -1.5), 0, self->geometry.width - page);
}

/* However the player outruns the scrolling, the next step stays wholly in view. */
static void
scroll_to (double value, gpointer data)
{
  const BridgeBoard *self = data;
  const double page = gtk_adjustment_get_page_size (self->adjustment);

  gtk_adjustment_set_value (self->adjustment,
                            CLAMP (value, ahead (self, 1) - page, ahead (self, 0)));
}

static void
follow_walker (BridgeBoard *self)
{
  const double from = gtk_adjustment_get_value (self->adjustment);
  const double to = find_resting_value (self);

  if (from == to || self->geometry.cell == 0)
    return;

  scroll_to (from, self);
  g_object_set (self->animation, "value-from", from, "value-to", to, NULL);
  adw_animation_play (self->animation);
}

static void
stop_scrolling (BridgeBoard *self)
{
  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    adw_animation_pause (self->animation);
}

/* The viewport would set these bounds too, but too late for this frame to be scrolled right. */
static void
refit (BridgeBoard *self, int width, int height)
{
  const BridgeGeometry geometry =
      bridge_geometry_fit (bridge_game_get_length (self->game), width, height);

  if (geometry.left == self->geometry.left && geometry.cell == self->geometry.cell &&
      width == (int) gtk_adjustment_get_page_size (self->adjustment))
    return;

  self->geometry = geometry;
  stop_scrolling (self);
  g_object_set (self->adjustment, "upper", (double) geometry.width, "page-size", (double) width,
                NULL);
  scroll_to (find_resting_value (self), self);
}

/* Signature dictated by GtkWidgetClass.size_allocate. */
static void
bridge_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BridgeBoard *self = BRIDGE_BOARD (widget);

  if (self->game != NULL)
    refit (self, width, height);
  gtk_widget_allocate (self->scroller, width, height, baseline, NULL);
}

/* Signature dictated by GtkWidgetClass.measure. */
static void
bridge_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (BRIDGE_BOARD (widget)->scroller, orientation, for_size, minimum, natural,
                      NULL, NULL);
}

BridgeDeck *
bridge_board_show_game (BridgeBoard *self, BridgeGame *game)
{
  BridgeDeck *deck = bridge_deck_new (game);

  stop_scrolling (self);
  bridge_compat_release_focus (GTK_WIDGET (self));
  self->game = game;
  self->geometry = (BridgeGeometry){ 0 };
  g_signal_group_set_target (self->game_signals, game);
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (deck));
  return deck;
}

int
bridge_board_get_headroom (const BridgeBoard *self)
{
  const BridgeGeometry geometry =
      bridge_geometry_fit (self->geometry.length, gtk_widget_get_width (GTK_WIDGET (self)),
                           gtk_widget_get_height (GTK_WIDGET (self)));

  return geometry.top;
}

static void
bridge_board_dispose (GObject *object)
{
  BridgeBoard *self = BRIDGE_BOARD (object);

  g_clear_object (&self->animation);
  g_clear_object (&self->game_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), BRIDGE_TYPE_BOARD);
  G_OBJECT_CLASS (bridge_board_parent_class)->dispose (object);
}

static void
bridge_board_class_init (BridgeBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_board_dispose;
  widget_class->measure = bridge_board_measure;
  widget_class->size_allocate = bridge_board_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-board.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeBoard, scroller);
  gtk_widget_class_bind_template_child (widget_class, BridgeBoard, viewport);
  gtk_widget_class_bind_template_child (widget_class, BridgeBoard, adjustment);
}

static void
bridge_board_init (BridgeBoard *self)
{
  AdwAnimationTarget *target = adw_callback_animation_target_new (scroll_to, self, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->animation = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, SCROLL_MS, target);
  self->game_signals = g_signal_group_new (BRIDGE_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (follow_walker), self);

  /* The bridge runs left to right in every language, and so does its scrollbar. */
  gtk_widget_set_direction (self->scroller, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_first_child (gtk_scrolled_window_get_hscrollbar (
                                GTK_SCROLLED_WINDOW (self->scroller))),
                            GTK_TEXT_DIR_LTR);
}
