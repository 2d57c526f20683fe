/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-motion.h"

#include <adwaita.h>
#include <math.h>

#include "bridge-particles.h"

/* Milliseconds from the move. A fall is over well before its dialog is due, at 700. */
enum {
  LANDED = 160,
  SHATTERED = 230,
  FALLEN = 430,
  ON_BANK = 360,
  CELEBRATED = 1150,
};

static const graphene_point_t START = { -0.62F, 1.3F };
static const float FEET_BELOW_MIDDLE = 0.2F;
static const float HOP_HEIGHT = 0.4F;

guint
bridge_motion_get_duration (const BridgeGame *game)
{
  static const guint durations[] = {
    [BRIDGE_STATE_CROSSING] = LANDED,
    [BRIDGE_STATE_FALLEN] = FALLEN,
    [BRIDGE_STATE_WON] = CELEBRATED,
    [BRIDGE_STATE_GAVE_UP] = 0,
  };

  return durations[bridge_game_get_state (game)];
}

/* From 0 at @start to 1 at @end. */
static float
phase (const BridgeMotion *self, double start, double end)
{
  return (float) CLAMP ((self->elapsed - start) / (end - start), 0, 1);
}

static BridgeSprite
pose (const char *variant, graphene_point_t feet)
{
  return (BridgeSprite){ { "walker", variant, .view = { { -45, -105 }, { 90, 115 } } },
                         .place = feet };
}

static BridgeSprite
hop (graphene_point_t from, graphene_point_t to, float progress)
{
  const float arc = 4 * progress * (1 - progress);
  BridgeSprite walker = pose (progress < 1 ? "hopping" : "standing", to);

  graphene_point_interpolate (&from, &to, progress, &walker.place);
  walker.place.y -= HOP_HEIGHT * arc;
  walker.angle = 10 * arc;
  return walker;
}

static graphene_point_t
get_last_pane (const BridgeMotion *self)
{
  return bridge_place_of_cell (bridge_result_get_last_cell (bridge_game_get_result (self->game)));
}

static graphene_point_t
get_foothold (const BridgeMotion *self)
{
  const graphene_point_t pane = get_last_pane (self);

  return GRAPHENE_POINT_INIT (pane.x, pane.y + FEET_BELOW_MIDDLE);
}

static graphene_point_t
get_goal (const BridgeMotion *self)
{
  return GRAPHENE_POINT_INIT ((float) bridge_game_get_length (self->game) - START.x,
                              START.y + 0.25F);
}

static BridgeSprite
enter (const BridgeMotion *self)
{
  const float progress = phase (self, 0, LANDED);
  BridgeSprite walker = hop (GRAPHENE_POINT_INIT (START.x - 0.6F, START.y), START, progress);

  walker.fade = 1 - progress;
  return walker;
}

static BridgeSprite
plunge (const BridgeMotion *self)
{
  const float progress = phase (self, SHATTERED, FALLEN);
  const float drop = (float) adw_easing_ease (ADW_EASE_IN_QUAD, progress);
  BridgeSprite walker = pose ("falling", get_foothold (self));

  walker.place.y += 0.8F * progress + 2.4F * drop;
  walker.angle = -50 * progress;
  walker.shrink = 0.5F * progress;
  walker.fade = phase (self, FALLEN - 60, FALLEN);
  return walker;
}

static BridgeSprite
celebrate (const BridgeMotion *self)
{
  const float progress = phase (self, ON_BANK, CELEBRATED);
  BridgeSprite walker = pose ("cheering", get_goal (self));

  if (self->elapsed < ON_BANK)
    return hop (get_foothold (self), get_goal (self), phase (self, LANDED, ON_BANK));

  walker.place.y -= HOP_HEIGHT * fabsf (sinf (progress * 2 * (float) G_PI));
  return walker;
}

BridgeSprite
bridge_motion_get_walker (const BridgeMotion *self)
{
  const BridgeState state = bridge_game_get_state (self->game);

  if (bridge_game_get_result (self->game)->n_steps == 0)
    return enter (self);
  if (state == BRIDGE_STATE_CROSSING || self->elapsed < LANDED)
    return hop (self->from, get_foothold (self), phase (self, 0, LANDED));
  return state == BRIDGE_STATE_WON ? celebrate (self) : plunge (self);
}

gboolean
bridge_motion_has_shattered (const BridgeMotion *self)
{
  return bridge_game_get_result (self->game)->fell && self->elapsed >= SHATTERED;
}

void
bridge_motion_draw_below (const BridgeMotion *self, const BridgeStage *stage)
{
  const BridgeSprite walker = bridge_motion_get_walker (self);

  if (bridge_motion_has_shattered (self))
    bridge_sprite_draw (&walker, stage);
}

/* Stands in for the pane, which is hidden until it shatters. */
static void
draw_doomed_pane (const BridgeMotion *self, const BridgeStage *stage)
{
  const BridgeSprite pane = {
    { "pane", self->elapsed < LANDED ? "glass" : "cracked",
      .view = { { -50, -50 }, { 100, 100 } } },
    .place = get_last_pane (self),
  };

  bridge_sprite_draw (&pane, stage);
}

void
bridge_motion_draw_above (const BridgeMotion *self, const BridgeStage *stage)
{
  const BridgeSprite walker = bridge_motion_get_walker (self);

  if (bridge_motion_has_shattered (self)) {
    bridge_particles_draw_shards (stage, get_last_pane (self), phase (self, SHATTERED, FALLEN));
    return;
  }
  if (bridge_game_get_result (self->game)->fell)
    draw_doomed_pane (self, stage);
  bridge_sprite_draw (&walker, stage);
  if (bridge_game_get_state (self->game) == BRIDGE_STATE_WON)
    bridge_particles_draw_confetti (stage, get_goal (self), phase (self, ON_BANK, CELEBRATED));
}
