/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-statistics-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-date.h"
#include "bridge-length-row.h"
#include "config.h"

struct _BridgeStatisticsDialog {
  BridgeDialogContent parent_instance;

  GtkListBox *totals;
  GtkWidget *lengths_section;
  GtkListBox *lengths;
};

G_DEFINE_FINAL_TYPE (BridgeStatisticsDialog, bridge_statistics_dialog, BRIDGE_TYPE_DIALOG_CONTENT)

static void
bridge_statistics_dialog_class_init (BridgeStatisticsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/dialogs/bridge-statistics-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, totals);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, lengths_section);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, lengths);
}

static void
bridge_statistics_dialog_init (BridgeStatisticsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_total (BridgeStatisticsDialog *self, const char *title, guint total)
{
  g_autofree char *number = g_strdup_printf ("%'u", total);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_label_new (number));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, number,
                                  -1);
  gtk_list_box_append (self->totals, row);
}

static void
add_totals (BridgeStatisticsDialog *self, const BridgeStatistics *statistics)
{
  const BridgeTotals *totals = bridge_statistics_get_totals (statistics);
  const GDate today = bridge_date_today ();

  add_total (self, _ ("Games"), totals->games);
  add_total (self, _ ("Wins"), totals->wins);
  add_total (self, _ ("Flawless crossings"), totals->flawless);
  add_total (self, _ ("Flawless in a row"), totals->flawless_streak);
  add_total (self, _ ("Most flawless in a row"), totals->best_flawless_streak);
  add_total (self, _ ("Today’s Bridge: days in a row"),
             bridge_statistics_get_day_streak (statistics, &today));
}

static void
add_lengths (BridgeStatisticsDialog *self, const BridgeTotals *totals)
{
  gtk_widget_set_visible (self->lengths_section, totals->wins > 0);
  for (guint length = BRIDGE_MIN_LENGTH; length <= BRIDGE_MAX_LENGTH; length++)
    if (totals->lengths[length].wins > 0)
      gtk_list_box_append (self->lengths, bridge_length_row_new (totals, length));
}

BridgeDialogContent *
bridge_statistics_dialog_new (const BridgeStatistics *statistics)
{
  BridgeStatisticsDialog *self = g_object_new (BRIDGE_TYPE_STATISTICS_DIALOG, NULL);

  add_totals (self, statistics);
  add_lengths (self, bridge_statistics_get_totals (statistics));
  g_object_set (self, "first-focus", gtk_list_box_get_row_at_index (self->totals, 0), NULL);
  return BRIDGE_DIALOG_CONTENT (self);
}
