/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pacer.h"

#include "bridge-compat.h"

/* Milliseconds from a crossing to whatever follows it. */
static const guint triumph_ms[] = {
  [BRIDGE_TRIUMPH_STAGE] = 0, /* no dialog follows */
  [BRIDGE_TRIUMPH_WIN] = 1150,
  [BRIDGE_TRIUMPH_FLAWLESS] = 1700,
  [BRIDGE_TRIUMPH_MILESTONE] = 0,
};

enum {
  WAIT_MS = 480, /* from a guess to its outcome */
  FALL_MS = 530, /* from a fall to its dialog */
};

BridgePhase
bridge_pacer_get_phase (const BridgePacer *self)
{
  const gboolean settling = bridge_timer_is_running (&self->settle);

  if (self->shown == NULL)
    return BRIDGE_PHASE_NONE;
  if (bridge_game_get_state (self->shown) == BRIDGE_STATE_FALLEN)
    return settling ? BRIDGE_PHASE_FALLING : BRIDGE_PHASE_FALLEN;
  if (bridge_game_is_over (self->shown) && bridge_round_is_over (self->round))
    return settling ? BRIDGE_PHASE_ENDING : BRIDGE_PHASE_OVER;
  if (!bridge_game_awaits_player (self->shown))
    return bridge_game_is_showing (self->shown) ? BRIDGE_PHASE_SHOWING : BRIDGE_PHASE_BETWEEN;

  return bridge_timer_is_running (&self->wait) ? BRIDGE_PHASE_WAITING : BRIDGE_PHASE_CROSSING;
}

static void
tell (BridgePacer *self, BridgeEvent event)
{
  self->happened (self->data, event);
}

static void
settle_after (BridgePacer *self, guint milliseconds)
{
  bridge_timer_start (&self->settle, bridge_compat_allows_motion () ? milliseconds : 0);
}

void
bridge_pacer_settle (BridgePacer *self)
{
  bridge_timer_stop (&self->settle);
  self->changed (self->data);
}

static void
show_move (BridgePacer *self, BridgeSide side)
{
  bridge_game_move (self->shown, side, NULL);

  const BridgeState state = bridge_game_get_state (self->shown);
  if (state == BRIDGE_STATE_FALLEN)
    settle_after (self, FALL_MS);
  else if (state == BRIDGE_STATE_WON)
    settle_after (self, triumph_ms[bridge_round_get_triumph (self->round)]);

  tell (self, state == BRIDGE_STATE_FALLEN ? BRIDGE_EVENT_FELL : BRIDGE_EVENT_HELD);
  if (state == BRIDGE_STATE_WON)
    tell (self, BRIDGE_EVENT_WON);
}

static void
end_wait (gpointer data)
{
  BridgePacer *self = data;

  bridge_timer_stop (&self->wait);
  show_move (self, self->guess.side);
}

void
bridge_pacer_reveal (BridgePacer *self)
{
  if (bridge_timer_is_running (&self->wait))
    end_wait (self);
}

static gboolean
is_guess (const BridgePacer *self, BridgeCell cell)
{
  return !bridge_game_is_known (self->shown, cell.step) &&
         !bridge_round_is_marked (self->round, cell);
}

static void
on_moved (BridgePacer *self)
{
  const BridgeCell cell = bridge_result_get_last_cell (bridge_game_get_result (self->real));

  bridge_pacer_reveal (self);
  if (!is_guess (self, cell) || !bridge_compat_allows_motion ()) {
    show_move (self, cell.side);
    return;
  }
  self->guess = cell;
  bridge_timer_start (&self->wait, WAIT_MS);
  tell (self, BRIDGE_EVENT_LEAPT);
}

static void
on_retried (BridgePacer *self)
{
  bridge_pacer_reveal (self);
  bridge_timer_stop (&self->settle);
  bridge_game_retry (self->shown, NULL);
  tell (self, BRIDGE_EVENT_RETRIED);
}

/* A fall that is still being shown is shown to its end. */
static void
on_gave_up (BridgePacer *self)
{
  bridge_pacer_reveal (self);
  bridge_game_quit (self->shown, NULL);
  tell (self, BRIDGE_EVENT_GAVE_UP);
}

static void
on_shown (BridgePacer *self)
{
  BridgeCell lit;

  if (bridge_game_is_showing (self->real) && !bridge_game_get_lit (self->real, &lit))
    bridge_game_show_again (self->shown);
  else
    bridge_game_show_next (self->shown);
  tell (self, bridge_game_is_showing (self->shown) ? BRIDGE_EVENT_LIT : BRIDGE_EVENT_CUED);
}

static void
let_go (BridgePacer *self)
{
  bridge_timer_stop (&self->wait);
  bridge_timer_stop (&self->settle);
  if (self->real != NULL)
    g_signal_handlers_disconnect_by_data (self->real, self);
  g_clear_object (&self->real);
  g_clear_object (&self->shown);
}

static void
take_game (BridgePacer *self, BridgeGame *real)
{
  self->real = g_object_ref (real);
  self->shown = bridge_game_copy (real);
  g_signal_connect_swapped (real, "held", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (real, "fell", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (real, "retried", G_CALLBACK (on_retried), self);
  g_signal_connect_swapped (real, "gave-up", G_CALLBACK (on_gave_up), self);
  g_signal_connect_swapped (real, "shown", G_CALLBACK (on_shown), self);
}

void
bridge_pacer_follow (BridgePacer *self, BridgeRound *round)
{
  let_go (self);
  g_set_object (&self->round, round);
  if (round != NULL)
    take_game (self, bridge_round_get_game (round));
}

void
bridge_pacer_init (BridgePacer *self, BridgeClock *clock)
{
  self->wait = (BridgeTimer){ clock, end_wait, .data = self };
  self->settle = (BridgeTimer){ clock, self->changed, .data = self->data };
}
