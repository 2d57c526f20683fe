/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "new-bridge/bridge-today-card.h"

#include <glib/gi18n.h>

#include "bridge-day-texts.h"
#include "bridge-labels.h"
#include "config.h"
#include "parts/bridge-week.h"

struct _BridgeTodayCard {
  GtkBox parent_instance;

  GtkLabel *state;
  GtkButton *play;
  AdwBin *week;
  GtkLabel *streak;

  BridgeSession *session;
};

G_DEFINE_FINAL_TYPE (BridgeTodayCard, bridge_today_card, GTK_TYPE_BOX)

static const char *
name_deed (BridgeDayState state)
{
  if (state == BRIDGE_DAY_NEW)
    return C_ ("verb", "Play");
  /* Translators: the second shows the result of a bridge that is done. */
  return state == BRIDGE_DAY_BEGUN ? _ ("Continue") : _ ("Result");
}

static void
show_state (BridgeTodayCard *self, const GDate *today)
{
  const BridgeDayState state = bridge_day_get_state (self->session, today);

  bridge_label_take_text (
      self->state,
      bridge_join_phrases (bridge_grade_copy_name (bridge_day_get_grade (self->session, today)),
                           " · ", g_strdup (bridge_name_day_state (state))));
  gtk_button_set_label (self->play, name_deed (state));
  bridge_widget_set_class (GTK_WIDGET (self->play), "suggested-action", state <= BRIDGE_DAY_BEGUN);
}

static char *
describe_streaks (const BridgeLedger *ledger, const GDate *today)
{
  const guint best = bridge_ledger_get_best_streak (ledger);

  return bridge_join_phrases (bridge_describe_streak (ledger, today), " · ",
                              /* Translators: the most days in a row. */
                              best > 0 ? g_strdup_printf (_ ("Best streak: %u"), best) : NULL);
}

static void
update (BridgeTodayCard *self)
{
  const GDate today = bridge_session_get_today (self->session);

  show_state (self, &today);
  adw_bin_set_child (self->week, bridge_week_new (self->session));
  bridge_label_take_text (self->streak,
                          describe_streaks (bridge_session_get_ledger (self->session), &today));

  g_autofree char *name =
      g_strjoin ("\n", _ ("Today’s Bridge"), gtk_button_get_label (self->play),
                 gtk_label_get_text (self->state), gtk_label_get_text (self->streak), NULL);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  bridge_widget_set_name (GTK_WIDGET (self->play), name);
}

static void
bridge_today_card_class_init (BridgeTodayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/new-bridge/bridge-today-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeTodayCard, state);
  gtk_widget_class_bind_template_child (widget_class, BridgeTodayCard, play);
  gtk_widget_class_bind_template_child (widget_class, BridgeTodayCard, week);
  gtk_widget_class_bind_template_child (widget_class, BridgeTodayCard, streak);
}

static void
bridge_today_card_init (BridgeTodayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
bridge_today_card_new (BridgeSession *session)
{
  BridgeTodayCard *self = g_object_new (BRIDGE_TYPE_TODAY_CARD, NULL);

  self->session = session;
  bridge_days_follow (session, G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}
