/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sounds.h"

#include "bridge-later.h"
#include "bridge-player.h"
#include "bridge-timing.h"
#include "bridge-widgets.h"

struct _BridgeSounds {
  GObject parent_instance;

  BridgePresenter *presenter;
  GSettings *settings;
  BridgePlayer *player; /* NULL while sound is off */
  const char *next;     /* belongs to a later moment of the motion */
  guint next_timeout;
};

G_DEFINE_FINAL_TYPE (BridgeSounds, bridge_sounds, G_TYPE_OBJECT)

static const char *const sounds[] = { "upper", "lower", "creak",    "glass", "splash", "error",
                                      "stage", "win",   "flawless", "cue",   NULL };

static const char *const fanfares[] = {
  [BRIDGE_TRIUMPH_STAGE] = "stage",
  [BRIDGE_TRIUMPH_WIN] = "win",
  [BRIDGE_TRIUMPH_FLAWLESS] = "flawless",
  [BRIDGE_TRIUMPH_MILESTONE] = "flawless",
};

static void
play (BridgeSounds *self, const char *sound)
{
  if (self->player != NULL)
    bridge_player_play (self->player, sound);
}

static void
cancel_next (BridgeSounds *self)
{
  g_clear_handle_id (&self->next_timeout, g_source_remove);
}

static void
play_next (gpointer data)
{
  BridgeSounds *self = data;

  self->next_timeout = 0;
  play (self, self->next);
}

static void
play_later (BridgeSounds *self, const char *sound, guint milliseconds)
{
  cancel_next (self);
  self->next = sound;
  self->next_timeout = g_timeout_add_once (milliseconds, play_next, self);
}

static void
play_note (BridgeSounds *self, BridgeSide side)
{
  play (self, side == BRIDGE_SIDE_UP ? "upper" : "lower");
}

static void
creak (BridgeSounds *self)
{
  play_later (self, "creak", BRIDGE_LANDED_MS);
}

static void
ring_held (BridgeSounds *self)
{
  const BridgeMap *map = bridge_game_get_map (bridge_presenter_get_game (self->presenter));

  cancel_next (self);
  play_note (self, bridge_map_get_last_cell (map).side);
}

static void
ring_lit (BridgeSounds *self)
{
  BridgeCell lit;

  if (bridge_game_get_lit (bridge_presenter_get_game (self->presenter), &lit))
    play_note (self, lit.side);
}

static void
ring_cue (BridgeSounds *self)
{
  play (self, "cue");
}

static void
shatter (BridgeSounds *self)
{
  cancel_next (self);
  play (self, "glass");
  if (bridge_allows_motion ())
    play_later (self, "splash", BRIDGE_SPLASHED_MS);
}

static void
celebrate (BridgeSounds *self)
{
  play_later (self,
              fanfares[bridge_round_get_triumph (bridge_presenter_get_round (self->presenter))],
              bridge_allows_motion () ? BRIDGE_ON_BANK_MS : 0);
}

static void (*const answers[BRIDGE_N_EVENTS]) (BridgeSounds *self) = {
  [BRIDGE_EVENT_BEGAN] = cancel_next,   [BRIDGE_EVENT_LIT] = ring_lit,
  [BRIDGE_EVENT_LEAPT] = creak,         [BRIDGE_EVENT_HELD] = ring_held,
  [BRIDGE_EVENT_FELL] = shatter,        [BRIDGE_EVENT_WON] = celebrate,
  [BRIDGE_EVENT_RETRIED] = cancel_next, [BRIDGE_EVENT_CUED] = ring_cue,
};

static void
on_happened (BridgeSounds *self, BridgeEvent event)
{
  if (answers[event] != NULL)
    answers[event](self);
}

void
bridge_sounds_play_error (BridgeSounds *self)
{
  play (self, "error");
}

static gboolean
follow_setting (gpointer data)
{
  BridgeSounds *self = data;

  if (!g_settings_get_boolean (self->settings, "sound"))
    g_clear_pointer (&self->player, bridge_player_free);
  else if (self->player == NULL)
    self->player = bridge_player_new (sounds);
  return G_SOURCE_REMOVE;
}

static void
on_first_frame (BridgeSounds *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_data (clock, self);
  g_signal_connect_object (self->settings, "changed::sound", G_CALLBACK (follow_setting), self,
                           G_CONNECT_SWAPPED);
  bridge_call_later (0, follow_setting, self);
}

static void
on_window_mapped (BridgeSounds *self, GtkWidget *window)
{
  g_signal_handlers_disconnect_by_data (window, self);
  g_signal_connect_object (gtk_widget_get_frame_clock (window), "paint",
                           G_CALLBACK (on_first_frame), self, G_CONNECT_SWAPPED);
}

static void
bridge_sounds_dispose (GObject *object)
{
  BridgeSounds *self = BRIDGE_SOUNDS (object);

  cancel_next (self);
  g_clear_pointer (&self->player, bridge_player_free);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (bridge_sounds_parent_class)->dispose (object);
}

static void
bridge_sounds_class_init (BridgeSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_sounds_dispose;
}

static void
bridge_sounds_init (BridgeSounds *self)
{
}

BridgeSounds *
bridge_sounds_new (BridgePresenter *presenter, GSettings *settings, GtkWidget *window)
{
  BridgeSounds *self = g_object_new (BRIDGE_TYPE_SOUNDS, NULL);

  self->presenter = presenter;
  self->settings = g_object_ref (settings);
  g_signal_connect_object (presenter, "happened", G_CALLBACK (on_happened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "map", G_CALLBACK (on_window_mapped), self, G_CONNECT_SWAPPED);
  return self;
}
