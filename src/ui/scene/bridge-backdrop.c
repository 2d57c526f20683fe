/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-backdrop.h"

#include "bridge-art.h"

/* Rendering the gorge takes several frames, so it is only scaled while a resize goes on. */
enum {
  RESIZE_REST_MS = 120
};

struct _BridgeBackdrop {
  AdwBin parent_instance;

  graphene_size_t size;          /* the widget's, when it was last drawn */
  graphene_size_t rendered_size; /* the same, once it has rested */
  guint rest_timeout;
};

G_DEFINE_FINAL_TYPE (BridgeBackdrop, bridge_backdrop, ADW_TYPE_BIN)

/* The middle of the drawing, as much of it as has the shape of @size. */
static BridgeArt
crop_gorge (graphene_size_t size)
{
  BridgeArt gorge = { .name = "gorge" };
  const graphene_rect_t page = bridge_art_get_view (&gorge);
  const float scale = MIN (page.size.width / size.width, page.size.height / size.height);

  graphene_rect_inset_r (&page, (page.size.width - size.width * scale) / 2,
                         (page.size.height - size.height * scale) / 2, &gorge.crop);
  return gorge;
}

static void
on_rested (gpointer data)
{
  BridgeBackdrop *self = data;

  self->rest_timeout = 0;
  self->rendered_size = self->size;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_size (BridgeBackdrop *self, graphene_size_t size)
{
  if (self->rendered_size.width == 0) {
    self->rendered_size = size;
  } else if (!graphene_size_equal (&self->size, &size)) {
    g_clear_handle_id (&self->rest_timeout, g_source_remove);
    self->rest_timeout = g_timeout_add_once (RESIZE_REST_MS, on_rested, self);
  }
  self->size = size;
}

/* A picture made for another size keeps its shape, and covers this one. */
static void
draw_gorge (BridgeBackdrop *self, GtkSnapshot *snapshot)
{
  const graphene_rect_t made = { .size = self->rendered_size };
  const float scale =
      MAX (self->size.width / made.size.width, self->size.height / made.size.height);
  const BridgeArt gorge = crop_gorge (made.size);

  gtk_snapshot_push_clip (snapshot, &(graphene_rect_t){ .size = self->size });
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((self->size.width / scale - made.size.width) / 2, 0));
  bridge_art_draw (&(BridgeCanvas){ GTK_WIDGET (self), snapshot }, &gorge, made);
  gtk_snapshot_pop (snapshot);
}

static void
bridge_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BridgeBackdrop *self = BRIDGE_BACKDROP (widget);

  follow_size (self,
               GRAPHENE_SIZE_INIT (gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  draw_gorge (self, snapshot);
  GTK_WIDGET_CLASS (bridge_backdrop_parent_class)->snapshot (widget, snapshot);
}

static void
bridge_backdrop_dispose (GObject *object)
{
  g_clear_handle_id (&BRIDGE_BACKDROP (object)->rest_timeout, g_source_remove);
  G_OBJECT_CLASS (bridge_backdrop_parent_class)->dispose (object);
}

static void
bridge_backdrop_class_init (BridgeBackdropClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_backdrop_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = bridge_backdrop_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
bridge_backdrop_init (BridgeBackdrop *self)
{
  bridge_art_follow_style (GTK_WIDGET (self));
}
