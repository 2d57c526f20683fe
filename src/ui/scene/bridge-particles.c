/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-particles.h"

#include <math.h>

/* Speeds and gravity are in cells over the whole burst. */
typedef struct {
  guint count;
  const char *parts[4]; /* of pieces.svg, taken in turn */
  graphene_point_t drift;
  float spread;
  float gravity;
} Burst;

typedef struct {
  graphene_point_t place;
  float progress;
} Moment;

static const Burst SHARDS = { 12, { ".shard" }, { 0, -0.2F }, .spread = 0.6F, .gravity = 2 };
static const Burst DROPS = { 16, { ".drop" }, { 0, -2.8F }, .spread = 0.5F, .gravity = 2.7F };
static const Burst CONFETTI = {
  44, { ".gold", ".pink", ".mint", ".white" }, { -1.2F, -4.6F }, .spread = 2.2F, .gravity = 4
};

/* Like a sunflower's seeds: evenly spread, with no pattern to see and nothing to store. */
static graphene_point_t
scatter (guint index, guint count)
{
  const float golden_angle = 2.39996F;
  const float radius = sqrtf (((float) index + 0.5F) / (float) count);

  return GRAPHENE_POINT_INIT (radius * cosf (golden_angle * (float) index),
                              radius * sinf (golden_angle * (float) index));
}

/* One piece, for a burst from the origin. */
static BridgeSprite
throw_piece (const Burst *burst, guint index, float time)
{
  const graphene_point_t direction = scatter (index, burst->count);
  const float reach = 0.35F + burst->spread * time;

  return (BridgeSprite){
    .art = { "pieces", .parts = burst->parts[burst->parts[1] != NULL ? index % 4 : 0] },
    .place.x = direction.x * reach + burst->drift.x * time,
    .place.y = direction.y * reach + (burst->drift.y + burst->gravity * time) * time,
    .angle = 400 * direction.y + 500 * direction.x * time,
    .shrink = 0.15F * (float) (index % 3),
    .fade = MAX (0, 4 * time - 3),
  };
}

static void
draw_burst (const BridgeStage *stage, const Burst *burst, Moment moment)
{
  for (guint i = 0; moment.progress > 0 && i < burst->count; i++) {
    BridgeSprite piece = throw_piece (burst, i, moment.progress);

    piece.place.x += moment.place.x;
    piece.place.y += moment.place.y;
    bridge_sprite_draw (&piece, stage);
  }
}

void
bridge_particles_draw_shards (const BridgeStage *stage, graphene_point_t place, float progress)
{
  draw_burst (stage, &SHARDS, (Moment){ place, progress });
}

void
bridge_particles_draw_splash (const BridgeStage *stage, graphene_point_t place, float progress)
{
  const BridgeSprite ripple = { { .name = "ripple" },
                                place,
                                .shrink = 0.6F * (1 - sqrtf (progress)),
                                .fade = progress * progress };

  if (progress > 0)
    bridge_sprite_draw (&ripple, stage);
  draw_burst (stage, &DROPS, (Moment){ place, progress });
}

/* From the hands of a walker whose feet are at @place. */
void
bridge_particles_draw_confetti (const BridgeStage *stage, graphene_point_t place, float progress)
{
  draw_burst (stage, &CONFETTI, (Moment){ { place.x, place.y - 0.8F }, progress });
}
