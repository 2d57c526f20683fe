/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-runs-chart.h"

#include <glib/gi18n.h>

#include "bridge-day-texts.h"

enum {
  TALLEST = 96,
  STUB = 3, /* for a score of 0 */
};

char *
bridge_runs_describe_best (const BridgeTotals *totals)
{
  /* Translators: the length of the longest bridge crossed in any Memory Run. */
  return totals->best_run > 0 ? g_strdup_printf (_ ("Best so far: %u"), totals->best_run) : NULL;
}

static void
name_column (GtkWidget *column, const BridgeRecord *run)
{
  g_autofree char *date = bridge_describe_date (&run->info.date);
  g_autofree char *name = g_strdup_printf (
      /* Translators: a Memory Run in the chart. %s is its date. */
      run->info.assisted ? _ ("%s, longest bridge: %u, with help") : _ ("%s, longest bridge: %u"),
      date, bridge_record_get_longest (run));

  gtk_widget_set_tooltip_text (column, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (column), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GtkWidget *
new_bar (const BridgeRecord *run, const BridgeTotals *totals)
{
  const guint longest = bridge_record_get_longest (run);
  const guint scale = MAX (totals->best_run, BRIDGE_MAX_LENGTH / 2);
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "css-name", "bar", "height-request",
                                 STUB + TALLEST * MIN (longest, scale) / scale, NULL);

  if (run->info.assisted)
    gtk_widget_add_css_class (bar, "assisted");
  else if (longest > 0 && longest == totals->best_run)
    gtk_widget_add_css_class (bar, "best");
  return bar;
}

static GtkWidget *
new_column (const BridgeRecord *run, const BridgeTotals *totals)
{
  g_autofree char *score = g_strdup_printf ("%u", bridge_record_get_longest (run));
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_LABEL, "label", score, "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (column), new_bar (run, totals));
  name_column (column, run);
  return column;
}

GtkWidget *
bridge_runs_chart_new (const BridgeTotals *totals)
{
  GtkWidget *chart = g_object_new (GTK_TYPE_BOX, "css-name", "runs", "homogeneous", TRUE, "halign",
                                   GTK_ALIGN_CENTER, NULL);

  for (guint age = 0; bridge_recent_get (&totals->recent_runs, age) != NULL; age++)
    gtk_box_prepend (GTK_BOX (chart),
                     new_column (&bridge_recent_get (&totals->recent_runs, age)->record, totals));
  if (totals->recent_runs.total <= BRIDGE_MAX_RECENT / 2)
    gtk_widget_add_css_class (chart, "roomy");
  return chart;
}
