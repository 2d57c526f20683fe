/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-trail.h"

#include "bridge-geometry.h"
#include "bridge-sprite.h"
#include "riddle/bridge-bits.h"

static graphene_point_t
find_mark (BridgeSides marks, guint step)
{
  return bridge_place_of_cell ((BridgeCell){ step, marks.upper >> step & 1 });
}

static void
draw_line (const BridgeStage *stage, const graphene_point_t ends[2], gboolean faint)
{
  const gboolean turns = ends[0].y != ends[1].y;
  BridgeSprite line = { { "pane", .parts = turns ? ".slope" : ".level" },
                        .fade = faint ? 0.55F : 0,
                        .mirrored = ends[0].y < ends[1].y,
                        .stretched = turns };

  graphene_point_interpolate (&ends[0], &ends[1], 0.5, &line.place);
  bridge_sprite_draw (&line, stage);
  if (turns)
    bridge_sprite_draw (&(BridgeSprite){ { "pane", .parts = ".turn" }, .place = line.place },
                        stage);
}

static void
draw_mark (const BridgeStage *stage, const BridgeTrailMarks *trail, BridgeCell cell)
{
  const char *ghost = trail->page->supposing ? ".ghost,.doubt" : ".ghost";
  const char *mark = cell.step < trail->n_proved ? ".proved" : ".pencil";
  const BridgeSprite sprite = {
    { "pane", .parts = bridge_sides_have (trail->page->ghosts, cell) ? ghost : mark },
    .place = bridge_place_of_cell (cell),
    .shrink = trail->page->examples & bridge_bit (cell.step) ? 0.4F : 0
  };

  bridge_sprite_draw (&sprite, stage);
}

void
bridge_trail_draw (const BridgeStage *stage, const BridgeTrailMarks *trail)
{
  const BridgeSides all = bridge_sides_join (trail->marks, trail->page->ghosts);

  for (guint32 rest = all.steps; rest != 0; rest = bridge_bits_without_first (rest)) {
    const guint step = bridge_bits_first (rest);
    const graphene_point_t ends[] = { find_mark (all, step), find_mark (all, step + 1) };

    if (rest & bridge_bit (step + 1))
      draw_line (stage, ends, (trail->page->ghosts.steps >> step & 3) != 0);
    draw_mark (stage, trail, (BridgeCell){ step, all.upper >> step & 1 });
  }
}
