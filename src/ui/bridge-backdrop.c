/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-backdrop.h"

#include "bridge-art.h"

struct _BridgeBackdrop {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (BridgeBackdrop, bridge_backdrop, ADW_TYPE_BIN)

static const graphene_size_t DRAWING = { 1600, 800 };

/* The middle of the drawing, as much of it as has the widget's shape. */
static graphene_rect_t
crop_to (float width, float height)
{
  const float scale = MIN (DRAWING.width / width, DRAWING.height / height);

  return GRAPHENE_RECT_INIT ((DRAWING.width - width * scale) / 2,
                             (DRAWING.height - height * scale) / 2, width * scale, height * scale);
}

static void
bridge_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const BridgeArt gorge = { "gorge", "", crop_to (width, height), .can_stretch = TRUE };

  bridge_art_draw (&(BridgeCanvas){ widget, snapshot }, &gorge,
                   GRAPHENE_RECT_INIT (0, 0, width, height));
  GTK_WIDGET_CLASS (bridge_backdrop_parent_class)->snapshot (widget, snapshot);
}

static void
bridge_backdrop_class_init (BridgeBackdropClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = bridge_backdrop_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
bridge_backdrop_init (BridgeBackdrop *self)
{
  bridge_art_follow_style (GTK_WIDGET (self));
}
