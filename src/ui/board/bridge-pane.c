/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pane.h"

#include <math.h>

#include "bridge-art.h"
#include "bridge-descriptions.h"
#include "bridge-later.h"
#include "bridge-speech.h"
#include "bridge-widgets.h"

struct _BridgePane {
  GtkButton parent_instance;

  BridgeCell cell;
  BridgePaneState state;
  char *news; /* the first words of its name, while it has the focus */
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
  const char *remark = self->state.remark;
  const gboolean is_told =
      remark != NULL && self->news != NULL && g_str_has_prefix (self->news, remark);
  char *own = bridge_join_phrases (bridge_describe_pane (self->cell, self->state.look), "\n",
                                   is_told ? NULL : g_strdup (remark));
  g_autofree char *name = bridge_join_phrases (g_strdup (self->news), "\n", own);

  bridge_widget_set_name (GTK_WIDGET (self), name);
}

static void
on_lead (GtkWidget *widget, const char *action, GVariant *news)
{
  g_free (BRIDGE_PANE (widget)->news);
  BRIDGE_PANE (widget)->news = g_variant_dup_string (news, NULL);
  update_name (BRIDGE_PANE (widget));
}

static gboolean
forget_news (gpointer self)
{
  if (!gtk_widget_has_focus (self)) {
    g_clear_pointer (&BRIDGE_PANE (self)->news, g_free);
    update_name (self);
  }
  return G_SOURCE_REMOVE;
}

/* The focus may come straight back. */
static void
on_leave (BridgePane *self)
{
  bridge_call_later (0, forget_news, self);
}

static gboolean
rename_now (gpointer self)
{
  update_name (self);
  return G_SOURCE_REMOVE;
}

/*
 * A screen reader speaks a new name of the focus at once. So one that is still in play waits for
 * news to lead it, and one that is not waits until the focus has left.
 */
static void
renew_name (BridgePane *self)
{
  g_clear_pointer (&self->news, g_free);
  if (!gtk_widget_has_focus (GTK_WIDGET (self))) {
    update_name (self);
  } else if (self->state.glows) {
    bridge_speech_expect_new_name ();
    bridge_call_later (0, rename_now, self);
  }
}

/* Every pane takes a click, if only to say why not. */
static void
show (BridgePane *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean glows = self->state.glows;

  renew_name (self);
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
  g_free (BRIDGE_PANE (object)->news);
  G_OBJECT_CLASS (bridge_pane_parent_class)->finalize (object);
}

static void
bridge_pane_class_init (BridgePaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_pane_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = bridge_pane_snapshot;
  GTK_WIDGET_CLASS (klass)->focus = bridge_pane_focus;
  GTK_BUTTON_CLASS (klass)->activate = bridge_pane_activate;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "speech.lead", "s", on_lead);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pane");
}

static void
bridge_pane_init (BridgePane *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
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
