/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "calendar/bridge-calendar-dialog.h"

#include "bridge-day-texts.h"
#include "bridge-labels.h"
#include "bridge-pictures.h"
#include "bridge-speech.h"
#include "bridge-widgets.h"
#include "calendar/bridge-month.h"
#include "config.h"
#include "rounds/bridge-request.h"

struct _BridgeCalendarDialog {
  BridgeDialogContent parent_instance;

  GtkLabel *month_name;
  AdwBin *month_bin;
  GtkGrid *legend;
  GtkLabel *streak;

  BridgeSession *session; /* outlives the dialog */
  guint months_back;
};

G_DEFINE_FINAL_TYPE (BridgeCalendarDialog, bridge_calendar_dialog, BRIDGE_TYPE_DIALOG_CONTENT)

static void
show_month (BridgeCalendarDialog *self, const GDate *today)
{
  GDate first = *today;

  g_date_set_day (&first, 1);
  g_date_subtract_months (&first, self->months_back);
  bridge_label_take_text (self->month_name, bridge_describe_month (&first));
  bridge_widget_release_focus (GTK_WIDGET (self->month_bin));
  adw_bin_set_child (self->month_bin, bridge_month_new (self->session, &first, today));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.forward", self->months_back > 0);
}

/* The button that had the focus may be gone, or have nowhere left to turn to. */
static void
update (BridgeCalendarDialog *self)
{
  const GDate today = bridge_session_get_today (self->session);

  show_month (self, &today);
  bridge_label_take_text (
      self->streak, bridge_describe_streak (bridge_session_get_ledger (self->session), &today));
  if (self->months_back == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (bridge_month_get_latest_day (adw_bin_get_child (self->month_bin)));
}

static void
on_turn (GtkWidget *widget, const char *name, GVariant *parameter)
{
  BridgeCalendarDialog *self = BRIDGE_CALENDAR_DIALOG (widget);

  self->months_back += g_str_equal (name, "calendar.back") ? 1 : -1;
  update (self);
  bridge_speech_say (gtk_label_get_text (self->month_name));
}

static void
on_open (GtkWidget *widget, const char *name, GVariant *julian)
{
  g_autoptr (GDate) day = g_date_new_julian (g_variant_get_uint32 (julian));
  const GDate today = bridge_session_get_today (BRIDGE_CALENDAR_DIALOG (widget)->session);
  const BridgeRequest request = { today, .challenge = bridge_challenge_of_day (day) };

  bridge_dialog_content_request (BRIDGE_DIALOG_CONTENT (widget), &request);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/calendar/bridge-calendar-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeCalendarDialog, month_name);
  gtk_widget_class_bind_template_child (widget_class, BridgeCalendarDialog, month_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeCalendarDialog, legend);
  gtk_widget_class_bind_template_child (widget_class, BridgeCalendarDialog, streak);
}

static void
bridge_calendar_dialog_class_init (BridgeCalendarDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "calendar.back", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "calendar.forward", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "calendar.open", "u", on_open);
}

/* If it could wrap, GTK 4.22 would measure the grid for less than its height, and warn. */
static GtkWidget *
new_legend_label (BridgeDayState state)
{
  return g_object_new (GTK_TYPE_LABEL, "label", bridge_name_day_state (state), "xalign", 0.0, NULL);
}

static void
bridge_calendar_dialog_init (BridgeCalendarDialog *self)
{
  int i = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (BridgeDayState state = BRIDGE_DAY_CLEAN; state > BRIDGE_DAY_NEW; state--, i++) {
    GtkWidget *mark = bridge_pictures_new (bridge_picture_day_state (state), 14, NULL);

    gtk_grid_attach (self->legend, mark, i % 2 * 2, i / 2, 1, 1);
    gtk_grid_attach (self->legend, new_legend_label (state), i % 2 * 2 + 1, i / 2, 1, 1);
  }
}

BridgeDialogContent *
bridge_calendar_dialog_new (BridgeSession *session)
{
  BridgeCalendarDialog *self = g_object_new (BRIDGE_TYPE_CALENDAR_DIALOG, NULL);

  self->session = session;
  bridge_days_follow (session, G_CALLBACK (update), self);
  update (self);
  g_object_set (self, "first-focus",
                bridge_month_get_latest_day (adw_bin_get_child (self->month_bin)), NULL);
  return BRIDGE_DIALOG_CONTENT (self);
}
