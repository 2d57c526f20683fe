/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-brace.h"

#include <math.h>

#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"
#include "typed/bridge-words.h"

static const GdkRGBA INK = { 0.55F, 0.09F, 0.5F, 1 };
static const GdkRGBA PAPER = { 1, 1, 1, 1 };

static graphene_rect_t
find_area (const BridgeGeometry *geometry, guint first, guint count)
{
  return GRAPHENE_RECT_INIT (geometry->left + (int) first * geometry->cell, geometry->top,
                             (int) count * geometry->cell, 2 * geometry->row);
}

static void
draw_border (GtkSnapshot *snapshot, const GskRoundedRect *edge, const GdkRGBA *color)
{
  const float width = color == &INK ? 4 : 6;

  gtk_snapshot_append_border (snapshot, edge, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ *color, *color, *color, *color });
}

/* One for each row of neighbours. */
static void
draw_frames (const BridgeStage *stage, guint32 steps)
{
  for (guint32 firsts = steps & ~(steps << 1); firsts != 0;
       firsts = bridge_bits_without_first (firsts)) {
    const guint first = bridge_bits_first (firsts);
    const graphene_rect_t area =
        find_area (&stage->geometry, first, bridge_bits_first (~steps >> first));
    GskRoundedRect edge;

    gsk_rounded_rect_init_from_rect (&edge, &area, 9);
    draw_border (stage->canvas.snapshot, &edge, &PAPER);
    draw_border (stage->canvas.snapshot, &edge, &INK);
  }
}

static void
draw_tag (GtkSnapshot *snapshot, PangoLayout *layout, graphene_point_t middle)
{
  GtkRequisition size;

  pango_layout_get_pixel_size (layout, &size.width, &size.height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (floorf (middle.x - size.width / 2.0F),
                                                          middle.y - size.height));
  gtk_snapshot_append_color (snapshot, &INK,
                             &GRAPHENE_RECT_INIT (-6, -1, size.width + 12, size.height + 3));
  gtk_snapshot_append_layout (snapshot, layout, &PAPER);
  gtk_snapshot_restore (snapshot);
}

/* Between two frames it stands over other steps, so it names its own. */
static char *
write_tag (guint32 steps, BridgeAmount held)
{
  return bridge_join_phrases (bridge_bits_are_in_a_row (steps) ? NULL
                                                               : bridge_steps_describe (steps),
                              " · ", bridge_amount_describe (held));
}

void
bridge_brace_draw (const BridgeStage *stage, guint32 steps, BridgeAmount held)
{
  g_autofree char *text = write_tag (steps, held);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (stage->canvas.widget, text);
  const guint first = bridge_bits_first (steps);
  const graphene_rect_t all = find_area (&stage->geometry, first, g_bit_storage (steps) - first);

  draw_frames (stage, steps);
  gtk_snapshot_append_color (
      stage->canvas.snapshot, &INK,
      &GRAPHENE_RECT_INIT (all.origin.x + 9, all.origin.y, all.size.width - 18, 4));
  draw_tag (stage->canvas.snapshot, layout,
            GRAPHENE_POINT_INIT (all.origin.x + all.size.width / 2, all.origin.y + 4));
}
