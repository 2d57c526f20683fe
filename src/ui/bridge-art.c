/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-art.h"

#include <adwaita.h>
#include <math.h>

#include "bridge-drawing.h"
#include "bridge-later.h"

enum {
  /* Larger drawings are stretched while the window is being resized, and rendered after. */
  QUICK_PIXELS = 200 * 1000,
  RESIZE_REST_MS = 120,
};

typedef struct {
  GdkTexture *texture;
  BridgePrint print; /* what the texture shows */
  BridgePrint awaited;
  gint64 awaited_since;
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

static gboolean
is_same_print (const BridgePrint *one, const BridgePrint *other)
{
  return one->drawing == other->drawing && one->width == other->width &&
         one->height == other->height && graphene_rect_equal (&one->view, &other->view);
}

static void
render (Rendering *rendering, const BridgePrint *print)
{
  g_clear_object (&rendering->texture);
  rendering->texture = bridge_drawing_render (print);
  rendering->print = *print;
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

static gboolean
redraw (gpointer widget)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static gboolean
size_has_rested (Rendering *rendering, GtkWidget *widget, const BridgePrint *print)
{
  const gint64 now = g_get_monotonic_time ();

  if (is_same_print (&rendering->awaited, print))
    return now - rendering->awaited_since >= RESIZE_REST_MS * G_TIME_SPAN_MILLISECOND;

  rendering->awaited = *print;
  rendering->awaited_since = now;
  bridge_call_later (RESIZE_REST_MS, redraw, widget);
  return FALSE;
}

static GdkTexture *
get_texture (const BridgeArt *art, GtkWidget *widget, const BridgePrint *print)
{
  Rendering *rendering = find_rendering (art);
  const gboolean can_stretch = art->can_stretch && rendering->print.drawing == print->drawing &&
                               print->width * print->height > QUICK_PIXELS;

  if (!is_same_print (&rendering->print, print) &&
      (!can_stretch || size_has_rested (rendering, widget, print)))
    render (rendering, print);
  return rendering->texture;
}

void
bridge_art_draw (const BridgeCanvas *canvas, const BridgeArt *art, graphene_rect_t bounds)
{
  const float scale = (float) gtk_widget_get_scale_factor (canvas->widget);
  const BridgePrint print = { bridge_drawing_find (art->file, art->variant, get_style ()),
                              art->view, (int) lroundf (bounds.size.width * scale),
                              (int) lroundf (bounds.size.height * scale) };
  GdkTexture *texture =
      print.width > 0 && print.height > 0 ? get_texture (art, canvas->widget, &print) : NULL;

  if (texture != NULL)
    gtk_snapshot_append_texture (canvas->snapshot, texture, &bounds);
}
