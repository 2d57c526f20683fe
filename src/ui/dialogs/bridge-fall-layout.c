/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-fall-layout.h"

enum {
  WIDE = 960,
  COLUMNS = 3,
};

static int
measure_child (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Signature dictated by GtkCustomMeasureFunc. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  const int width = for_size >= WIDE ? for_size / COLUMNS : for_size;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    const int size = measure_child (child, orientation, is_height ? width : -1);

    *minimum = is_height && for_size < WIDE ? *minimum + size : MAX (*minimum, size);
  }
  *natural = *minimum;
}

/* The buttons keep in one line, however tall the words are. */
static void
place_in_columns (GtkWidget *widget, int width, int height)
{
  const int column = width / COLUMNS;
  const int start = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - column : 0;
  GtkWidget *last = gtk_widget_get_last_child (widget);
  const int line = measure_child (last, GTK_ORIENTATION_VERTICAL, column);

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget),
                            &(GdkRectangle){ start, 0, column, height }, -1);
  gtk_widget_size_allocate (gtk_widget_get_prev_sibling (last),
                            &(GdkRectangle){ width - column - start, height - line, column, line },
                            -1);
  gtk_widget_size_allocate (last, &(GdkRectangle){ column, 0, width - 2 * column, height }, -1);
}

/* From the bottom up, so that Retry is where it always is. */
static void
place_in_rows (GtkWidget *widget, int width, int floor)
{
  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
       child = gtk_widget_get_prev_sibling (child)) {
    const int height = measure_child (child, GTK_ORIENTATION_VERTICAL, width);

    floor -= height;
    gtk_widget_size_allocate (child, &(GdkRectangle){ 0, floor, width, height }, -1);
  }
}

/* Signature dictated by GtkCustomAllocateFunc. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (width >= WIDE)
    place_in_columns (widget, width, height);
  else
    place_in_rows (widget, width, height);
}

GtkLayoutManager *
bridge_fall_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
