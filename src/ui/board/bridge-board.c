/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-board.h"

#include <math.h>

#include "bridge-later.h"
#include "bridge-scroll.h"
#include "bridge-sweep.h"
#include "bridge-widgets.h"
#include "config.h"

struct _BridgeBoard {
  BridgeFollower parent_instance;

  GtkScrolledWindow *scroller;
  GtkViewport *viewport;

  BridgeScroll *scroll;
  BridgeDeck *deck; /* the viewport's */
  gboolean studied;
  BridgeGeometry geometry;
  GtkRequisition view;
  BridgeSweep sweep;
  gboolean sweeping;
};

G_DEFINE_FINAL_TYPE (BridgeBoard, bridge_board, BRIDGE_TYPE_FOLLOWER)

static const BridgeGame *
get_game (const BridgeBoard *self)
{
  return bridge_presenter_get_game (bridge_follower_get_presenter (self));
}

/* Under a sweep the view holds still, or the panes would move on beneath the pointer. */
static void
follow_step (BridgeBoard *self)
{
  if (!self->sweeping)
    bridge_scroll_follow (self->scroll, bridge_deck_get_step (self->deck));
}

static gboolean
scrolls_both_ways (const BridgeBoard *self)
{
  return BRIDGE_DECK_GET_CLASS (self->deck)->place_part != NULL;
}

/* Such a deck takes a drag on any pane, so a finger could not scroll it. A mouse has no sequence.
 */
static gboolean
is_swipe (const BridgeBoard *self, GtkGesture *drag)
{
  return gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)) != NULL &&
         scrolls_both_ways (self) &&
         (self->geometry.width > self->view.width || self->geometry.height > self->view.height);
}

/* Signature dictated by GtkGestureDrag::drag-begin. */
static void
on_drag_begin (BridgeBoard *self, double x, double y, GtkGesture *drag)
{
  self->sweep =
      (BridgeSweep){ is_swipe (self, drag) ? 0 : self->geometry.length,
                     .pointer = bridge_scroll_to_place (self->scroll, GRAPHENE_POINT_INIT (x, y)) };
}

/* Until it has taken a pane, a drag may still be a click, or a finger that scrolls. */
static void
sweep_over (BridgeBoard *self, GtkGesture *drag, BridgeCell cell)
{
  const char *action =
      BRIDGE_DECK_GET_CLASS (self->deck)->find_drag_action (self->deck, cell, !self->sweeping);

  if (action == NULL)
    return;

  self->sweeping = TRUE;
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (GTK_WIDGET (self), action, "(uu)", cell.step, cell.side);
}

static void
sweep_to (BridgeBoard *self, GtkGesture *drag, graphene_point_t point)
{
  BridgeCell cell;

  point.x = CLAMP (point.x, 0, self->view.width);
  point = bridge_scroll_to_place (self->scroll, point);
  while (bridge_sweep_find_next (&self->sweep, point, &cell))
    sweep_over (self, drag, cell);
}

/* GTK hands over one motion a frame. A line across those it skipped could cross a wrong pane. */
static void
sweep_through_history (BridgeBoard *self, GtkGesture *drag, graphene_point_t point)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));
  g_autoptr (GArray) way = bridge_sweep_list_way (event, point);

  for (guint i = 0; i < way->len; i++)
    sweep_to (self, drag, g_array_index (way, graphene_point_t, i));
}

/* Rounded up, as the scroller does, which would otherwise claim a touch first. */
static gboolean
is_drag (BridgeBoard *self, double dx, double dy)
{
  return gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) ceil (fabs (dx)),
                                   (int) ceil (fabs (dy)));
}

/* Signature dictated by GtkGestureDrag::drag-update. */
static void
on_drag_update (BridgeBoard *self, double dx, double dy, GtkGesture *drag)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (drag), &x, &y);
  if (self->sweep.length > 0 && (self->sweep.begun || is_drag (self, dx, dy)))
    sweep_through_history (self, drag, GRAPHENE_POINT_INIT (x + dx, y + dy));
}

static void
on_drag_end (BridgeBoard *self)
{
  const gboolean swept = self->sweeping;

  self->sweeping = FALSE;
  if (swept)
    follow_step (self);
}

/* A path is shown with the whole bridge in view, and a fall with the whole attempt. */
static guint
count_steps_to_study (const BridgeBoard *self)
{
  const BridgeGame *game = get_game (self);

  if (bridge_game_is_showing (game))
    return bridge_game_get_length (game);
  return self->studied && !scrolls_both_ways (self) ? bridge_game_get_map (game)->n_steps : 0;
}

/* A deck that scrolls both ways keeps its height under the fall dialog, and so stands still. */
static void
request_size (BridgeBoard *self)
{
  GtkRequisition least = bridge_geometry_get_least_size (bridge_game_get_length (get_game (self)));

  if (scrolls_both_ways (self))
    least = (GtkRequisition){ -1, self->studied ? self->geometry.height : -1 };
  g_object_set (self->scroller, "vscrollbar-policy",
                scrolls_both_ways (self) ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->deck),
                               count_steps_to_study (self) > 0 ? -1 : least.width, least.height);
}

void
bridge_board_set_studied (BridgeBoard *self, gboolean studied)
{
  self->studied = studied;
  if (self->deck != NULL)
    request_size (self);
}

static gboolean
renew_request (gpointer self)
{
  bridge_board_set_studied (self, BRIDGE_BOARD (self)->studied);
  return G_SOURCE_REMOVE;
}

/* No size can be requested during a layout. */
static void
take_geometry (BridgeBoard *self, const BridgeGeometry *geometry, const BridgeRoom *room)
{
  self->geometry = *geometry;
  self->view = (GtkRequisition){ room->width, room->height };
  bridge_deck_set_geometry (self->deck, geometry);
  bridge_scroll_refit (self->scroll, geometry, room);
  if (self->studied)
    bridge_call_later (0, renew_request, self);
}

BridgeGeometry
bridge_board_fit (BridgeBoard *self, BridgeRoom *room)
{
  room->steps_to_study = count_steps_to_study (self);

  const BridgeGeometry geometry = BRIDGE_DECK_GET_CLASS (self->deck)->fit (self->deck, room);

  if (memcmp (&geometry, &self->geometry, sizeof geometry) != 0 ||
      room->width != self->view.width || room->height != self->view.height)
    take_geometry (self, &geometry, room);
  return geometry;
}

/* GTK may keep a deck that has left, and that must not follow a game of another length. */
void
bridge_board_set_deck (BridgeBoard *self, BridgeDeck *deck)
{
  g_autoptr (BridgeDeck) earlier = self->deck != NULL ? g_object_ref (self->deck) : NULL;

  bridge_widget_release_focus (GTK_WIDGET (self));
  self->deck = deck;
  self->geometry = (BridgeGeometry){ 0 };
  self->sweep.length = 0;
  self->sweeping = FALSE;
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (self->deck));
  if (earlier != NULL)
    g_object_run_dispose (G_OBJECT (earlier));
}

static void
on_happened (BridgeFollower *follower, BridgeEvent event, BridgePresenter *presenter)
{
  BridgeBoard *self = BRIDGE_BOARD (follower);

  if (self->deck == NULL || event == BRIDGE_EVENT_LEAPT)
    return;

  request_size (self);
  follow_step (self);
}

GtkWidget *
bridge_board_get_pane_in_play (const BridgeBoard *self, BridgeSide side)
{
  return bridge_deck_get_pane (self->deck, (BridgeCell){ bridge_deck_get_step (self->deck), side });
}

GtkAdjustment *
bridge_board_get_vadjustment (const BridgeBoard *self)
{
  return gtk_scrolled_window_get_vadjustment (self->scroller);
}

int
bridge_board_get_headroom (const BridgeBoard *self)
{
  return self->geometry.ceiling -
         (int) gtk_adjustment_get_value (bridge_board_get_vadjustment (self));
}

static void
bridge_board_dispose (GObject *object)
{
  BridgeBoard *self = BRIDGE_BOARD (object);

  g_clear_pointer (&self->scroll, bridge_scroll_free);
  self->deck = NULL;
  G_OBJECT_CLASS (bridge_board_parent_class)->dispose (object);
}

static void
on_reveal (GtkWidget *widget, const char *name, GVariant *parameter)
{
  follow_step (BRIDGE_BOARD (widget));
}

static void
on_seek (GtkWidget *widget, const char *name, GVariant *parts)
{
  const BridgeBoard *self = BRIDGE_BOARD (widget);

  if (!self->sweeping)
    bridge_scroll_seek (self->scroll, self->deck, g_variant_get_uint32 (parts));
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/board/bridge-board.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeBoard, scroller);
  gtk_widget_class_bind_template_child (widget_class, BridgeBoard, viewport);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
}

static void
bridge_board_class_init (BridgeBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_board_dispose;
  BRIDGE_FOLLOWER_CLASS (klass)->happened = on_happened;
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "board.reveal", NULL, on_reveal);
  gtk_widget_class_install_action (widget_class, "board.seek", "u", on_seek);
}

static void
bridge_board_init (BridgeBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->scroll = bridge_scroll_new (self->scroller);
}
