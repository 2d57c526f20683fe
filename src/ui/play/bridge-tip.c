/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-tip.h"

#include <glib/gi18n.h>

#include "bridge-settings.h"

/* One drag then saves three clicks. */
enum {
  WORTH_A_SWEEP = 4
};

struct _BridgeTip {
  BridgeFollower parent_instance;

  GtkLabel *label;
  GSettings *settings;
  gboolean awaits_heed;
};

G_DEFINE_FINAL_TYPE (BridgeTip, bridge_tip, BRIDGE_TYPE_FOLLOWER)

/* Tip n needs n falls to make sense. */
static const char *const tips[] = {
  N_ ("Pick a glowing pane. Only one holds!"),
  N_ ("Same bridge! Follow the path you found."),
};

static const char *
choose_first_steps (const BridgeTip *self, const BridgeGame *game)
{
  const guint next = g_settings_get_uint (self->settings, "hints-heeded");
  const gboolean fits = next < G_N_ELEMENTS (tips) && bridge_game_get_map (game)->n_steps == 0 &&
                        (next > 0) == (bridge_game_get_attempts (game) > 1);

  return fits ? _ (tips[next]) : NULL;
}

static const char *
choose_sweep (const BridgeTip *self, const BridgeGame *game)
{
  if (bridge_game_get_known_steps (game) < WORTH_A_SWEEP ||
      g_settings_get_boolean (self->settings, "sweep-shown"))
    return NULL;

  g_settings_set_boolean (self->settings, "sweep-shown", TRUE);
  return _ ("Quicker: drag along the panes that you know, in one go.");
}

static gboolean
is_by_luck (const BridgeRound *round)
{
  return round != NULL && bridge_challenge_is_by_luck (bridge_round_get_challenge (round));
}

static void
offer (BridgeTip *self, BridgeEvent event, const BridgePresenter *presenter)
{
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const gboolean by_luck = is_by_luck (bridge_presenter_get_round (presenter));
  const char *text = by_luck && event == BRIDGE_EVENT_RETRIED ? choose_sweep (self, game) : NULL;

  self->awaits_heed = text == NULL;
  if (text == NULL && by_luck)
    text = choose_first_steps (self, game);
  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
heed (BridgeTip *self)
{
  if (self->awaits_heed && gtk_widget_get_visible (GTK_WIDGET (self)))
    g_settings_set_uint (self->settings, "hints-heeded",
                         g_settings_get_uint (self->settings, "hints-heeded") + 1);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_happened (BridgeFollower *follower, BridgeEvent event, BridgePresenter *presenter)
{
  if (event == BRIDGE_EVENT_BEGAN || event == BRIDGE_EVENT_RETRIED)
    offer (BRIDGE_TIP (follower), event, presenter);
  else
    heed (BRIDGE_TIP (follower));
}

static void
bridge_tip_finalize (GObject *object)
{
  g_object_unref (BRIDGE_TIP (object)->settings);
  G_OBJECT_CLASS (bridge_tip_parent_class)->finalize (object);
}

static void
bridge_tip_class_init (BridgeTipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_tip_finalize;
  BRIDGE_FOLLOWER_CLASS (klass)->happened = on_happened;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tip");
}

static void
bridge_tip_init (BridgeTip *self)
{
  self->settings = bridge_settings_new ();
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
  g_object_set (self, "can-target", FALSE, "visible", FALSE, NULL);
}
