/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-scroll.h"

#include "bridge-widgets.h"

enum {
  GLIDE_MS = 260,
  GLOW = 5, /* round a part that is sought, in pixels */
};

struct _BridgeScroll {
  GtkAdjustment *adjustment;
  GtkAdjustment *vertical; /* only a deck with parts around it ever needs it */
  AdwAnimation *animation;
  BridgeGeometry geometry;
  guint step;
  BridgeDeck *deck;
  guint32 sought; /* those of its parts that are kept in view, in place of the step */
};

/* The x of the step's left edge, or of a point @cells further on. */
static double
ahead (const BridgeScroll *self, double cells)
{
  return self->geometry.left + (self->step + cells) * self->geometry.cell;
}

/*
 * The view stays put while it shows the walker and two steps ahead, and then turns a whole page.
 * Creeping on by one step would put each new step right under the pointer. Among signs the step
 * goes to the middle, because the marks behind it matter as much.
 */
static double
find_resting_value (const BridgeScroll *self)
{
  const double value = gtk_adjustment_get_value (self->adjustment);
  const double page = gtk_adjustment_get_page_size (self->adjustment);

  if (value <= ahead (self, -1) && ahead (self, 2) <= value + page)
    return value;
  return CLAMP (self->geometry.lane > 0 ? ahead (self, 0.5) - page / 2 : ahead (self, -1.5), 0,
                self->geometry.width - page);
}

/* However the player outruns the gliding, the step stays wholly in view. */
static void
scroll_to (double value, gpointer data)
{
  const BridgeScroll *self = data;
  const double page = gtk_adjustment_get_page_size (self->adjustment);

  gtk_adjustment_set_value (self->adjustment,
                            CLAMP (value, ahead (self, 1) - page, ahead (self, 0)));
}

static void
glide (BridgeScroll *self, double from, double to)
{
  scroll_to (from, self);
  g_object_set (self->animation, "value-from", from, "value-to", to, NULL);
  adw_animation_play (self->animation);
  if (!bridge_allows_motion ())
    adw_animation_skip (self->animation);
}

static void
show_band (const BridgeScroll *self, double top, double height)
{
  gtk_adjustment_clamp_page (self->vertical, top, top + height);
}

static void
show_part (const BridgeScroll *self, guint index)
{
  graphene_rect_t area = BRIDGE_DECK_GET_CLASS (self->deck)->place_part (self->deck, index);

  graphene_rect_inset (&area, -GLOW, -GLOW);
  gtk_adjustment_clamp_page (self->adjustment, area.origin.x, area.origin.x + area.size.width);
  show_band (self, area.origin.y, area.size.height);
}

/* The first comes last, so that it wins if they do not all fit. */
static void
show_sought (const BridgeScroll *self)
{
  for (int i = g_bit_nth_msf (self->sought, -1); i >= 0; i = g_bit_nth_msf (self->sought, i))
    show_part (self, i);
}

void
bridge_scroll_seek (BridgeScroll *self, BridgeDeck *deck, guint32 chosen)
{
  self->deck = deck;
  self->sought = chosen;
  adw_animation_pause (self->animation);
  if (self->geometry.cell > 0)
    show_sought (self);
}

void
bridge_scroll_follow (BridgeScroll *self, guint step)
{
  const double from = gtk_adjustment_get_value (self->adjustment);

  self->step = step;
  self->sought = 0;
  adw_animation_pause (self->animation);
  show_band (self, self->geometry.top, 2 * self->geometry.row);
  if (self->geometry.cell > 0 && from != find_resting_value (self))
    glide (self, from, find_resting_value (self));
}

/* The viewport would set these bounds too, but too late for this frame to be scrolled right. */
static void
set_bounds (GtkAdjustment *adjustment, double whole, double page)
{
  g_object_set (adjustment, "upper", whole, "page-size", page, NULL);
}

/* A longer sentence under the board must not take the player from where they had scrolled to. */
static gboolean
can_stay (const BridgeScroll *self, const BridgeGeometry *geometry, const BridgeRoom *room)
{
  return geometry->cell == self->geometry.cell && geometry->left == self->geometry.left &&
         geometry->width == self->geometry.width &&
         room->width == (int) gtk_adjustment_get_page_size (self->adjustment) &&
         adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING;
}

static void
centre_panes (const BridgeScroll *self, const BridgeRoom *room)
{
  const int middle = (room->height + room->lent - room->covered_below) / 2;

  gtk_adjustment_set_value (self->vertical, self->geometry.top + self->geometry.row - middle);
}

static void
take_room (BridgeScroll *self, const BridgeGeometry *geometry, const BridgeRoom *room)
{
  self->geometry = *geometry;
  adw_animation_pause (self->animation);
  set_bounds (self->adjustment, geometry->width, room->width);
  set_bounds (self->vertical, geometry->height, room->height);
}

void
bridge_scroll_refit (BridgeScroll *self, const BridgeGeometry *geometry, const BridgeRoom *room)
{
  const gboolean stays = can_stay (self, geometry, room);

  take_room (self, geometry, room);
  if (!stays) {
    centre_panes (self, room);
    scroll_to (find_resting_value (self), self);
  }
  show_band (self, geometry->top, 2 * geometry->row);
  show_sought (self);
}

graphene_point_t
bridge_scroll_to_place (const BridgeScroll *self, graphene_point_t point)
{
  const BridgeGeometry *geometry = &self->geometry;
  const double x = point.x + gtk_adjustment_get_value (self->adjustment);

  const double y = point.y + gtk_adjustment_get_value (self->vertical);

  return GRAPHENE_POINT_INIT ((x - geometry->left) / geometry->cell,
                              (y - geometry->top) / geometry->row);
}

/* The bridge runs left to right in every language, and so does its scrollbar. */
static void
keep_left_to_right (GtkScrolledWindow *scroller)
{
  gtk_widget_set_direction (GTK_WIDGET (scroller), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (
      gtk_widget_get_first_child (gtk_scrolled_window_get_hscrollbar (scroller)), GTK_TEXT_DIR_LTR);
}

BridgeScroll *
bridge_scroll_new (GtkScrolledWindow *scroller)
{
  BridgeScroll *self = g_new0 (BridgeScroll, 1);
  AdwAnimationTarget *target = adw_callback_animation_target_new (scroll_to, self, NULL);

  self->adjustment = gtk_scrolled_window_get_hadjustment (scroller);
  self->vertical = gtk_scrolled_window_get_vadjustment (scroller);
  self->animation = adw_timed_animation_new (GTK_WIDGET (scroller), 0, 0, GLIDE_MS, target);
  keep_left_to_right (scroller);
  return self;
}

void
bridge_scroll_free (BridgeScroll *self)
{
  adw_animation_pause (self->animation);
  g_object_unref (self->animation);
  g_free (self);
}
