/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-counter.h"

#include "bridge-descriptions.h"
#include "bridge-labels.h"
#include "bridge-widgets.h"
#include "config.h"

struct _BridgeCounter {
  BridgeFollower parent_instance;
};

G_DEFINE_FINAL_TYPE (BridgeCounter, bridge_counter, BRIDGE_TYPE_FOLLOWER)

/* It lights up when it is the player's turn in a run, and at a milestone. */
static void
update (BridgeFollower *self, BridgePresenter *presenter)
{
  const BridgeGame *game = bridge_presenter_get_game (presenter);

  bridge_widget_set_class (
      GTK_WIDGET (self), "cheering",
      game != NULL &&
          (bridge_is_players_turn (game) ||
           bridge_round_name_milestone (bridge_presenter_get_round (presenter), game) != NULL));
}

static void
bridge_counter_class_init (BridgeCounterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BRIDGE_FOLLOWER_CLASS (klass)->changed = update;
  widget_class->snapshot = bridge_widget_snapshot_whole;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/play/bridge-counter.ui");
  gtk_widget_class_bind_template_callback (widget_class, bridge_has_text);
}

static void
bridge_counter_init (BridgeCounter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
