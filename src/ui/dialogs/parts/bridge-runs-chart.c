/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "parts/bridge-runs-chart.h"

#include <glib/gi18n.h>

#include "bridge-standings.h"
#include "bridge-widgets.h"
#include "parts/bridge-stock.h"
#include "typed/bridge-words.h"

enum {
  MOST_COLUMNS = 20,
  TALLEST = 96,
  STUB = 3, /* for a score of 0 */
};

guint
bridge_runs_find_best (const BridgeSession *session)
{
  return bridge_standings_get_best_run (bridge_session_get_ledger (session),
                                        bridge_session_get_save (session));
}

static void
name_column (GtkWidget *column, const BridgeFinish *run)
{
  g_autofree char *date = bridge_describe_date (&run->date);
  g_autofree char *name = g_strdup_printf (
      /* Translators: a Memory Run in the chart. %s is its date. */
      run->assisted ? _ ("%s, longest bridge: %u, with help") : _ ("%s, longest bridge: %u"), date,
      bridge_finish_get_longest (run));

  gtk_widget_set_tooltip_text (column, name);
  bridge_widget_set_name (column, name);
}

static GtkWidget *
new_bar (const BridgeFinish *run, guint best)
{
  const guint longest = bridge_finish_get_longest (run);
  const guint scale = MAX (best, BRIDGE_MAX_LENGTH / 2);
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "css-name", "bar", "height-request",
                                 STUB + TALLEST * MIN (longest, scale) / scale, NULL);

  if (run->assisted)
    gtk_widget_add_css_class (bar, "assisted");
  else if (longest > 0 && longest == best)
    gtk_widget_add_css_class (bar, "best");
  return bar;
}

static GtkWidget *
new_column (const BridgeFinish *run, guint best)
{
  g_autofree char *score = g_strdup_printf ("%u", bridge_finish_get_longest (run));
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_box_append (GTK_BOX (column), bridge_silent_label_new (score, 0.5F));
  gtk_box_append (GTK_BOX (column), new_bar (run, best));
  name_column (column, run);
  return column;
}

static GtkWidget *
new_chart (const GArray *runs, guint best)
{
  GtkWidget *chart = g_object_new (GTK_TYPE_BOX, "css-name", "runs", "homogeneous", TRUE, "halign",
                                   GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; i < runs->len; i++)
    gtk_box_append (GTK_BOX (chart), new_column (&g_array_index (runs, BridgeFinish, i), best));
  bridge_widget_set_class (chart, "roomy", runs->len <= MOST_COLUMNS / 2);
  return chart;
}

GtkWidget *
bridge_runs_chart_new (const BridgeSession *session)
{
  g_autoptr (GArray) runs = bridge_standings_list_runs (
      bridge_session_get_ledger (session), bridge_session_get_save (session), MOST_COLUMNS);

  return runs->len > 0 ? new_chart (runs, bridge_runs_find_best (session)) : NULL;
}
