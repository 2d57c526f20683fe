/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "statistics/bridge-game-row.h"

#include <glib/gi18n.h>

#include "bridge-day-texts.h"
#include "bridge-descriptions.h"
#include "bridge-labels.h"
#include "config.h"
#include "parts/bridge-trails.h"
#include "riddle/bridge-sign-words.h"

struct _BridgeGameRow {
  GtkListBoxRow parent_instance;

  GtkBox *lines;
  GtkLabel *title;
  GtkLabel *score;

  BridgeFinish finish;
};

G_DEFINE_FINAL_TYPE (BridgeGameRow, bridge_game_row, GTK_TYPE_LIST_BOX_ROW)

static void
bridge_game_row_class_init (BridgeGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/statistics/bridge-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeGameRow, lines);
  gtk_widget_class_bind_template_child (widget_class, BridgeGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, BridgeGameRow, score);
}

static void
bridge_game_row_init (BridgeGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_date (const BridgeFinish *finish)
{
  const GDate *day = bridge_challenge_get_day (&finish->challenge);

  return day != NULL ? bridge_describe_daily (day) : bridge_describe_date (&finish->date);
}

static char *
describe_score (const BridgeFinish *finish)
{
  const BridgeScore score = bridge_finish_get_score (finish);
  g_autoptr (GPtrArray) parts = bridge_phrases_new ();

  g_ptr_array_add (parts, bridge_describe_length (bridge_finish_get_length (finish)));
  g_ptr_array_add (parts, score.grade != BRIDGE_GRADE_NONE
                              ? g_strdup (bridge_grade_get_name (score.grade))
                              : NULL);
  g_ptr_array_add (parts, bridge_score_describe (&score));
  g_ptr_array_add (parts, score.replay ? g_strdup (_ ("a replay")) : NULL);
  return bridge_phrases_join (parts, " · ");
}

GtkWidget *
bridge_game_row_new (const BridgeFinish *finish)
{
  BridgeGameRow *self = g_object_new (BRIDGE_TYPE_GAME_ROW, NULL);

  self->finish = *finish;
  bridge_label_take_text (self->title, describe_date (finish));
  bridge_label_take_text (self->score, describe_score (finish));
  bridge_labels_name_button (GTK_WIDGET (self->score));
  if (finish->trail.steps[0] != '\0')
    gtk_box_append (self->lines, bridge_trail_row_new (&finish->trail));
  return GTK_WIDGET (self);
}

const BridgeFinish *
bridge_game_row_get_finish (const BridgeGameRow *self)
{
  return &self->finish;
}
