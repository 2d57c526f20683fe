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
draw_line (const BridgeStage *stage, graphene_point_t from, graphene_point_t to)
{
  const gboolean turns = from.y != to.y;
  BridgeSprite line = { { "pane", .parts = turns ? ".slope" : ".level" },
                        .mirrored = from.y < to.y,
                        .stretched = turns };

  graphene_point_interpolate (&from, &to, 0.5, &line.place);
  bridge_sprite_draw (&line, stage);
  if (turns)
    bridge_sprite_draw (&(BridgeSprite){ { "pane", .parts = ".turn" }, .place = line.place },
                        stage);
}

static void
draw_mark (const BridgeStage *stage, graphene_point_t place, gboolean proved)
{
  bridge_sprite_draw (
      &(BridgeSprite){ { "pane", .parts = proved ? ".proved" : ".pencil" }, .place = place },
      stage);
}

void
bridge_trail_draw (const BridgeStage *stage, BridgeSides marks, guint n_proved)
{
  for (guint32 rest = marks.steps; rest != 0; rest = bridge_bits_without_first (rest)) {
    const guint step = bridge_bits_first (rest);

    if (rest & bridge_bit (step + 1))
      draw_line (stage, find_mark (marks, step), find_mark (marks, step + 1));
    draw_mark (stage, find_mark (marks, step), step < n_proved);
  }
}
