/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pane.h"

#include <math.h>

#include "bridge-art.h"
#include "bridge-descriptions.h"
#include "bridge-widgets.h"

struct _BridgePane {
  GtkButton parent_instance;

  BridgeCell cell;
  BridgePaneState state;
  char *context;
};

G_DEFINE_FINAL_TYPE (BridgePane, bridge_pane, GTK_TYPE_BUTTON)

/* The parts of pane.svg. Only the ground stretches. With none, a pane is glass that may glow. */
static const struct {
  const char *ground;
  const char *symbol;
} parts[] = {
  [BRIDGE_PANE_KNOWN] = { .symbol = ".known" },
  [BRIDGE_PANE_NEXT_KNOWN] = { .symbol = ".known" },
  [BRIDGE_PANE_HELD] = { ".held-ground", ".ring" },
  [BRIDGE_PANE_BROKE] = { ".hole", ".cross" },
  [BRIDGE_PANE_LIT] = { .ground = ".lit" },
};

static void
update_name (BridgePane *self)
{
  char *name = bridge_join_phrases (bridge_describe_pane (self->cell, self->state.look), "\n",
                                    g_strdup (self->state.remark));
  g_autofree char *in_context = bridge_join_phrases (name, "\n", g_strdup (self->context));

  bridge_widget_set_name (GTK_WIDGET (self), in_context);
}

/*
 * Every pane takes a click, if only to say why not. A screen reader would speak the new name of the
 * pane that was passed by, before the news of the move, so that waits until the focus has left it.
 */
static void
show (BridgePane *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean glows = self->state.glows;

  if (self->state.look != BRIDGE_PANE_GLASS || glows || !gtk_widget_is_focus (widget))
    update_name (self);
  gtk_widget_set_focusable (widget, glows);
  bridge_widget_set_class (widget, "inviting", glows);
  gtk_widget_set_cursor_from_name (widget, glows ? "pointer" : NULL);
  gtk_widget_queue_draw (widget);
}

void
bridge_pane_set_state (BridgePane *self, BridgePaneState state)
{
  const BridgePaneState earlier = self->state;

  self->state = state;
  if (state.look != earlier.look || state.glows != earlier.glows || state.remark != earlier.remark)
    show (self);
}

BridgePaneState
bridge_pane_get_state (const BridgePane *self)
{
  return self->state;
}

BridgeCell
bridge_pane_get_cell (const BridgePane *self)
{
  return self->cell;
}

void
bridge_pane_take_context (BridgePane *self, char *context)
{
  g_free (self->context);
  self->context = context;
  update_name (self);
}

static void
draw_parts (const BridgeCanvas *canvas, const char *selector, graphene_rect_t bounds)
{
  if (selector != NULL)
    bridge_art_draw (canvas, &(BridgeArt){ "pane", .parts = selector }, bounds);
}

static void
bridge_pane_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BridgePaneState *state = &BRIDGE_PANE (widget)->state;
  const char *glass = state->glows ? ".next" : ".glass";
  const char *ground = parts[state->look].ground != NULL ? parts[state->look].ground : glass;
  const BridgeCanvas canvas = { widget, snapshot };
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);

  draw_parts (&canvas, ground, GRAPHENE_RECT_INIT (0, 0, width, height));
  draw_parts (&canvas, parts[state->look].symbol,
              GRAPHENE_RECT_INIT (0, roundf ((height - width) / 2), width, width));
}

/* Tab may come from a part of the deck that is far away. */
static gboolean
bridge_pane_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (!GTK_WIDGET_CLASS (bridge_pane_parent_class)->focus (widget, direction))
    return FALSE;

  gtk_widget_activate_action (widget, "board.reveal", NULL);
  return TRUE;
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

  if (bridge_pane_look_is_next (self->state.look) &&
      g_str_equal (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), "play.choose"))
    gtk_widget_activate_action (GTK_WIDGET (button), "play.move", "s", side);
  else
    g_signal_emit_by_name (button, "clicked");
}

static void
bridge_pane_finalize (GObject *object)
{
  g_free (BRIDGE_PANE (object)->context);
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
bridge_pane_init (BridgePane *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (update_name), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  bridge_art_follow_style (GTK_WIDGET (self));
}

GtkWidget *
bridge_pane_new (BridgeCell cell, const char *action)
{
  BridgePane *self = g_object_new (BRIDGE_TYPE_PANE, "focus-on-click", FALSE, NULL);

  self->cell = cell;
  show (self);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "(uu)", cell.step, cell.side);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action);
  return GTK_WIDGET (self);
}
