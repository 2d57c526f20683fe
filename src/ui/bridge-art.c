/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-art.h"

#include <adwaita.h>
#include <math.h>

typedef struct {
  GdkTexture *texture;
  BridgePrint print; /* what the texture shows */
} Rendering;

static const char *
get_style (void)
{
  static const char *const styles[2][2] = { { "day", "day contrast" },
                                            { "night", "night contrast" } };
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return styles[adw_style_manager_get_dark (manager)]
               [adw_style_manager_get_high_contrast (manager)];
}

void
bridge_art_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

BridgePrint
bridge_art_plan (const BridgeArt *art, GtkWidget *widget, graphene_size_t size)
{
  const float scale = (float) gtk_widget_get_scale_factor (widget);

  return (BridgePrint){
    .drawing = bridge_drawing_find (art->file, art->variant, get_style ()),
    .view = art->view,
    .width = (int) lroundf (size.width * scale),
    .height = (int) lroundf (size.height * scale),
  };
}

/* The styles of a variant share one, so that only the style in use takes memory. */
static Rendering *
find_rendering (const BridgeArt *art)
{
  static GHashTable *renderings;
  const BridgeDrawing *key = bridge_drawing_find (art->file, art->variant, "day");

  if (renderings == NULL)
    renderings = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (renderings, key))
    g_hash_table_insert (renderings, (gpointer) key, g_new0 (Rendering, 1));
  return g_hash_table_lookup (renderings, key);
}

static GdkTexture *
get_texture (const BridgeArt *art, const BridgePrint *print)
{
  Rendering *rendering = find_rendering (art);

  if (!bridge_print_equal (&rendering->print, print)) {
    g_clear_object (&rendering->texture);
    *rendering = (Rendering){ bridge_print_render (print), *print };
  }
  return rendering->texture;
}

void
bridge_art_draw (const BridgeCanvas *canvas, const BridgeArt *art, graphene_rect_t bounds)
{
  const BridgePrint print = bridge_art_plan (art, canvas->widget, bounds.size);
  GdkTexture *texture = print.width > 0 && print.height > 0 ? get_texture (art, &print) : NULL;

  if (texture != NULL)
    gtk_snapshot_append_texture (canvas->snapshot, texture, &bounds);
}
