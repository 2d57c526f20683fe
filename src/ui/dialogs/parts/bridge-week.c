/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "parts/bridge-week.h"

#include "bridge-day-texts.h"
#include "bridge-pictures.h"
#include "typed/bridge-words.h"

enum {
  MARK_SIZE = 18
};

static GtkWidget *
new_mark (const GDate *day, BridgeDayState state)
{
  g_autofree char *name = bridge_describe_day (day, state);
  GtkWidget *mark = bridge_pictures_new (bridge_picture_day_state (state), MARK_SIZE, name);

  gtk_widget_set_halign (mark, GTK_ALIGN_CENTER);
  return mark;
}

static GtkWidget *
new_day (const BridgeSession *session, const GDate *day)
{
  g_autofree char *weekday = bridge_format_date (day, "%a");
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-name", "day", NULL);

  gtk_box_append (column, g_object_new (GTK_TYPE_LABEL, "label", weekday, "ellipsize",
                                        PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (column, new_mark (day, bridge_day_get_state (session, day)));
  return GTK_WIDGET (column);
}

GtkWidget *
bridge_week_new (const BridgeSession *session)
{
  GtkWidget *week = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GDate day = bridge_session_get_today (session);

  for (guint i = 0; i < BRIDGE_WEEK; i++, g_date_subtract_days (&day, 1))
    gtk_box_prepend (GTK_BOX (week), new_day (session, &day));
  gtk_widget_add_css_class (gtk_widget_get_last_child (week), "current");
  return week;
}
