/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-tools.h"

#include <glib/gi18n.h>

#include "bridge-pager.h"
#include "bridge-round-button.h"
#include "bridge-widgets.h"
#include "config.h"
#include "reasons/bridge-reason-words.h"

struct _BridgeTools {
  BridgeFollower parent_instance;

  GtkWidget *marking;
  GtkWidget *paging;
  GtkWidget *next;
  GtkLabel *place;
  BridgeDeck *deck;
};

G_DEFINE_FINAL_TYPE (BridgeTools, bridge_tools, BRIDGE_TYPE_FOLLOWER)

GtkWidget *
bridge_tools_get_next_button (const BridgeTools *self)
{
  return gtk_widget_get_visible (self->paging) ? self->next : NULL;
}

static void
show_place (const BridgeTools *self, const BridgeBooklet *booklet)
{
  const BridgePage *page = bridge_booklet_get_open_page (booklet);
  g_autofree char *place =
      page->is_link
          /* Translators: a technique, and which of its sentences is shown. It has very little room.
           */
          ? g_strdup_printf (_ ("%s\n%u of %u"), bridge_technique_get_name (page->technique),
                             booklet->at, bridge_booklet_get_last (booklet) - 1)
          : g_strdup ("");

  gtk_label_set_text (self->place, place);
  bridge_widget_set_class (gtk_widget_get_prev_sibling (self->next), "spent", booklet->at == 0);
}

static void
name_next (const BridgeTools *self, const BridgeBooklet *booklet, gboolean is_hint)
{
  const guint left = bridge_booklet_get_last (booklet) - booklet->at;
  /* Translators: these three are on one button, which has very little room. */
  const char *onward = is_hint && left == 1 ? C_ ("verb", "Mark") : _ ("Next");

  gtk_button_set_label (GTK_BUTTON (self->next), left == 0 ? _ ("Done") : onward);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next),
                                  left == 0 ? "window.dismiss" : "play.next");
}

/* No pane glows during a reason, so the focus comes to Next, and then goes back. */
static void
swap_rows (BridgeTools *self, gboolean paging)
{
  gtk_widget_set_visible (paging ? self->paging : self->marking, TRUE);
  if (paging || gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (
        paging ? self->next
               : bridge_deck_get_pane (self->deck, (BridgeCell){ bridge_deck_get_step (self->deck),
                                                                 BRIDGE_SIDE_UP }));
  gtk_widget_set_visible (paging ? self->marking : self->paging, FALSE);
}

static void
update (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeTools *self = BRIDGE_TOOLS (follower);
  const BridgeBooklet *booklet = bridge_pager_get_booklet (presenter);

  if (booklet != NULL) {
    show_place (self, booklet);
    name_next (self, booklet, bridge_presenter_get_phase (presenter) != BRIDGE_PHASE_WALKTHROUGH);
  }
  if (gtk_widget_get_visible (self->paging) != (booklet != NULL))
    swap_rows (self, booklet != NULL);
}

static void
bridge_tools_class_init (BridgeToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BRIDGE_FOLLOWER_CLASS (klass)->changed = update;
  g_type_ensure (BRIDGE_TYPE_ROUND_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/riddle/bridge-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeTools, marking);
  gtk_widget_class_bind_template_child (widget_class, BridgeTools, paging);
  gtk_widget_class_bind_template_child (widget_class, BridgeTools, next);
  gtk_widget_class_bind_template_child (widget_class, BridgeTools, place);
}

static void
bridge_tools_init (BridgeTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
bridge_tools_new (BridgeDeck *deck)
{
  BridgeTools *self =
      g_object_new (BRIDGE_TYPE_TOOLS, "presenter", bridge_follower_get_presenter (deck), NULL);

  self->deck = deck;
  return GTK_WIDGET (self);
}
