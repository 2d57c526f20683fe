/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pane.h"

#include <glib/gi18n.h>

#include "bridge-art.h"
#include "bridge-words.h"

struct _BridgePane {
  GtkButton parent_instance;

  BridgeCell cell;
  BridgePaneLook look;
};

G_DEFINE_FINAL_TYPE (BridgePane, bridge_pane, GTK_TYPE_BUTTON)

static const struct {
  const char *variant; /* in pane.svg */
  const char *state;
  gboolean inviting;
} looks[] = {
  [BRIDGE_PANE_GLASS] = { "glass", N_ ("not chosen"), FALSE },
  [BRIDGE_PANE_KNOWN] = { "glass known", N_ ("known to hold"), FALSE },
  [BRIDGE_PANE_NEXT] = { "next", N_ ("next"), TRUE },
  [BRIDGE_PANE_NEXT_KNOWN] = { "next known", N_ ("next, known to hold"), TRUE },
  [BRIDGE_PANE_HELD] = { "held", N_ ("held"), FALSE },
  [BRIDGE_PANE_BROKE] = { "broke", N_ ("broke"), FALSE },
};

static gboolean
is_known_to_hold (BridgeCell cell, const BridgeGame *game)
{
  return cell.step < bridge_game_get_known_steps (game) &&
         bridge_get_safe_side (bridge_game_get_bridge (game), cell.step) == cell.side;
}

static BridgePaneLook
find_look (BridgeCell cell, const BridgeGame *game, gboolean show_known)
{
  const BridgeMark mark = bridge_result_get_mark (bridge_game_get_result (game), cell);
  const gboolean known = show_known && is_known_to_hold (cell, game);

  if (mark != BRIDGE_MARK_NONE)
    return mark == BRIDGE_MARK_HELD ? BRIDGE_PANE_HELD : BRIDGE_PANE_BROKE;
  if (bridge_game_get_state (game) == BRIDGE_STATE_CROSSING &&
      cell.step == bridge_game_get_position (game))
    return known ? BRIDGE_PANE_NEXT_KNOWN : BRIDGE_PANE_NEXT;
  return known ? BRIDGE_PANE_KNOWN : BRIDGE_PANE_GLASS;
}

/* Every pane takes a click, if only to say why not, but Tab stops at the next two alone. */
static void
set_look (BridgePane *self, BridgePaneLook look)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *name = bridge_words_pane (self->cell, _ (looks[look].state));
  const char *classes[] = { "pane", looks[look].inviting ? "inviting" : NULL, NULL };

  self->look = look;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_focusable (widget, looks[look].inviting);
  gtk_widget_set_css_classes (widget, classes);
  gtk_widget_set_cursor_from_name (widget, looks[look].inviting ? "pointer" : NULL);
  gtk_widget_queue_draw (widget);
}

void
bridge_pane_update (BridgePane *self, const BridgeGame *game, gboolean show_known)
{
  const BridgePaneLook look = find_look (self->cell, game, show_known);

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
  const BridgeArt art = { "pane", looks[BRIDGE_PANE (widget)->look].variant,
                          .view = { { -50, -50 }, { 100, 100 } } };

  bridge_art_draw (
      &(BridgeCanvas){ widget, snapshot }, &art,
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

/* A plain button plays at being pressed for a quarter of a second first. */
static void
bridge_pane_activate (GtkButton *button)
{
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
