/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "statistics/bridge-statistics-dialog.h"

#include <adwaita.h>

#include "bridge-compat.h"
#include "bridge-finish-list.h"
#include "bridge-labels.h"
#include "config.h"
#include "parts/bridge-runs-chart.h"
#include "records/bridge-finish-words.h"
#include "statistics/bridge-rows.h"
#include "statistics/bridge-totals-page.h"
#include "statistics/bridge-transfer-flow.h"

enum {
  RECENT_GAMES = 20
};

struct _BridgeStatisticsDialog {
  BridgeDialogContent parent_instance;

  GtkStack *states;
  AdwBin *totals_bin;
  GtkListBox *recent_runs;
  GtkLabel *best_run;
  AdwBin *runs_bin;
  GtkWidget *no_runs;
  GtkWidget *import;
  GtkWidget *clear;

  BridgeSession *session; /* outlives the dialog */
};

G_DEFINE_FINAL_TYPE (BridgeStatisticsDialog, bridge_statistics_dialog, BRIDGE_TYPE_DIALOG_CONTENT)

static void
open_game (BridgeStatisticsDialog *self, GtkListBoxRow *row)
{
  bridge_dialog_content_recall (
      BRIDGE_DIALOG_CONTENT (self),
      bridge_finish_item_get (g_object_get_data (G_OBJECT (row), "item")));
}

static GtkWidget *
new_game_row (gpointer item, gpointer data)
{
  GtkWidget *row = bridge_game_row_new (bridge_finish_item_get (item));

  g_object_set_data_full (G_OBJECT (row), "item", g_object_ref (item), g_object_unref);
  return row;
}

/* Once, when its page is first shown. The list then follows the store. */
static void
list_recent (BridgeStatisticsDialog *self, GtkListBox *list)
{
  GListModel *games = bridge_finish_list_new (
      bridge_session_get_ledger (self->session),
      list == self->recent_runs ? bridge_ledger_list_runs : bridge_ledger_list_bridges);
  g_autoptr (GtkSliceListModel) recent = gtk_slice_list_model_new (games, 0, RECENT_GAMES);

  g_signal_handlers_disconnect_by_func (list, list_recent, self);
  gtk_list_box_bind_model (list, G_LIST_MODEL (recent), new_game_row, NULL, NULL);
}

static void
export_records (BridgeStatisticsDialog *self)
{
  bridge_transfer_flow_export (BRIDGE_DIALOG_CONTENT (self), self->session);
}

static void
import_records (BridgeStatisticsDialog *self)
{
  bridge_transfer_flow_import (BRIDGE_DIALOG_CONTENT (self), self->session);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, states);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, totals_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, recent_runs);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, best_run);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, runs_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, no_runs);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, import);
  gtk_widget_class_bind_template_child (widget_class, BridgeStatisticsDialog, clear);
}

static void
bridge_statistics_dialog_class_init (BridgeStatisticsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, APP_PATH "/ui/dialogs/statistics/bridge-statistics-dialog.ui");
  bind_children (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, list_recent);
  gtk_widget_class_bind_template_callback (widget_class, open_game);
  gtk_widget_class_bind_template_callback (widget_class, export_records);
  gtk_widget_class_bind_template_callback (widget_class, import_records);
  gtk_widget_class_bind_template_callback (widget_class, bridge_dialog_content_hide_error);
}

static void
bridge_statistics_dialog_init (BridgeStatisticsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bridge_compat_name_pages (self->states);
  bridge_dialog_content_add_to_header (BRIDGE_DIALOG_CONTENT (self), self->clear);
}

static void
show_runs (BridgeStatisticsDialog *self)
{
  GtkWidget *chart = bridge_runs_chart_new (self->session);

  bridge_label_take_text (self->best_run,
                          bridge_describe_best_run (bridge_runs_find_best (self->session)));
  bridge_bin_fill (self->runs_bin, chart);
  gtk_widget_set_visible (self->no_runs, chart == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->recent_runs),
                          bridge_ledger_list_runs (bridge_session_get_ledger (self->session))->len >
                              0);
}

static gboolean
has_games (const BridgeStatisticsDialog *self)
{
  const BridgeLedger *ledger = bridge_session_get_ledger (self->session);

  return bridge_ledger_list_bridges (ledger)->len > 0 || adw_bin_get_child (self->runs_bin) != NULL;
}

static void
update (BridgeStatisticsDialog *self)
{
  const BridgeLedger *ledger = bridge_session_get_ledger (self->session);
  const GDate today = bridge_session_get_today (self->session);

  bridge_widget_release_focus (GTK_WIDGET (self->states));
  adw_bin_set_child (self->totals_bin, bridge_totals_page_new (ledger, &today));
  show_runs (self);
  gtk_stack_set_visible_child_name (self->states, has_games (self) ? "figures" : "empty");
  bridge_dialog_content_set_paged (BRIDGE_DIALOG_CONTENT (self), has_games (self));
}

static GtkWidget *
choose_focus (const BridgeStatisticsDialog *self)
{
  if (!has_games (self))
    return self->import;
  return bridge_totals_page_get_first_tile (adw_bin_get_child (self->totals_bin));
}

BridgeDialogContent *
bridge_statistics_dialog_new (BridgeSession *session)
{
  BridgeStatisticsDialog *self = g_object_new (BRIDGE_TYPE_STATISTICS_DIALOG, NULL);

  self->session = session;
  g_signal_connect_object (bridge_session_get_ledger (session), "loaded", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  g_object_set (self, "first-focus", choose_focus (self), NULL);
  return BRIDGE_DIALOG_CONTENT (self);
}
