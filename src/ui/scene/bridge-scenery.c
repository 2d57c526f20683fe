/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-scenery.h"

#include <adwaita.h>
#include <math.h>

/* These follow the drawings, in their units. */
enum {
  TOWER_HEIGHT = 130,
  CABLE_SAG = 100,
  CABLE_SPAN = 1000,
  CABLE_MARGIN = 6,
  BANK_RISE = 190,
  BANK_OVERHANG = 30,
};

static const GdkRGBA CABLE_COLOR = { 0.86F, 0.33F, 0.27F, 1 };
static const GdkRGBA RAIL_COLOR = { 0.7F, 0.23F, 0.19F, 1 };
static const GdkRGBA MIST_COLOR = { 0.7F, 0.82F, 0.9F, 0.9F };
static const GdkRGBA NIGHT_MIST_COLOR = { 0.13F, 0.16F, 0.35F, 0.9F };

static float
to_units (int pixels, int pane)
{
  return (float) pixels * BRIDGE_UNITS_PER_CELL / (float) pane;
}

/* The drawing reaches far. Cut to the widget's edges, it needs no clipping. */
static graphene_rect_t
crop_bank (const BridgeGeometry *geometry)
{
  const int rise = MIN (geometry->top, BANK_RISE * geometry->row / BRIDGE_UNITS_PER_CELL);

  return GRAPHENE_RECT_INIT (to_units (-geometry->left - 1, geometry->cell),
                             to_units (-rise, geometry->row),
                             to_units (geometry->left + 1, geometry->cell) + BANK_OVERHANG,
                             to_units (geometry->height - geometry->top + rise, geometry->row));
}

/* One drawing serves both banks. */
static void
draw_banks (const BridgeStage *stage, const char *parts)
{
  const BridgeGeometry *geometry = &stage->geometry;
  const BridgeArt bank = { "bank", parts, .crop = crop_bank (geometry) };
  const float far_side = (float) geometry->length;

  bridge_sprite_draw (&(BridgeSprite){ bank, .stretched = TRUE }, stage);
  bridge_sprite_draw (&(BridgeSprite){ bank, { far_side, 0 }, .mirrored = TRUE, .stretched = TRUE },
                      stage);
}

/* From the tower at the origin to the middle of the deck. */
static void
draw_half_cable (const BridgeStage *stage)
{
  static const BridgeArt half = { "cable",
                                  .crop = { { 0, -TOWER_HEIGHT - CABLE_MARGIN },
                                            { CABLE_SPAN / 2.0F, CABLE_SAG + 2 * CABLE_MARGIN } } };
  const BridgeGeometry *geometry = &stage->geometry;
  const float scale = (float) geometry->cell / BRIDGE_UNITS_PER_CELL;
  const int width = (geometry->cell * (int) geometry->length + 1) / 2;

  bridge_art_draw (&stage->canvas, &half,
                   GRAPHENE_RECT_INIT (0, roundf (half.crop.origin.y * scale), width,
                                       roundf (half.crop.size.height * scale)));
}

static void
draw_cable (const BridgeStage *stage)
{
  const BridgeGeometry *geometry = &stage->geometry;
  GtkSnapshot *snapshot = stage->canvas.snapshot;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (geometry->left, geometry->top));
  draw_half_cable (stage);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (geometry->cell * geometry->length, 0));
  gtk_snapshot_scale (snapshot, -1, 1);
  draw_half_cable (stage);
  gtk_snapshot_restore (snapshot);
}

/* The cable is a parabola, so each hanger's top is known. */
static void
draw_hanger (const BridgeStage *stage, guint step)
{
  const BridgeGeometry *geometry = &stage->geometry;
  const float along = (float) step / (float) geometry->length;
  const float rise = (TOWER_HEIGHT - 4 * CABLE_SAG * along * (1 - along)) / BRIDGE_UNITS_PER_CELL;
  const graphene_point_t top = bridge_stage_to_pixels (stage, GRAPHENE_POINT_INIT (step, -rise));
  const int half = MAX (1, geometry->cell / 80);

  gtk_snapshot_append_color (
      stage->canvas.snapshot, &CABLE_COLOR,
      &GRAPHENE_RECT_INIT (top.x - half, top.y, 2 * half, geometry->top - top.y));
}

static void
draw_rail (const BridgeStage *stage)
{
  const BridgeGeometry *geometry = &stage->geometry;
  const int thickness = MAX (2, geometry->cell / 18);

  gtk_snapshot_append_color (stage->canvas.snapshot, &RAIL_COLOR,
                             &GRAPHENE_RECT_INIT (geometry->left, geometry->top - thickness,
                                                  geometry->cell * geometry->length, thickness));
}

static void
draw_ground (const BridgeStage *stage, const char *bank_parts)
{
  const BridgeSprite flag = { { .name = "flag" },
                              .place = { (float) stage->geometry.length + 0.5F, 0.55F } };

  draw_rail (stage);
  draw_banks (stage, bank_parts);
  bridge_sprite_draw (&flag, stage);
}

void
bridge_scenery_draw (const BridgeStage *stage)
{
  for (guint step = 1; step < stage->geometry.length; step++)
    draw_hanger (stage, step);
  draw_cable (stage);
  draw_ground (stage, ".towers");
}

void
bridge_scenery_draw_bare (const BridgeStage *stage)
{
  const BridgeGeometry *at = &stage->geometry;
  const gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_snapshot_append_color (
      stage->canvas.snapshot, dark ? &NIGHT_MIST_COLOR : &MIST_COLOR,
      &GRAPHENE_RECT_INIT (at->left, at->top, at->cell * at->length, 2 * at->row));
  draw_ground (stage, NULL);
}

/* At the far end of its step, where the walker does not hide it. */
void
bridge_scenery_draw_pennant (const BridgeStage *stage, guint step)
{
  bridge_sprite_draw (
      &(BridgeSprite){ { .name = "pennant" }, .place = { (float) step + 0.78F, -0.03F } }, stage);
}
