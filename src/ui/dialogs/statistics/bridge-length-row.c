/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "statistics/bridge-length-row.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "bridge-labels.h"
#include "config.h"
#include "records/bridge-luck.h"

struct _BridgeLengthRow {
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkLabel *best;
  GtkLabel *average;
  GtkLabel *par;
  GtkProgressBar *average_bar;
  GtkProgressBar *par_bar;
};

G_DEFINE_FINAL_TYPE (BridgeLengthRow, bridge_length_row, GTK_TYPE_LIST_BOX_ROW)

static void
bridge_length_row_class_init (BridgeLengthRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/statistics/bridge-length-row.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthRow, title);
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthRow, best);
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthRow, average);
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthRow, par);
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthRow, average_bar);
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthRow, par_bar);
}

static void
bridge_length_row_init (BridgeLengthRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static double
get_average (const BridgeLengthTotals *totals)
{
  return (double) totals->total_attempts / totals->wins;
}

/* All rows share one scale, so that they can be compared. */
static double
find_longest_bar (const BridgeTotals *totals)
{
  double longest = 0;

  for (guint length = BRIDGE_MIN_LENGTH; length <= BRIDGE_MAX_LENGTH; length++)
    if (totals->lengths[length].wins > 0)
      longest = fmax (longest, fmax (get_average (&totals->lengths[length]),
                                     bridge_luck_expected_attempts (length)));
  return longest;
}

static void
show_chart (BridgeLengthRow *self, const BridgeTotals *totals, guint length)
{
  const double average = get_average (&totals->lengths[length]);
  const double par = bridge_luck_expected_attempts (length);
  const double longest = find_longest_bar (totals);

  bridge_label_take_text (self->average, g_strdup_printf (_ ("Average %.1f"), average));
  /* Translators: as in golf, the attempts that a perfect memory needs on average. */
  bridge_label_take_text (self->par, g_strdup_printf (_ ("Par %.1f"), par));
  gtk_progress_bar_set_fraction (self->average_bar, average / longest);
  gtk_progress_bar_set_fraction (self->par_bar, par / longest);
}

GtkWidget *
bridge_length_row_new (const BridgeTotals *totals, guint length)
{
  BridgeLengthRow *self = g_object_new (BRIDGE_TYPE_LENGTH_ROW, NULL);

  bridge_label_take_text (self->title, bridge_describe_length (length));
  bridge_label_take_text (self->best,
                          /* Translators: the fewest attempts that a win has taken. */
                          g_strdup_printf (_ ("Fewest %u"), totals->lengths[length].best_attempts));
  show_chart (self, totals, length);

  g_autofree char *name = bridge_labels_join (
      (GtkLabel *[]){ self->title, self->best, self->average, self->par, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return GTK_WIDGET (self);
}
