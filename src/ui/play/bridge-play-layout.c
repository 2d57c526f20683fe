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

/* Across the whole bottom. Gives its top. */
static int
place_at_foot (GtkWidget *widget, GtkRequisition size)
{
  const int height = fit_within (widget, size.width).height;

  place (widget, (GdkRectangle){ 0, size.height - height, size.width, height });
  return size.height - height;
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

/* The error goes under the counter, or in its place if a pane would be hidden. */
static void
place_overhead (const BridgePlayParts *parts, int width, int headroom)
{
  const GdkRectangle counter = fit_within (parts->counter, width);
  GdkRectangle error = fit_within (parts->error_banner, width);

  error.y = counter.height;
  if (counter.height + error.height > headroom)
    error = (GdkRectangle){ 0, 0, width, MAX (counter.height, error.height) };
  place (parts->counter, counter);
  place (parts->error_banner, error);
}

/* Under the first step's number, or over it if there is no more room. Signs keep that place. */
static void
place_tip (const BridgePlayParts *parts, const BridgeGeometry *geometry, const BridgeRoom *room)
{
  GdkRectangle area = fit_within (parts->tip, room->width);

  area.x = MAX (0, MIN (geometry->left, room->width - area.width));
  area.y = room->height - room->covered_below;
  if (parts->note == NULL)
    area.y = MIN (area.y, geometry->top + 2 * geometry->cell + MAX (28, geometry->cell / 3));
  place (parts->tip, area);
}

/* The board is given @size; @floor is where whatever lies over its foot begins. */
static void
place_board (const BridgePlayParts *parts, GtkRequisition size, int floor)
{
  const int above = MAX (fit_within (parts->counter, size.width).height,
                         fit_within (parts->error_banner, size.width).height);
  const int below = size.height - floor + fit_within (parts->tip, size.width).height;
  BridgeRoom room = { size.width, size.height, above, .covered_below = below };
  const BridgeGeometry geometry = bridge_board_fit (BRIDGE_BOARD (parts->board), &room);

  place (parts->board, (GdkRectangle){ 0, 0, size.width, size.height });
  place_overhead (parts, size.width, geometry.top);
  place_tip (parts, &geometry, &room);
}

/* Gives where the board ends: at the choices, or for a riddle, which can scroll, above all else. */
static int
place_foot (const BridgePlayParts *parts, GtkRequisition size, int dialog_top)
{
  const int choices_top = place_at_foot (parts->choices, size);

  if (parts->note == NULL)
    return choices_top;

  const int height = bridge_note_reserve_height (BRIDGE_NOTE (parts->note), size.width);

  place (parts->note, (GdkRectangle){ 0, choices_top - height, size.width, height });
  return MAX (MIN (choices_top - height, dialog_top), LEAST_BOARD);
}

void
bridge_play_layout_allocate (const BridgePlayParts *parts, GtkRequisition size)
{
  const int dialog_top = place_at_foot (parts->fall_slot, size);
  const int board_end = place_foot (parts, size, dialog_top);
  const int floor = place_toasts (parts->toasts, size.width, MIN (board_end, dialog_top));
  const int start_height = fit_within (parts->start_page, size.width).height;

  place (parts->start_page, (GdkRectangle){ 0, 0, size.width, MAX (floor, start_height) });
  if (gtk_widget_get_visible (parts->board))
    place_board (parts, (GtkRequisition){ size.width, board_end }, floor);
  else
    place_overhead (parts, size.width, size.height);
}
