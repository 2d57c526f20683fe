/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sprite.h"

#include <math.h>

/* Whole pixels, so that a sprite at rest is as sharp as it was rendered. */
static graphene_rect_t
get_bounds (const BridgeSprite *self, const BridgeGeometry *geometry)
{
  const float scale = (float) geometry->cell / BRIDGE_UNITS_PER_CELL;
  const float rise = self->stretched ? (float) geometry->row / BRIDGE_UNITS_PER_CELL : scale;
  const graphene_rect_t view = bridge_art_get_view (&self->art);

  return GRAPHENE_RECT_INIT (roundf (view.origin.x * scale), roundf (view.origin.y * rise),
                             roundf (view.size.width * scale), roundf (view.size.height * rise));
}

static void
move_into_place (const BridgeSprite *self, const BridgeStage *stage)
{
  GtkSnapshot *snapshot = stage->canvas.snapshot;
  const graphene_point_t origin = bridge_stage_to_pixels (stage, self->place);
  const float size = 1 - self->shrink;

  gtk_snapshot_translate (snapshot, &origin);
  gtk_snapshot_rotate (snapshot, self->angle);
  gtk_snapshot_scale (snapshot, self->mirrored ? -size : size, size);
}

void
bridge_sprite_draw (const BridgeSprite *self, const BridgeStage *stage)
{
  GtkSnapshot *snapshot = stage->canvas.snapshot;

  if (self->fade >= 1 || self->shrink >= 1)
    return;

  gtk_snapshot_push_opacity (snapshot, 1 - self->fade);
  gtk_snapshot_save (snapshot);
  move_into_place (self, stage);
  bridge_art_draw (&stage->canvas, &self->art, get_bounds (self, &stage->geometry));
  gtk_snapshot_restore (snapshot);
  gtk_snapshot_pop (snapshot);
}
