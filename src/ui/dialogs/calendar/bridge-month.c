/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "calendar/bridge-month.h"

#include <adwaita.h>

#include "bridge-day-texts.h"
#include "bridge-pictures.h"
#include "bridge-widgets.h"

enum {
  WEEK = BRIDGE_WEEK,
  MOST_WEEKS = 6,
  MARK_SIZE = 14
};

static int
get_column (const GDate *day)
{
  return (int) bridge_get_place_in_week (day);
}

static GtkWidget *
new_face (const GDate *day, BridgeDayState state)
{
  g_autofree char *number = g_strdup_printf ("%u", g_date_get_day (day));
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *mark = bridge_pictures_new (
      state != BRIDGE_DAY_NEW ? bridge_picture_day_state (state) : "marks", MARK_SIZE, NULL);

  gtk_widget_set_halign (mark, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (face), gtk_label_new (number));
  gtk_box_append (GTK_BOX (face), mark);
  return face;
}

static GtkWidget *
new_day (const BridgeSession *session, const GDate *day, const GDate *today)
{
  const BridgeDayState state = bridge_day_get_state (session, day);
  g_autofree char *name = bridge_describe_day (day, state);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", new_face (day, state), "has-frame",
                                    g_date_compare (day, today) == 0, "sensitive", FALSE, NULL);

  bridge_widget_set_name (button, name);
  if (g_date_compare (day, today) <= 0)
    g_object_set (button, "action-target", g_variant_new_uint32 (g_date_get_julian (day)),
                  "action-name", "calendar.open", "sensitive", TRUE, NULL);
  return button;
}

static void
add_weekdays (GtkGrid *grid, GDate day)
{
  for (int i = 0; i < WEEK; i++, g_date_add_days (&day, 1)) {
    g_autofree char *name = bridge_format_date (&day, "%a");
    GtkWidget *label =
        g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class (label, "caption");
    gtk_grid_attach (grid, label, get_column (&day), 0, 1, 1);
  }
}

/* Every month is as tall as the longest, so that the arrows above it stay under the pointer. */
static void
add_frame (GtkGrid *grid, GDate first)
{
  gtk_grid_set_row_homogeneous (grid, TRUE);
  gtk_grid_attach (grid, adw_bin_new (), WEEK - 1, 1, 1, MOST_WEEKS);
  gtk_widget_set_can_target (gtk_widget_get_last_child (GTK_WIDGET (grid)), FALSE);
  add_weekdays (grid, first);
}

GtkWidget *
bridge_month_new (const BridgeSession *session, const GDate *first, const GDate *today)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "css-name", "month", "column-homogeneous", TRUE, NULL);
  int place = WEEK + get_column (first);

  add_frame (grid, *first);
  for (GDate day = *first; g_date_get_month (&day) == g_date_get_month (first);
       g_date_add_days (&day, 1)) {
    gtk_grid_attach (grid, new_day (session, &day, today), place % WEEK, place / WEEK, 1, 1);
    place++;
  }
  return GTK_WIDGET (grid);
}

GtkWidget *
bridge_month_get_latest_day (GtkWidget *month)
{
  GtkWidget *day = gtk_widget_get_last_child (month);

  while (GTK_IS_BUTTON (day) && gtk_actionable_get_action_name (GTK_ACTIONABLE (day)) == NULL)
    day = gtk_widget_get_prev_sibling (day);
  return day;
}
