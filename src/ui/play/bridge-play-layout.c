/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-play-layout.h"

#include "bridge-note.h"

/* Room for a scroller's bar, however long a hint is. */
enum {
  LEAST_BOARD = 60
};

int
bridge_play_layout_measure (const BridgePlayParts *parts, GtkOrientation orientation)
{
  int board = 0;
  int choices = 0;

  gtk_widget_measure (parts->board, orientation, -1, &board, NULL, NULL, NULL);
  gtk_widget_measure (parts->choices, orientation, -1, &choices, NULL, NULL, NULL);
  return orientation == GTK_ORIENTATION_VERTICAL ? board + choices : MAX (board, choices);
}

/* At the top, centred, and as wide as it likes within @room. A hidden widget has no size. */
static GdkRectangle
fit_within (GtkWidget *widget, int room)
{
  GdkRectangle area = { 0 };
  int least = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, &area.width, NULL, NULL);
  area.width = MAX (least, MIN (area.width, room));
  area.x = (room - area.width) / 2;
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, area.width, NULL, &area.height, NULL, NULL);
  return area;
}

static void
place (GtkWidget *widget, GdkRectangle area)
{
  if (gtk_widget_should_layout (widget))
    gtk_widget_size_allocate (widget, &area, -1);
}

/* These two are for a widget across the whole bottom. */
static int
find_top (GtkWidget *widget, GtkRequisition size)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, size.width, &height, NULL, NULL, NULL);
  return size.height - height;
}

static void
place_at_foot (GtkWidget *widget, GtkRequisition size, int top)
{
  place (widget, (GdkRectangle){ 0, top, size.width, size.height - top });
}

/* Gives their top. */
static int
place_toasts (GtkWidget *toasts, int width, int floor)
{
  GdkRectangle area = fit_within (toasts, width);

  area.y = floor - area.height;
  place (toasts, area);
  return area.y;
}

/* The error goes under the counter, or in its place if a pane or a sign would be hidden. */
static void
place_overhead (const BridgePlayParts *parts, int width, int headroom)
{
  const GdkRectangle counter = fit_within (parts->counter, width);
  GdkRectangle error = fit_within (parts->error_banner, width);

  error.y = counter.height;
  if (counter.height + error.height > headroom)
    error = (GdkRectangle){ MIN (counter.x, error.x), 0, MAX (counter.width, error.width),
                            MAX (counter.height, error.height) };
  place (parts->counter, counter);
  place (parts->error_banner, error);
}

/* Under the first step's number, or over it if there is no more room. */
static void
place_tip (const BridgePlayParts *parts, const BridgeGeometry *geometry, const BridgeRoom *room)
{
  GdkRectangle area = fit_within (parts->tip, room->width);

  area.x = MAX (0, MIN (geometry->left, room->width - area.width));
  area.y = MIN (room->height - room->covered_below,
                geometry->top + 2 * geometry->cell + MAX (28, geometry->cell / 3));
  place (parts->tip, area);
}

/* A riddle that is scrolled has its signs where the counter is. */
void
bridge_play_layout_mind_counter (const BridgePlayParts *parts)
{
  const int headroom = bridge_board_get_headroom (BRIDGE_BOARD (parts->board));
  graphene_rect_t counter = { 0 };

  if (gtk_widget_compute_bounds (parts->counter, gtk_widget_get_parent (parts->counter), &counter))
    gtk_widget_set_opacity (parts->counter,
                            counter.origin.y + counter.size.height <= (float) headroom);
}

/* An error passes, and must not move a riddle. */
static int
measure_overhead (const BridgePlayParts *parts, int width)
{
  return MAX (fit_within (parts->counter, width).height,
              parts->note == NULL ? fit_within (parts->error_banner, width).height : 0);
}

static void
place_board (const BridgePlayParts *parts, BridgeRoom room)
{
  room.covered_above = measure_overhead (parts, room.width);
  room.covered_below += fit_within (parts->tip, room.width).height;

  const BridgeGeometry geometry = bridge_board_fit (BRIDGE_BOARD (parts->board), &room);
  place (parts->board, (GdkRectangle){ 0, 0, room.width, room.height });
  place_overhead (parts, room.width, bridge_board_get_headroom (BRIDGE_BOARD (parts->board)));
  place_tip (parts, &geometry, &room);
  bridge_play_layout_mind_counter (parts);
}

/* Gives its top. */
static int
place_note (GtkWidget *note, int width, int floor)
{
  const int height = bridge_note_reserve_height (BRIDGE_NOTE (note), width, floor / 5);

  place (note, (GdkRectangle){ 0, floor - height, width, height });
  return MAX (floor - height, LEAST_BOARD);
}

/* A riddle, which can scroll, lends the fall dialog what that needs beyond the note's room. */
static BridgeRoom
place_riddle_foot (const BridgePlayParts *parts, GtkRequisition size, int choices_top)
{
  const int note_top = place_note (parts->note, size.width, choices_top);
  const int dialog_top = find_top (parts->fall_slot, size);
  const int end = MIN (note_top, dialog_top);

  gtk_widget_set_child_visible (parts->note, dialog_top >= choices_top);
  if (dialog_top < choices_top)
    place_at_foot (parts->fall_slot, size, end);
  return (BridgeRoom){ size.width, MAX (end, LEAST_BOARD),
                       .lent = note_top - MAX (end, LEAST_BOARD) };
}

static BridgeRoom
place_foot (const BridgePlayParts *parts, GtkRequisition size)
{
  const int choices_top = find_top (parts->choices, size);

  place_at_foot (parts->choices, size, choices_top);
  place_at_foot (parts->fall_slot, size, find_top (parts->fall_slot, size));
  if (parts->note != NULL)
    return place_riddle_foot (parts, size, choices_top);
  return (BridgeRoom){ size.width, .height = choices_top };
}

void
bridge_play_layout_allocate (const BridgePlayParts *parts, GtkRequisition size)
{
  BridgeRoom room = place_foot (parts, size);
  const int floor = place_toasts (parts->toasts, size.width,
                                  MIN (room.height, find_top (parts->fall_slot, size)));
  const int start_height = fit_within (parts->start_page, size.width).height;

  place (parts->start_page, (GdkRectangle){ 0, 0, size.width, MAX (floor, start_height) });
  room.covered_below = room.height - floor;
  if (gtk_widget_get_visible (parts->board))
    place_board (parts, room);
  else
    place_overhead (parts, size.width, size.height);
}
