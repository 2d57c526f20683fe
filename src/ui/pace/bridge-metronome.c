/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-metronome.h"

enum {
  LEAD_IN_MS = 1000,
  LIT_MS = 600,
  FLOURISH_MS = 1000,
};

struct _BridgeMetronome {
  GObject parent_instance;

  BridgeSession *session;
  GSignalGroup *game_signals;
  gboolean paused;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (BridgeMetronome, bridge_metronome, G_TYPE_OBJECT)

static void
beat (gpointer data)
{
  BridgeMetronome *self = data;
  const BridgeRound *round = bridge_session_get_round (self->session);

  self->timeout = 0;
  if (!bridge_game_show_next (bridge_round_get_game (round)))
    bridge_run_go_on (bridge_round_get_run (round), NULL);
}

static guint
measure_beat (const BridgeGame *game)
{
  BridgeCell lit;

  if (!bridge_game_is_showing (game))
    return FLOURISH_MS;
  return bridge_game_get_lit (game, &lit) ? LIT_MS : LEAD_IN_MS;
}

static void
schedule (BridgeMetronome *self)
{
  const BridgeRound *round = bridge_session_get_round (self->session);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (!self->paused && round != NULL && bridge_round_is_interlude (round))
    self->timeout = g_timeout_add_once (measure_beat (bridge_round_get_game (round)), beat, self);
}

void
bridge_metronome_set_paused (BridgeMetronome *self, gboolean paused)
{
  if (self->paused == paused)
    return;
  self->paused = paused;
  schedule (self);
}

static void
bridge_metronome_dispose (GObject *object)
{
  g_clear_handle_id (&BRIDGE_METRONOME (object)->timeout, g_source_remove);
  g_clear_object (&BRIDGE_METRONOME (object)->game_signals);
  G_OBJECT_CLASS (bridge_metronome_parent_class)->dispose (object);
}

static void
bridge_metronome_class_init (BridgeMetronomeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_metronome_dispose;
}

static void
bridge_metronome_init (BridgeMetronome *self)
{
  self->paused = TRUE;
  self->game_signals = g_signal_group_new (BRIDGE_TYPE_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (schedule), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (schedule), self);
  g_signal_group_connect_swapped (self->game_signals, "shown", G_CALLBACK (schedule), self);
}

BridgeMetronome *
bridge_metronome_new (BridgeSession *session)
{
  BridgeMetronome *self = g_object_new (BRIDGE_TYPE_METRONOME, NULL);

  self->session = session;
  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  return self;
}
