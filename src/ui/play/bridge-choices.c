/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-choices.h"

#include "bridge-compat.h"
#include "bridge-descriptions.h"
#include "bridge-round-button.h"
#include "bridge-widgets.h"
#include "config.h"
#include "rounds/bridge-run.h"

struct _BridgeChoices {
  BridgeFollower parent_instance;

  GtkStack *pages;
  GtkWidget *crossing;
  GtkWidget *moves;
  GtkWidget *show_again;
  AdwBin *tools;
  GtkWidget *fallen;
  GtkWidget *over;
  GtkActionable *another;
  GtkLabel *another_label;
  GtkWidget *nothing;
  gboolean covered;
};

G_DEFINE_FINAL_TYPE (BridgeChoices, bridge_choices, BRIDGE_TYPE_FOLLOWER)

static GtkWidget *
choose_page (const BridgeChoices *self, BridgePhase phase)
{
  if (self->covered)
    return self->nothing;
  if (phase == BRIDGE_PHASE_FALLING || phase == BRIDGE_PHASE_FALLEN)
    return self->fallen;
  if (phase == BRIDGE_PHASE_ENDING || phase == BRIDGE_PHASE_OVER)
    return self->over;

  return adw_bin_get_child (self->tools) != NULL ? GTK_WIDGET (self->tools) : self->crossing;
}

/* GTK would size the window by the buttons' old width, before it restyles them. */
static void
make_room_for_tools (const BridgeChoices *self, gboolean has_tools)
{
  if (has_tools == gtk_widget_has_css_class (self->crossing, "with-tools"))
    return;

  bridge_widget_set_class (self->crossing, "with-tools", has_tools);
  gtk_widget_queue_resize (gtk_widget_get_first_child (self->moves));
  gtk_widget_queue_resize (gtk_widget_get_last_child (self->moves));
}

static void
offer_tools (const BridgeChoices *self, const BridgePresenter *presenter)
{
  BridgeRound *round = bridge_presenter_get_round (presenter);
  const BridgeRun *run = BRIDGE_IS_RUN (round) ? BRIDGE_RUN (round) : NULL;

  gtk_widget_set_visible (self->show_again, run != NULL);
  bridge_widget_set_class (self->show_again, "spent",
                           run != NULL && !bridge_run_can_show_again (run));
  make_room_for_tools (self, run != NULL);
}

/*
 * On GTK 4.8 a screen reader can reach a page that is not in front, and would find Retry twice. The
 * page for moves stays, so that the row keeps its height.
 */
static void
show_page (const BridgeChoices *self, GtkWidget *page)
{
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_set_visible (self->fallen, page == self->fallen);
  gtk_widget_set_visible (self->over, page == self->over);
  gtk_widget_set_visible (self->crossing, adw_bin_get_child (self->tools) == NULL);
}

/* From the last pane, or from nowhere. The result gives it back here when it closes. */
static void
take_idle_focus (GtkWidget *button)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (button));

  if (focus == NULL || !gtk_widget_get_focusable (focus))
    gtk_widget_grab_focus (button);
}

/* Insensitive buttons would lose the focus, so while moves are ignored they only look it. */
static void
update (BridgeFollower *follower, BridgePresenter *presenter)
{
  const BridgeChoices *self = BRIDGE_CHOICES (follower);
  const BridgePhase phase = bridge_presenter_get_phase (presenter);

  bridge_widget_set_class (self->crossing, "ignored",
                           phase == BRIDGE_PHASE_SHOWING || phase == BRIDGE_PHASE_BETWEEN);
  offer_tools (self, presenter);
  show_page (self, choose_page (self, phase));
  if (phase == BRIDGE_PHASE_OVER)
    take_idle_focus (GTK_WIDGET (self->another));
}

static void
on_happened (BridgeFollower *follower, BridgeEvent event, BridgePresenter *presenter)
{
  const BridgeRound *round = bridge_presenter_get_round (presenter);

  if (event != BRIDGE_EVENT_BEGAN || round == NULL)
    return;

  const BridgeSequel sequel = bridge_find_sequel (bridge_round_get_challenge (round));
  gtk_actionable_set_action_name (BRIDGE_CHOICES (follower)->another, sequel.action);
  gtk_label_set_text (BRIDGE_CHOICES (follower)->another_label, sequel.label);
  bridge_widget_set_name (GTK_WIDGET (BRIDGE_CHOICES (follower)->another), sequel.label);
}

void
bridge_choices_set_covered (BridgeChoices *self, gboolean covered)
{
  self->covered = covered;
  update (BRIDGE_FOLLOWER (self), bridge_follower_get_presenter (self));
}

void
bridge_choices_set_tools (BridgeChoices *self, GtkWidget *tools)
{
  bridge_widget_release_focus (GTK_WIDGET (self->tools));
  adw_bin_set_child (self->tools, tools);
}

GtkWidget *
bridge_choices_get_up_button (const BridgeChoices *self)
{
  return gtk_widget_get_first_child (self->moves);
}

GtkWidget *
bridge_choices_choose_focus (const BridgeChoices *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  if (page == self->fallen)
    return gtk_center_box_get_center_widget (GTK_CENTER_BOX (page));
  return page == self->over ? gtk_widget_get_last_child (page)
                            : gtk_widget_get_focus_child (self->moves);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, pages);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, crossing);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, moves);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, show_again);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, tools);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, fallen);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, over);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, another);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, another_label);
  gtk_widget_class_bind_template_child (widget_class, BridgeChoices, nothing);
}

static void
bridge_choices_class_init (BridgeChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BRIDGE_FOLLOWER_CLASS (klass)->changed = update;
  BRIDGE_FOLLOWER_CLASS (klass)->happened = on_happened;
  g_type_ensure (BRIDGE_TYPE_ROUND_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/play/bridge-choices.ui");
  bind_children (widget_class);
}

static void
bridge_choices_init (BridgeChoices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bridge_compat_name_pages (self->pages);
}
