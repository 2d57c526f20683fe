/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-choices.h"

#include <glib/gi18n.h>

#include "config.h"

struct _BridgeChoices {
  AdwBin parent_instance;

  GtkStack *pages;
  GtkWidget *crossing;
  GtkWidget *fallen;
  GtkWidget *over;
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE (BridgeChoices, bridge_choices, ADW_TYPE_BIN)

static GtkWidget *
choose_page (const BridgeChoices *self, const BridgeSuspense *suspense)
{
  const BridgeGame *game = bridge_suspense_get_game (suspense);

  if (bridge_game_get_state (game) == BRIDGE_STATE_FALLEN)
    return self->fallen;
  return bridge_suspense_shows_end (suspense) ? self->over : self->crossing;
}

static void
offer_next (BridgeChoices *self, const BridgeRound *round)
{
  GtkWidget *button = gtk_widget_get_last_child (self->over);

  if (bridge_round_get_run (round) != NULL)
    g_object_set (button, "label", _ ("Another Run"), "action-name", "app.memory-run", NULL);
  else
    g_object_set (button, "label", _ ("New Bridge"), "action-name", "app.new-bridge", NULL);
}

/* Insensitive buttons would lose the focus, so while moves are ignored they only look it. */
static void
dim_moves (BridgeChoices *self, const BridgeGame *game)
{
  if (bridge_game_awaits_player (game))
    gtk_widget_remove_css_class (self->crossing, "ignored");
  else
    gtk_widget_add_css_class (self->crossing, "ignored");
}

/* On GTK 4.8 a screen reader can reach a page that is not in front, and would find Retry twice. */
void
bridge_choices_update (BridgeChoices *self, const BridgeSuspense *suspense, gboolean covered)
{
  GtkWidget *page = covered ? self->nothing : choose_page (self, suspense);

  offer_next (self, bridge_session_get_round (bridge_suspense_get_session (suspense)));
  dim_moves (self, bridge_suspense_get_game (suspense));
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_set_visible (self->fallen, page == self->fallen);
}

GtkWidget *
bridge_choices_get_up_button (const BridgeChoices *self)
{
  return gtk_widget_get_first_child (self->crossing);
}

GtkWidget *
bridge_choices_choose_focus (const BridgeChoices *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  if (page == self->fallen)
    return gtk_center_box_get_center_widget (GTK_CENTER_BOX (page));
  return page == self->over ? gtk_widget_get_last_child (page) : gtk_widget_get_focus_child (page);
}

static void
bridge_choices_class_init (BridgeChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-choices.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, pages);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, crossing);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, fallen);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, over);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, nothing);
}

static void
bridge_choices_init (BridgeChoices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
