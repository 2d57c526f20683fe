/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-motion.h"

#include "bridge-particles.h"
#include "bridge-walker.h"

enum {
  SHARDS_GONE_MS = 600,
  CONFETTI_MS = 770,
  CONFETTI_PAUSE_MS = 275,
};

static gboolean
has_shattered (const BridgeMotion *self)
{
  return self->kind == BRIDGE_MOTION_FALL && self->elapsed >= BRIDGE_SHATTERED_MS;
}

gboolean
bridge_motion_draws_pane (const BridgeMotion *self)
{
  return self->kind == BRIDGE_MOTION_TREMBLE ||
         (self->kind == BRIDGE_MOTION_FALL && !has_shattered (self));
}

void
bridge_motion_draw_below (const BridgeMotion *self, const BridgeStage *stage)
{
  const BridgeSprite walker = bridge_walker_get_sprite (self, &stage->geometry);
  const double end = bridge_motion_get_duration (BRIDGE_MOTION_FALL);

  if (!has_shattered (self))
    return;
  bridge_sprite_draw (&walker, stage);
  bridge_particles_draw_splash (stage, bridge_walker_get_water (self, &stage->geometry),
                                bridge_motion_get_phase (self, BRIDGE_SPLASHED_MS, end));
}

static void
draw_pane (const BridgeMotion *self, const BridgeStage *stage)
{
  const gboolean cracked = self->kind == BRIDGE_MOTION_FALL;
  const float shake = cracked ? 0 : bridge_walker_get_shake (self);
  const BridgeSprite pane = { { "pane", .parts = cracked ? ".cracked" : ".glass" },
                              .place = { self->pane.x + shake, self->pane.y },
                              .angle = 40 * shake,
                              .stretched = TRUE };

  bridge_sprite_draw (&pane, stage);
}

/* One burst from the walker's hands. A flawless crossing gets more, all along the sky. */
static void
draw_confetti (const BridgeMotion *self, const BridgeStage *stage)
{
  const guint bursts = self->kind == BRIDGE_MOTION_JUBILATE ? 3 : 1;
  graphene_point_t place = bridge_walker_get_goal (self);

  for (guint i = 0; i < bursts; i++) {
    const double start = BRIDGE_ON_BANK_MS + i * CONFETTI_PAUSE_MS;

    bridge_particles_draw_confetti (stage, place,
                                    bridge_motion_get_phase (self, start, start + CONFETTI_MS));
    place.x -= MIN (2.5F, (float) stage->geometry.length / 3);
  }
}

void
bridge_motion_draw_above (const BridgeMotion *self, const BridgeStage *stage)
{
  const BridgeSprite walker = bridge_walker_get_sprite (self, &stage->geometry);

  if (bridge_motion_draws_pane (self))
    draw_pane (self, stage);
  if (has_shattered (self))
    bridge_particles_draw_shards (
        stage, self->pane, bridge_motion_get_phase (self, BRIDGE_SHATTERED_MS, SHARDS_GONE_MS));
  else
    bridge_sprite_draw (&walker, stage);
  if (self->kind == BRIDGE_MOTION_CHEER || self->kind == BRIDGE_MOTION_JUBILATE)
    draw_confetti (self, stage);
}
