/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "result/bridge-daily-card.h"

#include <glib/gi18n.h>

#include "bridge-day-texts.h"
#include "bridge-labels.h"
#include "bridge-pictures.h"
#include "config.h"
#include "parts/bridge-week.h"

enum {
  MARK_SIZE = 36
};

struct _BridgeDailyCard {
  GtkBox parent_instance;

  AdwBin *mark;
  GtkLabel *streak;
  GtkLabel *countdown;
  AdwBin *week;

  BridgeSession *session; /* outlives the card */
  BridgeTimer minute;
};

G_DEFINE_FINAL_TYPE (BridgeDailyCard, bridge_daily_card, GTK_TYPE_BOX)

static gboolean
is_done (const BridgeDailyCard *self, const GDate *day)
{
  return bridge_ledger_find_result (bridge_session_get_ledger (self->session), day) != NULL;
}

/* A friend's code may have brought tomorrow's bridge early. */
static char *
describe_next (const BridgeDailyCard *self, GDate day)
{
  guint minutes = bridge_clock_get_minutes_left (self->minute.clock);
  const gboolean is_waiting = !is_done (self, &day);

  g_date_add_days (&day, is_waiting ? 0 : 1);
  for (; is_done (self, &day); g_date_add_days (&day, 1))
    minutes += 24 * 60;
  return bridge_join_phrases (
      is_waiting ? g_strdup (_ ("Today’s Bridge is waiting")) : bridge_describe_countdown (minutes),
      " · ", bridge_grade_copy_name (bridge_day_get_grade (self->session, &day)));
}

static void
update (gpointer data)
{
  BridgeDailyCard *self = data;
  const GDate today = bridge_session_get_today (self->session);

  bridge_label_take_text (
      self->streak, bridge_describe_streak (bridge_session_get_ledger (self->session), &today));
  bridge_label_take_text (self->countdown, describe_next (self, today));
  adw_bin_set_child (self->week, bridge_week_new (self->session));
  bridge_timer_start (&self->minute, bridge_clock_get_ms_to_next_minute (self->minute.clock));
}

static void
bridge_daily_card_dispose (GObject *object)
{
  bridge_timer_stop (&BRIDGE_DAILY_CARD (object)->minute);
  G_OBJECT_CLASS (bridge_daily_card_parent_class)->dispose (object);
}

static void
bridge_daily_card_class_init (BridgeDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_daily_card_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/dialogs/result/bridge-daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeDailyCard, mark);
  gtk_widget_class_bind_template_child (widget_class, BridgeDailyCard, week);
  gtk_widget_class_bind_template_child (widget_class, BridgeDailyCard, streak);
  gtk_widget_class_bind_template_child (widget_class, BridgeDailyCard, countdown);
}

static void
bridge_daily_card_init (BridgeDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_mark (BridgeDailyCard *self, const GDate *day)
{
  const BridgeDayState state = bridge_day_get_state (self->session, day);

  adw_bin_set_child (self->mark, bridge_pictures_new (bridge_picture_day_state (state), MARK_SIZE,
                                                      bridge_name_day_state (state)));
}

GtkLabel *
bridge_daily_card_get_streak (const BridgeDailyCard *self)
{
  return self->streak;
}

GtkWidget *
bridge_daily_card_new (BridgeSession *session, const GDate *day)
{
  BridgeDailyCard *self = g_object_new (BRIDGE_TYPE_DAILY_CARD, NULL);

  self->session = session;
  g_signal_connect_object (bridge_session_get_clock (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  self->minute = (BridgeTimer){ bridge_session_get_clock (session), update, .data = self };
  show_mark (self, day);
  update (self);
  return GTK_WIDGET (self);
}
