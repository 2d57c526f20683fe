/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-particles.h"

#include <math.h>

enum {
  N_SHARDS = 12,
  N_CONFETTI = 44
};

/* Speeds and gravity are in cells over the whole burst. */
typedef struct {
  graphene_point_t origin;
  graphene_point_t drift;
  float spread;
  float gravity;
  float progress;
} Burst;

/* Like a sunflower's seeds: evenly spread, with no pattern to see and nothing to store. */
static graphene_point_t
scatter (guint index, guint count)
{
  const float golden_angle = 2.39996F;
  const float radius = sqrtf (((float) index + 0.5F) / (float) count);

  return GRAPHENE_POINT_INIT (radius * cosf (golden_angle * (float) index),
                              radius * sinf (golden_angle * (float) index));
}

static BridgeSprite
throw_piece (const Burst *burst, graphene_point_t direction)
{
  const float time = burst->progress;
  const float reach = 0.35F + burst->spread * time;

  return (BridgeSprite){
    .place.x = burst->origin.x + direction.x * reach + burst->drift.x * time,
    .place.y =
        burst->origin.y + direction.y * reach + (burst->drift.y + burst->gravity * time) * time,
    .angle = 400 * direction.y + 500 * direction.x * time,
    .fade = MAX (0, 4 * time - 3),
  };
}

void
bridge_particles_draw_shards (const BridgeStage *stage, graphene_point_t place, float progress)
{
  const Burst burst = { place, { 0, -0.2F }, .spread = 0.6F, .gravity = 2, .progress = progress };

  for (guint i = 0; i < N_SHARDS; i++) {
    BridgeSprite shard = throw_piece (&burst, scatter (i, N_SHARDS));

    shard.art = (BridgeArt){ "pieces", "shard", .view = { { -20, -20 }, { 40, 40 } } };
    shard.shrink = 0.2F * (float) (i % 3);
    bridge_sprite_draw (&shard, stage);
  }
}

static Burst
toss_from_hands (graphene_point_t feet, float progress)
{
  return (Burst){
    .origin = { feet.x, feet.y - 0.8F },
    .drift = { -1.2F, -4.6F },
    .spread = 2.2F,
    .gravity = 4,
    .progress = progress,
  };
}

void
bridge_particles_draw_confetti (const BridgeStage *stage, graphene_point_t place, float progress)
{
  static const char *const colors[] = { "gold", "pink", "mint", "white" };
  const Burst burst = toss_from_hands (place, progress);

  for (guint i = 0; progress > 0 && i < N_CONFETTI; i++) {
    BridgeSprite piece = throw_piece (&burst, scatter (i, N_CONFETTI));

    piece.art = (BridgeArt){ "pieces", colors[i % G_N_ELEMENTS (colors)],
                             .view = { { -10, -10 }, { 20, 20 } } };
    bridge_sprite_draw (&piece, stage);
  }
}
