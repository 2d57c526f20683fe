/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-pictures.h"

#include <math.h>

#include "bridge-art.h"

struct _BridgePictures {
  GtkWidget parent_instance;

  GStrv pictures;
  guint size;
};

G_DEFINE_FINAL_TYPE (BridgePictures, bridge_pictures, GTK_TYPE_WIDGET)

static void
draw_picture (const BridgeCanvas *canvas, const char *picture, graphene_rect_t square)
{
  g_autofree char *name = g_strndup (picture, strcspn (picture, "."));
  const BridgeArt art = { name, .parts = strchr (picture, '.') };
  const graphene_size_t page = bridge_art_get_view (&art).size;

  graphene_rect_inset (&square, roundf (square.size.width * (1 - page.width / page.height) / 2), 0);
  bridge_art_draw (canvas, &art, square);
}

static void
bridge_pictures_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BridgePictures *self = BRIDGE_PICTURES (widget);

  for (guint i = 0; self->pictures[i] != NULL; i++)
    draw_picture (&(BridgeCanvas){ widget, snapshot }, self->pictures[i],
                  GRAPHENE_RECT_INIT (i * (self->size + 1), 0, self->size, self->size));
}

/* Signature dictated by GtkWidgetClass.measure. */
static void
bridge_pictures_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const BridgePictures *self = BRIDGE_PICTURES (widget);
  const guint count =
      orientation == GTK_ORIENTATION_HORIZONTAL ? g_strv_length (self->pictures) : 1;

  *minimum = (int) (count * (self->size + 1));
  *natural = *minimum;
}

static void
bridge_pictures_finalize (GObject *object)
{
  g_strfreev (BRIDGE_PICTURES (object)->pictures);
  G_OBJECT_CLASS (bridge_pictures_parent_class)->finalize (object);
}

static void
bridge_pictures_class_init (BridgePicturesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bridge_pictures_finalize;
  widget_class->measure = bridge_pictures_measure;
  widget_class->snapshot = bridge_pictures_snapshot;
}

static void
bridge_pictures_init (BridgePictures *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  bridge_art_follow_style (GTK_WIDGET (self));
}

GtkWidget *
bridge_pictures_new (const char *pictures, guint size, const char *description)
{
  BridgePictures *self = g_object_new (
      BRIDGE_TYPE_PICTURES, "tooltip-text", description, "accessible-role",
      description != NULL ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->pictures = g_strsplit (pictures, " ", -1);
  self->size = size;
  if (description != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    description, -1);
  return GTK_WIDGET (self);
}
