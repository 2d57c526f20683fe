/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pane.h"

#include <glib/gi18n.h>

#include "bridge-art.h"
#include "bridge-descriptions.h"
#include "bridge-labels.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-words.h"

struct _BridgePane {
  GtkButton parent_instance;

  BridgeCell cell;
  char *signs; /* those over its step, in words. NULL unless it is a riddle's. */
  BridgePaneLook look;
  gboolean marked;
  gboolean ahead; /* it can take a pencil mark */
};

G_DEFINE_FINAL_TYPE (BridgePane, bridge_pane, GTK_TYPE_BUTTON)

/* The parts of pane.svg. */
static const char *const parts[] = {
  [BRIDGE_PANE_GLASS] = ".glass", [BRIDGE_PANE_KNOWN] = ".glass, .known",
  [BRIDGE_PANE_NEXT] = ".next",   [BRIDGE_PANE_NEXT_KNOWN] = ".next, .known",
  [BRIDGE_PANE_HELD] = ".held",   [BRIDGE_PANE_BROKE] = ".broke",
  [BRIDGE_PANE_LIT] = ".lit",
};

static void
update_name (BridgePane *self)
{
  char *name = bridge_join_phrases (bridge_describe_pane (self->cell, self->look), "\n",
                                    self->marked ? g_strdup (_ ("Marked")) : NULL);
  g_autofree char *with_signs = bridge_join_phrases (name, "\n", g_strdup (self->signs));

  bridge_widget_set_name (GTK_WIDGET (self), with_signs);
}

/*
 * Every pane takes a click, if only to say why not. A screen reader would speak the new name of the
 * pane that was passed by, before the news of the move, so that waits until the focus has left it.
 */
static void
show (BridgePane *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean inviting = bridge_pane_look_is_next (self->look);
  const char *classes[] = { "pane", inviting ? "inviting" : NULL, NULL };

  if (self->ahead || self->look != BRIDGE_PANE_GLASS || !gtk_widget_is_focus (widget))
    update_name (self);
  gtk_widget_set_focusable (widget, inviting || self->ahead);
  gtk_widget_set_css_classes (widget, classes);
  gtk_widget_set_cursor_from_name (widget, inviting ? "pointer" : NULL);
  gtk_widget_queue_draw (widget);
}

static void
set_state (BridgePane *self, BridgePaneLook look, gboolean marked)
{
  const gboolean changed = look != self->look || marked != self->marked;

  self->look = look;
  self->marked = marked;
  if (changed || self->ahead != gtk_widget_get_focusable (GTK_WIDGET (self)))
    show (self);
}

void
bridge_pane_update (BridgePane *self, const BridgePresenter *presenter)
{
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const BridgeRiddle *riddle = bridge_presenter_get_riddle (presenter);
  const gboolean untried =
      riddle != NULL && self->cell.step >= bridge_game_get_result (game)->n_steps;

  self->ahead = untried && bridge_game_get_state (game) == BRIDGE_STATE_CROSSING;
  set_state (self,
             bridge_pane_look_find (game, self->cell, bridge_presenter_shows_known (presenter)),
             untried && bridge_round_is_marked ((const BridgeRound *) riddle, self->cell));
}

BridgePaneLook
bridge_pane_get_look (const BridgePane *self)
{
  return self->look;
}

gboolean
bridge_pane_is_marked (const BridgePane *self)
{
  return self->marked;
}

static void
bridge_pane_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BridgePane *self = BRIDGE_PANE (widget);
  const BridgeCanvas canvas = { widget, snapshot };
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  bridge_art_draw (&canvas, &(BridgeArt){ "pane", .parts = parts[self->look] }, bounds);
  if (self->marked)
    bridge_art_draw (&canvas, &(BridgeArt){ "pane", .parts = ".pencil" }, bounds);
}

/* Tab stops at the next two alone. The arrows reach those further on. */
static gboolean
bridge_pane_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean by_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (by_tab && !bridge_pane_look_is_next (BRIDGE_PANE (widget)->look))
    return FALSE;
  return GTK_WIDGET_CLASS (bridge_pane_parent_class)->focus (widget, direction);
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
bridge_pane_finalize (GObject *object)
{
  g_free (BRIDGE_PANE (object)->signs);
  G_OBJECT_CLASS (bridge_pane_parent_class)->finalize (object);
}

static void
bridge_pane_class_init (BridgePaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_pane_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = bridge_pane_snapshot;
  GTK_WIDGET_CLASS (klass)->focus = bridge_pane_focus;
  GTK_BUTTON_CLASS (klass)->activate = bridge_pane_activate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pane");
}

static void
reveal (BridgePane *self)
{
  if (self->ahead)
    gtk_widget_activate_action (GTK_WIDGET (self), "board.reveal", "u", self->cell.step);
}

static void
bridge_pane_init (BridgePane *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (reveal), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (update_name), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  bridge_art_follow_style (GTK_WIDGET (self));
}

static void
toggle_mark (BridgePane *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.mark", "(uu)", self->cell.step,
                              self->cell.side);
}

static guint32
find_signs_over (const BridgeSigns *signs, guint step)
{
  guint32 over = 0;

  for (guint i = 0; i < signs->count; i++)
    if (bridge_sign_get_steps (&signs->signs[i]) & bridge_bit (step))
      over |= bridge_bit (i);
  return over;
}

static void
join_riddle (BridgePane *self, const BridgeSigns *signs)
{
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  self->signs = bridge_signs_format (signs, find_signs_over (signs, self->cell.step));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (toggle_mark), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}

GtkWidget *
bridge_pane_new (BridgeCell cell, const BridgeSigns *signs)
{
  BridgePane *self = g_object_new (BRIDGE_TYPE_PANE, "focus-on-click", FALSE, NULL);

  self->cell = cell;
  if (signs != NULL)
    join_riddle (self, signs);
  show (self);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "(uu)", cell.step, cell.side);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "play.choose");
  return GTK_WIDGET (self);
}
