/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pane.h"

#include "bridge-art.h"
#include "bridge-descriptions.h"

struct _BridgePane {
  GtkButton parent_instance;

  BridgeCell cell;
  BridgePaneLook look;
};

G_DEFINE_FINAL_TYPE (BridgePane, bridge_pane, GTK_TYPE_BUTTON)

/* The parts of pane.svg. */
static const char *const parts[] = {
  [BRIDGE_PANE_GLASS] = ".glass", [BRIDGE_PANE_KNOWN] = ".glass, .known",
  [BRIDGE_PANE_NEXT] = ".next",   [BRIDGE_PANE_NEXT_KNOWN] = ".next, .known",
  [BRIDGE_PANE_HELD] = ".held",   [BRIDGE_PANE_BROKE] = ".broke",
  [BRIDGE_PANE_LIT] = ".lit",
};

/* Every pane takes a click, if only to say why not, but Tab stops at the next two alone. */
static void
set_look (BridgePane *self, BridgePaneLook look)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *name = bridge_describe_pane (self->cell, look);
  const gboolean inviting = bridge_pane_look_is_next (look);
  const char *classes[] = { "pane", inviting ? "inviting" : NULL, NULL };

  self->look = look;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_focusable (widget, inviting);
  gtk_widget_set_css_classes (widget, classes);
  gtk_widget_set_cursor_from_name (widget, inviting ? "pointer" : NULL);
  gtk_widget_queue_draw (widget);
}

void
bridge_pane_update (BridgePane *self, const BridgeGame *game, gboolean show_known)
{
  const BridgePaneLook look = bridge_pane_look_find (game, self->cell, show_known);

  if (look != self->look)
    set_look (self, look);
}

BridgePaneLook
bridge_pane_get_look (const BridgePane *self)
{
  return self->look;
}

static void
bridge_pane_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BridgeArt art = { "pane", .parts = parts[BRIDGE_PANE (widget)->look] };

  bridge_art_draw (
      &(BridgeCanvas){ widget, snapshot }, &art,
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

/*
 * A plain button plays at being pressed for a quarter of a second first. And during a wait the
 * focus is a step behind, where Space must still make the next move.
 */
static void
bridge_pane_activate (GtkButton *button)
{
  const BridgePane *self = BRIDGE_PANE (button);
  const char side[] = { bridge_side_to_letter (self->cell.side), '\0' };

  if (bridge_pane_look_is_next (self->look))
    gtk_widget_activate_action (GTK_WIDGET (button), "play.move", "s", side);
  else
    g_signal_emit_by_name (button, "clicked");
}

static void
bridge_pane_class_init (BridgePaneClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = bridge_pane_snapshot;
  GTK_BUTTON_CLASS (klass)->activate = bridge_pane_activate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pane");
}

static void
bridge_pane_init (BridgePane *self)
{
  bridge_art_follow_style (GTK_WIDGET (self));
}

GtkWidget *
bridge_pane_new (BridgeCell cell)
{
  BridgePane *self = g_object_new (BRIDGE_TYPE_PANE, "focus-on-click", FALSE, NULL);

  self->cell = cell;
  set_look (self, BRIDGE_PANE_GLASS);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "(uu)", cell.step, cell.side);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "play.choose");
  return GTK_WIDGET (self);
}
