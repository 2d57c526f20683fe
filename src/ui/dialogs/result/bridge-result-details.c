/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "result/bridge-result-details.h"

#include <glib/gi18n.h>

#include "bridge-labels.h"
#include "config.h"
#include "parts/bridge-dialog-content.h"
#include "parts/bridge-trails.h"
#include "records/bridge-finish-words.h"
#include "result/bridge-attempts-chart.h"
#include "result/bridge-map-view.h"
#include "rounds/bridge-rounds.h"
#include "share/bridge-code.h"
#include "share/bridge-comparison.h"
#include "typed/bridge-report.h"

struct _BridgeResultDetails {
  GtkBox parent_instance;

  GtkBox *story;
  GtkWidget *code_row;
  GtkLabel *code;
  GtkWidget *again;
  GtkWidget *copy;

  BridgeSession *session; /* outlives the dialog */
  BridgeFinish finish;
};

G_DEFINE_FINAL_TYPE (BridgeResultDetails, bridge_result_details, GTK_TYPE_BOX)

static void
copy_map (BridgeResultDetails *self)
{
  const BridgeMap map = bridge_finish_get_last_attempt (&self->finish);
  g_autofree char *text = bridge_report_ending (&map, self->finish.attempts);
  GtkWidget *dialog = gtk_widget_get_ancestor (GTK_WIDGET (self), BRIDGE_TYPE_DIALOG_CONTENT);

  bridge_dialog_content_copy (BRIDGE_DIALOG_CONTENT (dialog), text,
                              _ ("Result copied. It shows the path."));
}

static void
cross_again (BridgeResultDetails *self)
{
  const GDate today = bridge_session_get_today (self->session);
  g_autoptr (BridgeRound) round =
      bridge_round_begin (bridge_challenge_of_finish (&self->finish), &today);

  bridge_session_start (self->session, round);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDetails, story);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDetails, code_row);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDetails, code);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDetails, again);
  gtk_widget_class_bind_template_child (widget_class, BridgeResultDetails, copy);
}

static void
bridge_result_details_class_init (BridgeResultDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/result/bridge-result-details.ui");
  bind_children (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, copy_map);
  gtk_widget_class_bind_template_callback (widget_class, cross_again);
}

static void
bridge_result_details_init (BridgeResultDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->code), GTK_TEXT_DIR_LTR);
}

static void
tell (BridgeResultDetails *self, GtkWidget *part)
{
  if (part != NULL)
    gtk_box_append (self->story, part);
}

/* Takes over @text. */
static void
add_score (BridgeResultDetails *self, char *text, const BridgeTrail *trail)
{
  g_autofree char *taken = text;

  tell (self, bridge_label_new (taken, NULL));
  tell (self, trail->steps[0] != '\0' ? bridge_trail_row_new (trail) : NULL);
}

static void
add_friends (BridgeResultDetails *self)
{
  const BridgeChallenge *challenge = &self->finish.challenge;
  const BridgeFriends friends = bridge_comparison_sort (
      challenge,
      bridge_ledger_find_friends (bridge_session_get_ledger (self->session), &self->finish));

  if (friends.count > 0)
    tell (self, bridge_label_new (_ ("Friends"), "heading"));
  for (guint i = 0; i < friends.count; i++)
    add_score (self, bridge_comparison_describe_friend (challenge, &friends.scores[i]),
               &friends.scores[i].trail);
}

/* The single attempts are known only of the game that is still on the board. */
static void
add_attempts (BridgeResultDetails *self)
{
  const BridgeRound *round = bridge_session_get_round (self->session);

  add_score (self, bridge_finish_describe_course (&self->finish), &self->finish.trail);
  if (round != NULL && bridge_round_get_id (round) == self->finish.id)
    tell (self, bridge_attempts_chart_new (bridge_round_get_game (round),
                                           bridge_challenge_is_by_luck (&self->finish.challenge)));
}

static void
add_last_bridge (BridgeResultDetails *self)
{
  const BridgeMap map = bridge_finish_get_last_attempt (&self->finish);
  const guint n = bridge_finish_get_length (&self->finish);
  g_autofree char *title =
      /* Translators: that of a Memory Run. Its map follows. */
      g_strdup_printf (ngettext ("The last bridge, of %u step", "The last bridge, of %u steps", n),
                       n);

  tell (self, bridge_label_new (title, NULL));
  tell (self, map.n_steps > 0 ? bridge_map_view_new (&map) : NULL);
}

static void
add_story (BridgeResultDetails *self)
{
  if (self->finish.assisted && !bridge_finish_counts (&self->finish))
    tell (self, bridge_label_new (_ ("Assisted: known panes were shown."), NULL));
  if (self->finish.challenge.kind == BRIDGE_KIND_RUN)
    add_last_bridge (self);
  else
    add_attempts (self);
  add_friends (self);
}

static void
show_code (BridgeResultDetails *self, const BridgeChallenge *challenge)
{
  if (challenge->seed != 0)
    bridge_label_take_text (self->code, bridge_code_format_number (challenge->seed));
  gtk_widget_set_visible (self->code_row, challenge->seed != 0);
  gtk_widget_set_visible (self->again, challenge->seed != 0);
  gtk_widget_set_visible (self->copy, bridge_finish_get_last_attempt (&self->finish).n_steps > 0);
}

GtkWidget *
bridge_result_details_new (BridgeSession *session, const BridgeFinish *finish)
{
  BridgeResultDetails *self = g_object_new (BRIDGE_TYPE_RESULT_DETAILS, NULL);

  self->session = session;
  self->finish = *finish;
  add_story (self);
  show_code (self, &finish->challenge);
  return GTK_WIDGET (self);
}
