/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "result/bridge-result-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "bridge-labels.h"
#include "bridge-widgets.h"
#include "config.h"
#include "parts/bridge-runs-chart.h"
#include "records/bridge-finish-words.h"
#include "result/bridge-daily-card.h"
#include "result/bridge-map-view.h"
#include "result/bridge-result-details.h"
#include "share/bridge-comparison.h"
#include "share/bridge-message.h"
#include "typed/bridge-report.h"

struct _BridgeResultDialog {
  BridgeDialogContent parent_instance;

  GtkLabel *game;
  GtkLabel *headline;
  GtkLabel *figures;
  GtkLabel *outcome;
  GtkLabel *attempts;
  GtkLabel *verdict;
  GtkLabel *sentence;
  AdwBin *daily_bin;
  AdwBin *picture_bin;
  GtkExpander *details;
  GtkWidget *reasoning;
  GtkWidget *share;
  GtkWidget *next_lesson;
  GtkActionable *another;
  GtkLabel *another_label;

  BridgeSession *session; /* outlives the dialog */
  BridgeFinish finish;
};

G_DEFINE_FINAL_TYPE (BridgeResultDialog, bridge_result_dialog, BRIDGE_TYPE_DIALOG_CONTENT)

static void
share (BridgeResultDialog *self)
{
  const guint streak =
      bridge_ledger_get_streak_of (bridge_session_get_ledger (self->session), &self->finish);
  g_autofree char *message = bridge_message_format (&self->finish, streak);

  bridge_dialog_content_copy (BRIDGE_DIALOG_CONTENT (self), message,
                              _ ("Message copied. Paste it to a friend."));
}

static void
explain (BridgeResultDialog *self)
{
  bridge_dialog_content_explain (BRIDGE_DIALOG_CONTENT (self), &self->finish);
}

/* A closed expander lets the focus into its child, which is then in no window. */
static void
add_details (BridgeResultDialog *self)
{
  gtk_expander_set_child (self->details,
                          gtk_expander_get_expanded (self->details)
                              ? bridge_result_details_new (self->session, &self->finish)
                              : NULL);
}

static void
bind_labels (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, game);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, headline);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, attempts);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, sentence);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, another_label);
}

static void
bind_buttons (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, reasoning);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, share);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, next_lesson);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, another);
  gtk_widget_class_bind_template_callback (widget_class, explain);
  gtk_widget_class_bind_template_callback (widget_class, share);
}

static void
bridge_result_dialog_class_init (BridgeResultDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/result/bridge-result-dialog.ui");
  bind_labels (widget_class);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, daily_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, picture_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDialog, details);
  bind_buttons (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, add_details);
}

static void
bridge_result_dialog_init (BridgeResultDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_heading (BridgeResultDialog *self)
{
  bridge_label_take_text (self->game, bridge_finish_name_game (&self->finish));
  gtk_label_set_text (self->headline, bridge_finish_choose_headline (&self->finish));
  bridge_label_take_text (self->figures, bridge_finish_describe_figures (&self->finish));
}

static void
show_ending (BridgeResultDialog *self)
{
  const BridgeMap map = bridge_finish_get_last_attempt (&self->finish);

  bridge_bin_fill (self->picture_bin, map.n_steps > 0 ? bridge_map_view_new (&map) : NULL);
  bridge_label_take_text (self->outcome, g_strdup (bridge_report_success (self->finish.won)));
  bridge_label_take_text (self->attempts, bridge_report_count (self->finish.attempts));
}

/* What matters most: how it compares, or that it does not count, or else how it went. */
static char *
write_sentence (const BridgeResultDialog *self, const BridgeFriends *friends)
{
  if (friends->count > 0)
    return bridge_comparison_describe_best (&self->finish.challenge, friends);

  return bridge_finish_summarize (&self->finish, bridge_runs_find_best (self->session));
}

static void
show_sentence (BridgeResultDialog *self)
{
  const BridgeFriends friends =
      bridge_ledger_find_friends (bridge_session_get_ledger (self->session), &self->finish);
  const BridgeScore own = bridge_finish_get_score (&self->finish);

  bridge_label_take_text (self->verdict, bridge_comparison_give_verdict (&own, &friends));
  bridge_label_take_text (self->sentence, write_sentence (self, &friends));
}

/* Gives the label with the streak, or NULL if it is no day's. */
static GtkLabel *
show_day (BridgeResultDialog *self)
{
  const GDate *day = bridge_challenge_get_day (&self->finish.challenge);
  GtkWidget *card = day != NULL ? bridge_daily_card_new (self->session, day) : NULL;

  bridge_bin_fill (self->daily_bin, card);
  bridge_widget_set_class (GTK_WIDGET (self->picture_bin), "small", card != NULL);
  return card != NULL ? bridge_daily_card_get_streak (BRIDGE_DAILY_CARD (card)) : NULL;
}

/* A run nearly always ends in a fall, which says nothing of how it went. */
static void
tell_story (BridgeResultDialog *self)
{
  show_heading (self);
  if (self->finish.challenge.kind == BRIDGE_KIND_RUN)
    bridge_bin_fill (self->picture_bin, bridge_runs_chart_new (self->session));
  else
    show_ending (self);
  show_sentence (self);
  bridge_dialog_content_set_gist (BRIDGE_DIALOG_CONTENT (self),
                                  (GtkLabel *[]){ self->headline, self->figures, self->outcome,
                                                  self->attempts, self->game, self->verdict,
                                                  self->sentence, show_day (self), NULL });
}

static void
offer_sequel (const BridgeResultDialog *self)
{
  const BridgeSequel sequel = bridge_find_sequel (&self->finish.challenge);

  gtk_label_set_text (self->another_label, sequel.label);
  bridge_widget_set_name (GTK_WIDGET (self->another), sequel.label);
  gtk_actionable_set_action_name (self->another, sequel.action);
}

/* It is the main action, unless a game waits for the player. */
static void
offer_next_lesson (BridgeResultDialog *self)
{
  const guint number = bridge_lesson_find (self->finish.challenge.seed) - bridge_lessons + 2;

  gtk_widget_set_visible (self->next_lesson, number <= BRIDGE_N_LESSONS);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_lesson), "u", number);
  if (number > BRIDGE_N_LESSONS ||
      g_action_group_get_action_enabled (G_ACTION_GROUP (g_application_get_default ()), "undo"))
    return;

  gtk_widget_remove_css_class (GTK_WIDGET (self->another), "suggested-action");
  gtk_widget_add_css_class (self->next_lesson, "suggested-action");
  g_object_set (self, "first-focus", self->next_lesson, NULL);
}

static void
show_buttons (BridgeResultDialog *self)
{
  const gboolean is_lesson = self->finish.challenge.kind == BRIDGE_KIND_LESSON;

  if (is_lesson)
    offer_next_lesson (self);
  gtk_widget_set_visible (self->reasoning, is_lesson
                                               ? !self->finish.won
                                               : self->finish.challenge.kind == BRIDGE_KIND_RIDDLE);
  gtk_widget_set_visible (self->share, !is_lesson);
  gtk_widget_set_visible (GTK_WIDGET (self->details), !is_lesson);
}

BridgeDialogContent *
bridge_result_dialog_new (BridgeSession *session, const BridgeFinish *finish)
{
  BridgeResultDialog *self =
      g_object_new (BRIDGE_TYPE_RESULT_DIALOG, "title", bridge_report_heading (), NULL);

  self->session = session;
  self->finish = *finish;
  tell_story (self);
  show_buttons (self);
  offer_sequel (self);
  return BRIDGE_DIALOG_CONTENT (self);
}
