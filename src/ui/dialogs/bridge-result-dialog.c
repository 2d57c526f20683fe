/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-result-dialog.h"

#include <glib/gi18n.h>

#include "bridge-attempts-chart.h"
#include "bridge-compat.h"
#include "bridge-labels.h"
#include "bridge-luck.h"
#include "bridge-map.h"
#include "bridge-report.h"
#include "config.h"

struct _BridgeResultDialog {
  BridgeDialogContent parent_instance;

  AdwBin *map_bin;
  GtkLabel *outcome;
  GtkLabel *attempts;
  GtkLabel *honours;
  GtkLabel *luck;
  AdwBin *chart_bin;
  GtkLabel *footnote;
  GtkLabel *copied;

  BridgeRound *round;
};

G_DEFINE_FINAL_TYPE (BridgeResultDialog, bridge_result_dialog, BRIDGE_TYPE_DIALOG_CONTENT)

static void
copy (BridgeResultDialog *self, const char *text, const char *confirmation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  gtk_label_set_text (self->copied, confirmation);
  gtk_widget_set_visible (GTK_WIDGET (self->copied), TRUE);
  bridge_compat_announce (GTK_WIDGET (self), confirmation);
}

static void
on_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BridgeResultDialog *self = BRIDGE_RESULT_DIALOG (widget);
  g_autofree char *text = bridge_report_result (bridge_round_get_game (self->round));

  copy (self, text, _ ("Result copied"));
}

static void
on_share (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BridgeResultDialog *self = BRIDGE_RESULT_DIALOG (widget);
  g_autofree char *text = bridge_round_format_share (self->round);

  copy (self, text, _ ("Message copied. Paste it to a friend."));
}

static void
bridge_result_dialog_dispose (GObject *object)
{
  g_clear_object (&BRIDGE_RESULT_DIALOG (object)->round);
  G_OBJECT_CLASS (bridge_result_dialog_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/dialogs/bridge-result-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, map_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, attempts);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, honours);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, luck);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, chart_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, footnote);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, copied);
}

static void
bridge_result_dialog_class_init (BridgeResultDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_result_dialog_dispose;
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "result.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "result.share", NULL, on_share);
}

static void
bridge_result_dialog_init (BridgeResultDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static const char *
describe_honours (const BridgeRecord *record, BridgeStanding standing)
{
  const gboolean best = standing == BRIDGE_STANDING_NEW_BEST;

  if (bridge_record_is_flawless (record))
    return best ? _ ("Flawless, and a new record!") : _ ("Flawless!");
  return best ? _ ("A new record!") : "";
}

static char *
describe_luck (const BridgeGame *game)
{
  const BridgeLuck luck = bridge_luck_of_game (game);
  g_autofree char *verdict = bridge_luck_describe (luck);

  return g_strdup_printf (_ ("Slips: %u\nFirst guesses right: %u of %u\n%s"), luck.slips,
                          luck.right_guesses, luck.guesses, verdict);
}

static char *
write_footnote (const BridgeRound *round, BridgeStanding standing)
{
  g_autofree char *code = bridge_round_format_code (round);
  GString *note = g_string_new (NULL);

  g_string_printf (note, _ ("Bridge code: %s"), code);
  if (bridge_round_get_info (round)->assisted)
    g_string_append_printf (note, "\n%s", _ ("Assisted: known panes were shown."));
  if (standing == BRIDGE_STANDING_PRACTICE)
    g_string_append_printf (note, "\n%s", _ ("Practice does not count in the statistics."));
  if (standing == BRIDGE_STANDING_REPLAY)
    g_string_append_printf (note, "\n%s", _ ("A replay does not count in the statistics."));
  return g_string_free (note, FALSE);
}

static void
show_game (BridgeResultDialog *self, const BridgeGame *game)
{
  adw_bin_set_child (self->map_bin, bridge_map_new (bridge_game_get_result (game)));
  gtk_label_set_text (self->outcome, bridge_report_outcome (game));
  bridge_label_take_text (self->attempts, bridge_report_attempts (game));
  bridge_label_take_text (self->luck, describe_luck (game));
  adw_bin_set_child (self->chart_bin, bridge_attempts_chart_new (game));
  bridge_dialog_content_set_gist (
      BRIDGE_DIALOG_CONTENT (self),
      (GtkLabel *[]){ self->outcome, self->attempts, self->honours, self->luck, NULL });
}

BridgeDialogContent *
bridge_result_dialog_new (BridgeRound *round, BridgeStanding standing)
{
  BridgeResultDialog *self =
      g_object_new (BRIDGE_TYPE_RESULT_DIALOG, "title", bridge_report_heading (), NULL);
  const BridgeRecord record = bridge_record_of_round (round);
  const char *honours = describe_honours (&record, standing);

  self->round = g_object_ref (round);
  g_object_set (self->honours, "label", honours, "visible", *honours != '\0', NULL);
  show_game (self, bridge_round_get_game (round));
  bridge_label_take_text (self->footnote, write_footnote (round, standing));
  return BRIDGE_DIALOG_CONTENT (self);
}
