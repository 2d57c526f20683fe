/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "statistics/bridge-totals-page.h"

#include <glib/gi18n.h>

#include "bridge-labels.h"
#include "config.h"
#include "statistics/bridge-rows.h"

struct _BridgeTotalsPage {
  GtkBox parent_instance;

  GtkGrid *days;
  GtkListBox *riddles;
  GtkGrid *plain;
  GtkWidget *lengths_section;
  GtkListBox *lengths;
};

G_DEFINE_FINAL_TYPE (BridgeTotalsPage, bridge_totals_page, GTK_TYPE_BOX)

static void
bridge_totals_page_class_init (BridgeTotalsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/statistics/bridge-totals-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeTotalsPage, days);
  gtk_widget_class_bind_template_child (widget_class, BridgeTotalsPage, riddles);
  gtk_widget_class_bind_template_child (widget_class, BridgeTotalsPage, plain);
  gtk_widget_class_bind_template_child (widget_class, BridgeTotalsPage, lengths_section);
  gtk_widget_class_bind_template_child (widget_class, BridgeTotalsPage, lengths);
}

static void
bridge_totals_page_init (BridgeTotalsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* It takes the focus, so that Tab has a screen reader say it. */
static GtkWidget *
new_tile (const char *title, guint total)
{
  g_autofree char *number = g_strdup_printf ("%'u", total);
  GtkWidget *tile =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "focusable", TRUE,
                    "css-name", "tile", "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);

  gtk_box_append (GTK_BOX (tile), gtk_label_new (number));
  gtk_box_append (GTK_BOX (tile), g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE,
                                                "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, number, -1);
  return tile;
}

static void
add_days (BridgeTotalsPage *self, const BridgeLedger *ledger, const GDate *today)
{
  gtk_grid_attach (self->days,
                   new_tile (_ ("Days in a row"), bridge_ledger_get_streak (ledger, today)), 0, 0,
                   1, 1);
  gtk_grid_attach (self->days,
                   new_tile (_ ("Most days in a row"), bridge_ledger_get_best_streak (ledger)), 1,
                   0, 1, 1);
}

static void
add_plain (BridgeTotalsPage *self, const BridgeTotals *totals)
{
  gtk_grid_attach (self->plain, new_tile (_ ("Games"), totals->games), 0, 0, 2, 1);
  /* Translators: bridges that were crossed. */
  gtk_grid_attach (self->plain, new_tile (C_ ("number of", "Wins"), totals->wins), 2, 0, 2, 1);
  /* Translators: a win with no slip. */
  gtk_grid_attach (self->plain, new_tile (_ ("Perfect memory"), totals->flawless), 4, 0, 2, 1);
  /* Translators: in these two, wins with no slip. */
  gtk_grid_attach (self->plain, new_tile (_ ("Perfect in a row"), totals->flawless_streak), 0, 1, 3,
                   1);
  gtk_grid_attach (self->plain,
                   new_tile (_ ("Most perfect in a row"), totals->best_flawless_streak), 3, 1, 3,
                   1);
}

static void
add_lengths (BridgeTotalsPage *self, const BridgeTotals *totals)
{
  gtk_widget_set_visible (self->lengths_section, totals->wins > 0);
  for (guint length = BRIDGE_MIN_LENGTH; length <= BRIDGE_MAX_LENGTH; length++)
    if (totals->lengths[length].wins > 0)
      gtk_list_box_append (self->lengths, bridge_length_row_new (totals, length));
}

GtkWidget *
bridge_totals_page_new (const BridgeLedger *ledger, const GDate *today)
{
  BridgeTotalsPage *self = g_object_new (BRIDGE_TYPE_TOTALS_PAGE, NULL);

  add_days (self, ledger, today);
  for (BridgeGrade grade = BRIDGE_GRADE_EASY; grade < BRIDGE_N_GRADES; grade++)
    gtk_list_box_append (self->riddles, bridge_grade_row_new (ledger, grade));
  add_plain (self, bridge_ledger_get_totals (ledger));
  add_lengths (self, bridge_ledger_get_totals (ledger));
  return GTK_WIDGET (self);
}

GtkWidget *
bridge_totals_page_get_first_tile (const BridgeTotalsPage *self)
{
  return gtk_grid_get_child_at (self->days, 0, 0);
}
