/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sounds.h"

#include "bridge-compat.h"
#include "bridge-later.h"
#include "bridge-player.h"
#include "bridge-timing.h"

struct _BridgeSounds {
  GObject parent_instance;

  BridgeSuspense *suspense;
  GSettings *settings;
  GSignalGroup *game_signals;
  BridgePlayer *player; /* NULL while sound is off */
  const char *next;     /* belongs to a later moment of the motion */
  guint next_timeout;
};

G_DEFINE_FINAL_TYPE (BridgeSounds, bridge_sounds, G_TYPE_OBJECT)

static const char *const sounds[] = { "upper", "lower", "creak", "glass",    "splash",
                                      "error", "stage", "win",   "flawless", NULL };

static const char *const fanfares[] = {
  [BRIDGE_TRIUMPH_STAGE] = "stage",
  [BRIDGE_TRIUMPH_WIN] = "win",
  [BRIDGE_TRIUMPH_FLAWLESS] = "flawless",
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
on_leapt (BridgeSounds *self)
{
  play_later (self, "creak", BRIDGE_LANDED_MS);
}

static void
on_held (BridgeSounds *self, const BridgeGame *game)
{
  cancel_next (self);
  play_note (self, bridge_result_get_last_cell (bridge_game_get_result (game)).side);
}

static void
on_shown (BridgeSounds *self, const BridgeGame *game)
{
  BridgeCell lit;

  if (bridge_game_get_lit (game, &lit))
    play_note (self, lit.side);
}

static void
on_fell (BridgeSounds *self)
{
  cancel_next (self);
  play (self, "glass");
  if (bridge_compat_allows_motion ())
    play_later (self, "splash", BRIDGE_SPLASHED_MS);
}

static void
on_won (BridgeSounds *self)
{
  play_later (self, fanfares[bridge_suspense_get_triumph (self->suspense)],
              bridge_compat_allows_motion () ? BRIDGE_ON_BANK_MS : 0);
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
  g_clear_object (&self->game_signals);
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

static void
follow_game (BridgeSounds *self)
{
  self->game_signals = bridge_suspense_follow (self->suspense);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (cancel_next), self);
  g_signal_group_connect_swapped (self->game_signals, "held", G_CALLBACK (on_held), self);
  g_signal_group_connect_swapped (self->game_signals, "shown", G_CALLBACK (on_shown), self);
  g_signal_group_connect_swapped (self->game_signals, "fell", G_CALLBACK (on_fell), self);
  g_signal_group_connect_swapped (self->game_signals, "won", G_CALLBACK (on_won), self);
  g_signal_group_connect_swapped (self->game_signals, "retried", G_CALLBACK (cancel_next), self);
  g_signal_connect_object (self->suspense, "leapt", G_CALLBACK (on_leapt), self, G_CONNECT_SWAPPED);
}

BridgeSounds *
bridge_sounds_new (BridgeSuspense *suspense, GSettings *settings, GtkWidget *window)
{
  BridgeSounds *self = g_object_new (BRIDGE_TYPE_SOUNDS, NULL);

  self->suspense = suspense;
  self->settings = g_object_ref (settings);
  follow_game (self);
  g_signal_connect_object (window, "map", G_CALLBACK (on_window_mapped), self, G_CONNECT_SWAPPED);
  return self;
}
