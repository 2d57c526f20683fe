/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-brace.h"

#include <glib/gi18n.h>
#include <math.h>

#include "reasons/bridge-reason-words.h"
#include "riddle/bridge-bits.h"

enum {
  TAG_PADDING = 6
};

static const GdkRGBA INK = { 0.55F, 0.09F, 0.5F, 1 };
static const GdkRGBA PAPER = { 1, 1, 1, 1 };

/* Turns lie between steps, so their frame runs from the middle of one to that of another. */
static graphene_rect_t
find_area (const BridgeGeometry *geometry, guint32 units, BridgeSignKind kind)
{
  const int first = (int) bridge_bits_first (units);
  const int left = geometry->left + (int) bridge_sign_kinds[kind].reach * geometry->cell / 2;

  return GRAPHENE_RECT_INIT (left + first * geometry->cell, geometry->top,
                             ((int) g_bit_storage (units) - first) * geometry->cell,
                             2 * geometry->row);
}

static void
draw_border (GtkSnapshot *snapshot, const GskRoundedRect *edge, const GdkRGBA *color)
{
  const float width = color == &INK ? 4 : 6;

  gtk_snapshot_append_border (snapshot, edge, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ *color, *color, *color, *color });
}

/* One for each row of neighbours. Adding its lowest bit to a set carries just that row away. */
static void
draw_frames (const BridgeStage *stage, guint32 units, BridgeSignKind kind)
{
  while (units != 0) {
    const guint32 later = units & (units + bridge_bit (bridge_bits_first (units)));
    const graphene_rect_t area = find_area (&stage->geometry, units & ~later, kind);
    GskRoundedRect edge;

    gsk_rounded_rect_init_from_rect (&edge, &area, 9);
    draw_border (stage->canvas.snapshot, &edge, &PAPER);
    draw_border (stage->canvas.snapshot, &edge, &INK);
    units = later;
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
  gtk_snapshot_append_color (
      snapshot, &INK,
      &GRAPHENE_RECT_INIT (-TAG_PADDING, -1, size.width + 2 * TAG_PADDING, size.height + 3));
  gtk_snapshot_append_layout (snapshot, layout, &PAPER);
  gtk_snapshot_restore (snapshot);
}

/* Over the first or last step, a long tag would reach out of sight. */
static float
keep_in_sight (float middle, PangoLayout *layout, GtkWidget *widget)
{
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);

  const float reach = (float) width / 2 + TAG_PADDING;
  return MAX (reach, MIN (middle, (float) gtk_widget_get_width (widget) - reach));
}

static char *
write_tag (guint32 units, BridgeAmount held)
{
  g_autofree char *amount = bridge_amount_describe (held);

  /* Translators: on a tag over several frames. %s is an amount, such as "2 turns". */
  return g_strdup_printf (bridge_bits_are_in_a_row (units) ? "%s" : _ ("%s in all"), amount);
}

void
bridge_brace_draw (const BridgeStage *stage, guint32 units, BridgeAmount held)
{
  g_autofree char *text = write_tag (units, held);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (stage->canvas.widget, text);
  const graphene_rect_t all = find_area (&stage->geometry, units, held.kind);
  const float x = keep_in_sight (all.origin.x + all.size.width / 2, layout, stage->canvas.widget);

  draw_frames (stage, units, held.kind);
  gtk_snapshot_append_color (
      stage->canvas.snapshot, &INK,
      &GRAPHENE_RECT_INIT (all.origin.x + 9, all.origin.y, all.size.width - 18, 4));
  draw_tag (stage->canvas.snapshot, layout, GRAPHENE_POINT_INIT (x, all.origin.y + 4));
}
