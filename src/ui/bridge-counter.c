/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-counter.h"

#include "bridge-descriptions.h"
#include "bridge-labels.h"
#include "config.h"

struct _BridgeCounter {
  GtkBox parent_instance;

  GtkLabel *attempt;
  GtkLabel *progress;
  GtkLabel *aside;

  BridgeSession *session; /* outlives the game */
  GBindingGroup *game_bindings;
};

G_DEFINE_FINAL_TYPE (BridgeCounter, bridge_counter, GTK_TYPE_BOX)

/* Signature dictated by GBindingTransformFunc. */
static gboolean
attempts_to_text (GBinding *binding, const GValue *attempts, GValue *text, gpointer data)
{
  g_value_take_string (text, bridge_describe_attempt (g_value_get_uint (attempts)));
  return TRUE;
}

static void
show_progress (BridgeCounter *self, const BridgeGame *game)
{
  bridge_label_take_text (self->progress, bridge_describe_progress (game));
  bridge_label_take_text (self->aside,
                          bridge_describe_stakes (bridge_session_get_round (self->session)));
}

void
bridge_counter_show_game (BridgeCounter *self, const BridgeSuspense *suspense)
{
  BridgeGame *game = bridge_suspense_get_game (suspense);

  g_binding_group_set_source (self->game_bindings, game);
  self->session = bridge_suspense_get_session (suspense);
  g_signal_connect_object (game, "changed", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "shown", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  show_progress (self, game);
}

static void
bridge_counter_dispose (GObject *object)
{
  g_clear_object (&BRIDGE_COUNTER (object)->game_bindings);
  G_OBJECT_CLASS (bridge_counter_parent_class)->dispose (object);
}

static void
bridge_counter_class_init (BridgeCounterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_counter_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/bridge-counter.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeCounter, attempt);
  gtk_widget_class_bind_template_child (widget_class, BridgeCounter, progress);
  gtk_widget_class_bind_template_child (widget_class, BridgeCounter, aside);
}

static void
bridge_counter_init (BridgeCounter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->game_bindings = g_binding_group_new ();
  g_binding_group_bind_full (self->game_bindings, "attempts", self->attempt, "label",
                             G_BINDING_SYNC_CREATE, attempts_to_text, NULL, NULL, NULL);
}
