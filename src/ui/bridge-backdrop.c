/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-backdrop.h"

#include "bridge-art.h"
#include "bridge-later.h"
#include "bridge-mosaic.h"

enum {
  /* A larger picture is scaled while the window is being resized, and rendered after. */
  QUICK_PIXELS = 200 * 1000,
  RESIZE_REST_MS = 120,
};

struct _BridgeBackdrop {
  AdwBin parent_instance;

  GskRenderNode *mosaic;
  BridgePrint shown;
  BridgePrint awaited;
  gint64 awaited_since;
};

G_DEFINE_FINAL_TYPE (BridgeBackdrop, bridge_backdrop, ADW_TYPE_BIN)

static const graphene_size_t DRAWING = { 1600, 800 };

/* The middle of the drawing, as much of it as has the widget's shape. */
static graphene_rect_t
crop_to (graphene_size_t size)
{
  const float scale = MIN (DRAWING.width / size.width, DRAWING.height / size.height);
  const graphene_size_t part = { size.width * scale, size.height * scale };

  return GRAPHENE_RECT_INIT ((DRAWING.width - part.width) / 2, (DRAWING.height - part.height) / 2,
                             part.width, part.height);
}

static gboolean
redraw (gpointer widget)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static gboolean
size_has_rested (BridgeBackdrop *self, const BridgePrint *print)
{
  const gint64 now = g_get_monotonic_time ();

  if (bridge_print_equal (&self->awaited, print))
    return now - self->awaited_since >= RESIZE_REST_MS * G_TIME_SPAN_MILLISECOND;

  self->awaited = *print;
  self->awaited_since = now;
  bridge_call_later (RESIZE_REST_MS, redraw, self);
  return FALSE;
}

static gboolean
is_time_to_render (BridgeBackdrop *self, const BridgePrint *print)
{
  if (bridge_print_equal (&self->shown, print))
    return FALSE;
  return self->shown.drawing != print->drawing || print->width * print->height <= QUICK_PIXELS ||
         size_has_rested (self, print);
}

static void
render (BridgeBackdrop *self, const BridgePrint *print)
{
  g_clear_pointer (&self->mosaic, gsk_render_node_unref);
  self->mosaic = bridge_mosaic_new (print);
  self->shown = *print;
}

/* One made for another size keeps its shape, and covers this one. */
static void
draw_mosaic (const BridgeBackdrop *self, GtkSnapshot *snapshot, graphene_size_t size)
{
  const graphene_size_t made = { (float) self->shown.width, (float) self->shown.height };
  const float scale = MAX (size.width / made.width, size.height / made.height);

  gtk_snapshot_push_clip (snapshot, &(graphene_rect_t){ .size = size });
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((size.width - made.width * scale) / 2,
                                                          (size.height - made.height * scale) / 2));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, self->mosaic);
  gtk_snapshot_pop (snapshot);
}

static void
bridge_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BridgeBackdrop *self = BRIDGE_BACKDROP (widget);
  const graphene_size_t size = { (float) gtk_widget_get_width (widget),
                                 (float) gtk_widget_get_height (widget) };
  const BridgePrint print =
      bridge_art_plan (&(BridgeArt){ "gorge", "", crop_to (size) }, widget, size);

  if (is_time_to_render (self, &print))
    render (self, &print);
  if (self->mosaic != NULL)
    draw_mosaic (self, snapshot, size);
  GTK_WIDGET_CLASS (bridge_backdrop_parent_class)->snapshot (widget, snapshot);
}

/* A page that has been left, such as the first one, need not keep its picture. */
static void
bridge_backdrop_unmap (GtkWidget *widget)
{
  BridgeBackdrop *self = BRIDGE_BACKDROP (widget);

  g_clear_pointer (&self->mosaic, gsk_render_node_unref);
  self->shown = (BridgePrint){ 0 };
  GTK_WIDGET_CLASS (bridge_backdrop_parent_class)->unmap (widget);
}

static void
bridge_backdrop_class_init (BridgeBackdropClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = bridge_backdrop_unmap;
  GTK_WIDGET_CLASS (klass)->snapshot = bridge_backdrop_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
bridge_backdrop_init (BridgeBackdrop *self)
{
  bridge_art_follow_style (GTK_WIDGET (self));
}
