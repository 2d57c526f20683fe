/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "statistics/bridge-totals-page.h"

#include <glib/gi18n.h>

#include "bridge-labels.h"
#include "bridge-widgets.h"
#include "parts/bridge-stock.h"
#include "statistics/bridge-rows.h"

enum {
  GAP = 6
};

static void
add_heading (GtkBox *page, const char *title)
{
  GtkWidget *heading = bridge_label_new (title, "heading");

  if (gtk_widget_get_first_child (GTK_WIDGET (page)) != NULL)
    gtk_widget_set_margin_top (heading, GAP);
  gtk_box_append (page, heading);
}

static GtkGrid *
add_tiles (GtkBox *page, const char *title)
{
  GtkGrid *tiles = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", GAP,
                                 "row-spacing", GAP, NULL);

  add_heading (page, title);
  gtk_box_append (page, GTK_WIDGET (tiles));
  return tiles;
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
  bridge_widget_set_name (tile, title);
  bridge_widget_describe (tile, number);
  return tile;
}

static void
add_days (GtkGrid *tiles, const BridgeLedger *ledger, const GDate *today)
{
  const guint streak = bridge_ledger_get_streak (ledger, today);
  const guint best = bridge_ledger_get_best_streak (ledger);

  gtk_grid_attach (tiles, new_tile (_ ("Days in a row"), streak), 0, 0, 1, 1);
  gtk_grid_attach (tiles, new_tile (_ ("Most days in a row"), best), 1, 0, 1, 1);
}

static void
add_grades (GtkBox *page, const BridgeLedger *ledger)
{
  GtkListBox *list = bridge_list_new (_ ("Riddles"));

  for (BridgeGrade grade = BRIDGE_GRADE_EASY; grade < BRIDGE_N_GRADES; grade++)
    gtk_list_box_append (list, bridge_grade_row_new (ledger, grade));
  add_heading (page, _ ("Riddles"));
  gtk_box_append (
      page, bridge_label_new (
                _ ("Clean: no fall or hint. Solved: up to two falls. Crossed: three or more."),
                "caption"));
  gtk_box_append (page, GTK_WIDGET (list));
}

static void
add_plain (GtkGrid *tiles, const BridgeTotals *totals)
{
  gtk_grid_attach (tiles, new_tile (_ ("Games"), totals->games), 0, 0, 2, 1);
  /* Translators: bridges that were crossed. */
  gtk_grid_attach (tiles, new_tile (C_ ("number of", "Wins"), totals->wins), 2, 0, 2, 1);
  /* Translators: a win with no slip. */
  gtk_grid_attach (tiles, new_tile (_ ("Perfect memory"), totals->flawless), 4, 0, 2, 1);
  /* Translators: in these two, wins with no slip. */
  gtk_grid_attach (tiles, new_tile (_ ("Perfect in a row"), totals->flawless_streak), 0, 1, 3, 1);
  gtk_grid_attach (tiles, new_tile (_ ("Most perfect in a row"), totals->best_flawless_streak), 3,
                   1, 3, 1);
}

static GtkWidget *
new_lengths_title (void)
{
  GtkBox *lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP / 2));

  gtk_widget_set_margin_top (GTK_WIDGET (lines), GAP);
  add_heading (lines, _ ("Attempts to Cross"));
  gtk_box_append (
      lines, bridge_label_new (_ ("Par is what a perfect memory needs on average."), "caption"));
  return GTK_WIDGET (lines);
}

static void
add_lengths (GtkBox *page, const BridgeTotals *totals)
{
  GtkListBox *list = bridge_list_new (_ ("Attempts to Cross"));

  for (guint length = BRIDGE_MIN_LENGTH; length <= BRIDGE_MAX_LENGTH; length++)
    if (totals->lengths[length].wins > 0)
      gtk_list_box_append (list, bridge_length_row_new (totals, length));
  gtk_box_append (page, new_lengths_title ());
  gtk_box_append (page, GTK_WIDGET (list));
}

GtkWidget *
bridge_totals_page_new (const BridgeLedger *ledger, const GDate *today)
{
  const BridgeTotals *totals = bridge_ledger_get_totals (ledger);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP));

  add_days (add_tiles (page, _ ("Today’s Bridge")), ledger, today);
  add_grades (page, ledger);
  add_plain (add_tiles (page, _ ("Bridges Without Signs")), totals);
  if (totals->wins > 0)
    add_lengths (page, totals);
  return GTK_WIDGET (page);
}

GtkWidget *
bridge_totals_page_get_first_tile (GtkWidget *page)
{
  return gtk_widget_get_first_child (
      gtk_widget_get_next_sibling (gtk_widget_get_first_child (page)));
}
