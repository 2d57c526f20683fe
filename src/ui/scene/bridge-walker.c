/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-walker.h"

#include <math.h>

static const graphene_point_t START = { -0.62F, 1.3F };
static const float FEET_BELOW_MIDDLE = 0.2F;
static const float HALF_WIDTH = 0.38F;
static const float HOP_HEIGHT = 0.4F;

enum {
  JUMP_MS = 380 /* for joy */
};

static BridgeSprite
pose (const char *parts, graphene_point_t feet)
{
  return (BridgeSprite){ { "walker", .parts = parts }, .place = feet };
}

static BridgeSprite
hop (graphene_point_t from, graphene_point_t to, float progress)
{
  const float arc = 4 * progress * (1 - progress) * MIN (1, 2 * fabsf (to.x - from.x));
  BridgeSprite walker = pose (progress < 1 ? ".hop" : ".stand", to);

  graphene_point_interpolate (&from, &to, progress, &walker.place);
  walker.place.y -= HOP_HEIGHT * arc;
  walker.angle = 10 * arc;
  return walker;
}

static graphene_point_t
get_foothold (const BridgeMotion *motion)
{
  return GRAPHENE_POINT_INIT (motion->pane.x, motion->pane.y + FEET_BELOW_MIDDLE);
}

graphene_point_t
bridge_walker_get_goal (const BridgeMotion *motion)
{
  return GRAPHENE_POINT_INIT (motion->pane.x + 0.5F - START.x, START.y + 0.25F);
}

/* The river is far below, so the way there leans towards the middle of the gorge. */
graphene_point_t
bridge_walker_get_water (const BridgeMotion *motion, const BridgeGeometry *geometry)
{
  const float bottom = (float) (geometry->height - geometry->top) / (float) geometry->row;
  const float lean = CLAMP ((float) geometry->length / 2 - motion->pane.x, -0.5F, 0.5F);

  return GRAPHENE_POINT_INIT (motion->pane.x + lean, CLAMP (bottom - 0.45F, 2.7F, 5));
}

float
bridge_walker_get_shake (const BridgeMotion *motion)
{
  const double end = bridge_motion_get_duration (BRIDGE_MOTION_TREMBLE);
  const float strain = bridge_motion_get_phase (motion, BRIDGE_LANDED_MS, end);

  return strain > 0 ? (0.02F + 0.04F * strain) * sinf ((float) MIN (motion->elapsed, end) / 13) : 0;
}

static BridgeSprite
enter (const BridgeMotion *motion)
{
  const float progress = bridge_motion_get_phase (motion, 0, BRIDGE_LANDED_MS);
  BridgeSprite walker = hop (GRAPHENE_POINT_INIT (START.x - 0.6F, START.y), START, progress);

  walker.fade = 1 - progress;
  return walker;
}

static BridgeSprite
tremble (const BridgeMotion *motion)
{
  const float shake = bridge_walker_get_shake (motion);
  BridgeSprite walker = pose (".wary", get_foothold (motion));

  walker.place.x += shake;
  walker.angle = -120 * shake;
  return walker;
}

/* The walker hangs for an instant on the cracking glass, and then drops into the gorge. */
static BridgeSprite
plunge (const BridgeMotion *motion, const BridgeGeometry *geometry)
{
  const float progress = bridge_motion_get_phase (motion, BRIDGE_SHATTERED_MS, BRIDGE_SPLASHED_MS);
  const graphene_point_t water = bridge_walker_get_water (motion, geometry);
  BridgeSprite walker = hop (motion->from, get_foothold (motion),
                             bridge_motion_get_phase (motion, 0, BRIDGE_SHATTERED_MS));

  graphene_point_interpolate (&walker.place, &water, powf (progress, 1.5F), &walker.place);
  walker.art.parts = ".fall";
  walker.angle = -40 * progress;
  walker.shrink = 0.4F * progress;
  walker.fade = bridge_motion_get_phase (motion, BRIDGE_SPLASHED_MS, BRIDGE_SPLASHED_MS + 60);
  return walker;
}

static BridgeSprite
celebrate (const BridgeMotion *motion)
{
  const double end = bridge_motion_get_duration (motion->kind);
  const float jumps = roundf ((float) (end - BRIDGE_ON_BANK_MS) / JUMP_MS);
  const float progress = bridge_motion_get_phase (motion, BRIDGE_ON_BANK_MS, end);
  BridgeSprite walker = pose (".cheer", bridge_walker_get_goal (motion));

  if (motion->elapsed < BRIDGE_ON_BANK_MS)
    return hop (get_foothold (motion), walker.place,
                bridge_motion_get_phase (motion, BRIDGE_LANDED_MS, BRIDGE_ON_BANK_MS));

  walker.place.y -= HOP_HEIGHT * fabsf (sinf (progress * jumps * (float) G_PI));
  return walker;
}

static BridgeSprite
choose_sprite (const BridgeMotion *motion, const BridgeGeometry *geometry)
{
  const float landing = bridge_motion_get_phase (motion, 0, BRIDGE_LANDED_MS);

  if (motion->kind == BRIDGE_MOTION_ENTER)
    return enter (motion);
  if (motion->kind == BRIDGE_MOTION_FALL)
    return plunge (motion, geometry);
  if (motion->kind == BRIDGE_MOTION_HOP || landing < 1)
    return hop (motion->from, get_foothold (motion), landing);
  return motion->kind == BRIDGE_MOTION_TREMBLE ? tremble (motion) : celebrate (motion);
}

/* On a narrow bank it keeps closer to the bridge, but never stands in front of a pane. */
BridgeSprite
bridge_walker_get_sprite (const BridgeMotion *motion, const BridgeGeometry *geometry)
{
  const float bank = (float) geometry->left / (float) geometry->cell;
  const float reach = MAX (HALF_WIDTH, bank - HALF_WIDTH);
  BridgeSprite walker = choose_sprite (motion, geometry);

  if (reach < -START.x)
    walker.place.x = CLAMP (walker.place.x, -reach, (float) geometry->length + reach);
  return walker;
}
